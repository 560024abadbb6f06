"""Files that are slow to make, kept in `.cache/riddlebook` beside mkdocs.yml.

A damaged or read-only cache is no matter. Each file starts with a checksum of its name and the
rest, and is ignored unless that is right.
"""

from contextlib import suppress
from pathlib import Path

from mkdocs_riddlebook._site.sources import digest
from mkdocs_riddlebook._site.whole import write_whole


class Cache:
    def __init__(self, root: Path, language: str = "en") -> None:
        """Each language has files of its own, as some hold only what their last build used."""
        self.folder = root / ".cache" / "riddlebook"
        self._prefix = "" if language == "en" else f"{language}-"

    def read(self, name: str) -> bytes | None:
        name = self._prefix + name
        with suppress(OSError):
            checksum, _, content = (self.folder / name).read_bytes().partition(b"\n")
            if checksum == digest(name, content).encode():
                return content
        return None

    def write(self, name: str, content: bytes) -> None:
        name = self._prefix + name
        with suppress(OSError):
            self.prepare()
            write_whole(self.folder / name, b"%b\n%b" % (digest(name, content).encode(), content))

    def prepare(self) -> bool:
        """Make the folder if need be. Returns whether there is one."""
        with suppress(OSError):
            self.folder.mkdir(parents=True)
            (self.folder / ".gitignore").write_text("*\n")
        return self.folder.is_dir()
