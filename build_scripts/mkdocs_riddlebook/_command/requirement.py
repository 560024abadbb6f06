"""How a new site's workflow installs the very riddlebook that its author has.

Never by its bare name: on PyPI that could be a stranger's package.
"""

import base64
import csv
import hashlib
import io
import json
import re
from importlib import metadata
from pathlib import Path

import riddlebook
from mkdocs_riddlebook._site.runtime import archive

DISTRIBUTION = "mkdocs-riddlebook"
# Any other address may be private to the author's machine or network, or hold a password.
_PUBLIC_REPOSITORY = re.compile(r"https://(github\.com|gitlab\.com|codeberg\.org)(/[\w.-]+){2,}/?")
_DESCRIPTION = ("METADATA", "entry_points.txt", "licenses")
_WHEEL = b"Wheel-Version: 1.0\nGenerator: riddlebook\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def same_riddlebook() -> tuple[str, dict[str, bytes]]:
    """A line for requirements.txt, and the files that it needs in the site."""
    distribution = metadata.distribution(DISTRIBUTION)
    origin = json.loads(distribution.read_text("direct_url.json") or "{}")
    source = origin.get("vcs_info", {})
    public = _PUBLIC_REPOSITORY.fullmatch(origin.get("url", ""))
    if public and source.get("vcs") == "git" and "subdirectory" not in origin:
        return f"{DISTRIBUTION} @ git+{public[0]}@{source['commit_id']}", {}
    stem = f"{DISTRIBUTION.replace('-', '_')}-{distribution.version}"
    path = f"wheels/{stem}-py3-none-any.whl"
    return f"./{path}", {path: _wheel(distribution, f"{stem}.dist-info")}


def _wheel(distribution: metadata.Distribution, info: str) -> bytes:
    """The installed package, packed up again. An editable install gives a whole wheel too."""
    files = {f"{info}/WHEEL": _WHEEL}
    for package in (Path(riddlebook.__file__).parent, Path(__file__).parents[1]):
        for path in package.rglob("*"):
            parts = path.relative_to(package.parent).parts
            if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in parts):
                files["/".join(parts)] = path.read_bytes()
    for listed in distribution.files or ():
        if listed.parts[0] == info and listed.parts[1] in _DESCRIPTION:
            files[listed.as_posix()] = listed.read_binary()

    record = io.StringIO()
    rows = [[name, f"sha256={_hash(data)}", len(data)] for name, data in sorted(files.items())]
    csv.writer(record, lineterminator="\n").writerows([*rows, [f"{info}/RECORD", "", ""]])
    return archive({**files, f"{info}/RECORD": record.getvalue().encode()})


def _hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
