"""The files that riddlebook adds to a site. Their names hold a hash of their content."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypedDict

from mkdocs_riddlebook._site.runtime import Runtime
from mkdocs_riddlebook._site.sources import digest
from riddlebook._inner import OWN_BUNDLES, STANDARD_LIBRARY

FOLDER = "assets/riddlebook"


class Asset(TypedDict):
    """`Asset` in the host's site.ts."""

    file: str
    size: int
    unpacked: int


class Assets:
    def __init__(self, runtime: Runtime) -> None:
        self.files = {"LICENSES.txt": runtime.read("LICENSES.txt")}
        self.bundles: dict[str, dict[str, object]] = {}
        self.add_bundle(STANDARD_LIBRARY, runtime.read("library.zip"), runtime.python["library"])
        for name, modules in OWN_BUNDLES.items():
            files = runtime.own_bundle(name)
            top_level = (path.partition(".")[0] for path in files if "/" not in path)
            self.add_bundle(name, runtime.packed(name), [*modules, *top_level])

    def add(self, name: str, content: bytes) -> Asset:
        stem, _, suffixes = name.partition(".")
        file = f"{stem}.{digest(content)[:10]}.{suffixes}"
        self.files[file] = content
        # A gzip file ends with its unpacked size.
        unpacked = int.from_bytes(content[-4:], "little") if name.endswith(".gz") else len(content)
        return {"file": file, "size": len(content), "unpacked": unpacked}

    def add_bundle(
        self, name: str, zipped: bytes, modules: Iterable[str], needs: Iterable[str] = ()
    ) -> None:
        """Python that the browser fetches when one of its `modules` is imported."""
        asset = self.add(f"{name}.zip", zipped)
        self.bundles[name] = {**asset, "modules": sorted(modules), "needs": list(needs)}

    def write(self, site_dir: Path) -> None:
        folder = site_dir / FOLDER
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in self.files.items():
            (folder / name).write_bytes(content)
