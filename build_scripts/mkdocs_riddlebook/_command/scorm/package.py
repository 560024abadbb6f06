"""Writes the package, whole or not at all."""

import json
from pathlib import Path

from mkdocs_riddlebook._command.scorm import launcher, manifest
from mkdocs_riddlebook._command.scorm.building import Built, build_for_platform
from mkdocs_riddlebook._command.scorm.links import mend_links
from mkdocs_riddlebook._command.scorm.pruning import needless
from mkdocs_riddlebook._mistakes import Mistake, counted
from mkdocs_riddlebook._publishing import course
from mkdocs_riddlebook._site.assets import FOLDER
from mkdocs_riddlebook._site.runtime import archive
from mkdocs_riddlebook._site.sources import digest
from mkdocs_riddlebook._site.whole import write_whole

# As many as leave room for the seed in 4,096 characters, at six each. See the host's suspend.ts.
MOST_TASKS = 650


def write_package(root: Path, output: Path, lesson: str | None, language: str | None = None) -> str:
    """Returns what to tell the author."""
    if output.is_dir():
        raise Mistake(f"{output} is a folder; name a file, such as {output / 'lessons.zip'}")
    built = build_for_platform(root, lesson, language, output)
    lessons = json.loads(built.files[f"{FOLDER}/{course.FILE}"])["lessons"]
    wanted = (each for each in lessons if built.lesson in (None, each["path"]))
    tasks = [task for each in wanted for task in each["tasks"]]
    if len(tasks) > MOST_TASKS:
        fix = "split the lesson" if lesson else "pack each lesson by itself, with --lesson"
        raise Mistake(
            f"there are {len(tasks):,} tasks, and a platform has room for the results of "
            f"{MOST_TASKS}; {fix}"
        )
    id_ = digest(built.name, built.lesson or "", *filter(None, [built.folder]))
    files = _contents(built, root) | {launcher.FILE: launcher.launcher(built, id_, tasks)}
    files.pop(manifest.FILE, None)
    files[manifest.FILE] = manifest.manifest(id_, built.title, launcher.FILE, files)
    packed = archive(files)
    try:
        write_whole(output, packed)
    except OSError as error:
        raise Mistake(f"cannot write {output} ({error.strerror}); choose another place") from None
    needed = sum(not task["extra"] for task in tasks)
    holds = f"{counted(len(built.pages), 'page')}, {counted(needed, 'task')} to solve"
    return f"Wrote {output}: {holds}, {len(packed) / 1e6:.1f} MB. Upload it as it is, zipped."


def _contents(built: Built, root: Path) -> dict[str, bytes]:
    dropped = needless(built, root) - set(built.pages)
    files = {name: content for name, content in built.files.items() if name not in dropped}
    for name in files:
        if name.endswith(".html"):
            html = files[name].decode(errors="surrogateescape")
            if name in built.pages:
                html = mend_links(html, name, files, built.pages[0], built.address)
            files[name] = launcher.guarded(html, name).encode(errors="surrogateescape")
    return files
