"""The one file that lists a site's lessons, in all its languages. `progress/course.ts` reads it."""

import json
from collections.abc import Mapping
from dataclasses import asdict

from mkdocs.structure.files import File
from mkdocs.structure.pages import Page as MkDocsPage

from mkdocs_riddlebook._publishing.course import FILE, Course, Lesson
from mkdocs_riddlebook._publishing.i18n import shared_path
from mkdocs_riddlebook._publishing.keys import has_sheet, publish_keys
from mkdocs_riddlebook._publishing.versions import Versions
from mkdocs_riddlebook._rendering.canvas import Canvas
from mkdocs_riddlebook._site.assets import FOLDER


class CourseFile:
    def __init__(self, versions: Versions) -> None:
        self._versions, self._assets = versions, versions.first.build.assets
        self._lessons: dict[str, tuple[Lesson, File, Canvas]] = {}
        self._name: str | None = None
        self._has_sheet = False

    def add(self, course: Course, rendered: Mapping[str, tuple[MkDocsPage, Canvas]]) -> None:
        """One language's. A lesson that several show is listed where it first was."""
        self._name = self._name or course.name
        self._has_sheet |= any(has_sheet(page.content or "") for page, _ in rendered.values())
        for lesson in course.lessons:
            page, canvas = rendered[lesson.path]
            self._lessons.setdefault(lesson.path, (lesson, page.file, canvas))
        lessons = [self._listed(*each) for each in self._lessons.values()]
        whole = {"name": self._name, "lessons": lessons, **self._for_marking()}
        self._assets.files[FILE] = json.dumps(whole, separators=(",", ":")).encode()

    def _listed(self, lesson: Lesson, file: File, canvas: Canvas) -> dict[str, object]:
        listed = asdict(lesson)
        if self._has_sheet and (keys := publish_keys(canvas, self._assets)):
            listed["keys"] = keys
        if self._versions.languages.are_several:
            listed |= {"language": canvas.ask.locale.language.tag, "shared": shared_path(file)}
        return listed

    def _for_marking(self) -> dict[str, object]:
        """A mark sheet marks each language's answers with what that language's host has."""
        if not (self._has_sheet and self._versions.languages.are_several):
            return {}
        names, languages = self._versions.languages.names, dict[str, object]()
        for version in self._versions:
            if (tag := version.build.options.locale.language.tag) not in languages:
                file = self._assets.add("site.json", version.host.settings())["file"]
                languages[tag] = {"name": names[version.language], "site": f"{FOLDER}/{file}"}
        return {"languages": languages}
