"""The files that riddlebook adds to a site. Their names hold a hash of their content."""

import gzip
import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from mkdocs.structure.files import Files, InclusionLevel

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._publishing import strings as _strings
from mkdocs_riddlebook._site import runtime as _runtime_files
from mkdocs_riddlebook._site.runtime import Runtime, archive
from mkdocs_riddlebook._site.sources import digest
from riddlebook._inner import STANDARD_LIBRARY, Entry

FOLDER = "assets/riddlebook"
# A service worker serves only what lies beside or below it, and its address must never change.
SERVICE_WORKER = "riddlebook-offline.js"
# Past this size a file is taken to be unchanged while its size is, as a film is slow to hash.
LARGEST_HASHED = 5_000_000


class Asset(TypedDict):
    """`Asset` in the host's site.ts."""

    file: str
    size: int
    unpacked: int


class Assets:
    def __init__(self, runtime: Runtime) -> None:
        self.files = {"LICENSES.txt": runtime.read("LICENSES.txt")}
        self._runtime = runtime
        self._bundles: dict[str, object] = {}
        self._offline = False
        self.add_bundle(STANDARD_LIBRARY, runtime.read("library.zip"), runtime.python["library"])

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
        """Python that the browser fetches when one of its top-level `modules` is imported."""
        asset = self.add(f"{name}.zip", zipped)
        self._bundles[name] = {**asset, "modules": sorted(modules), "needs": list(needs)}

    def add_styles(self) -> str:
        def font(match: re.Match[str]) -> str:
            asset = self.add(match[1], self._runtime.read(f"fonts/{match[1]}"))
            return f"url({asset['file']})"

        styles = (self._runtime.read("host.css") + self._runtime.read("maths.css")).decode()
        styles = re.sub(r"""url\(["']?fonts/([^"')]+)["']?\)""", font, styles)
        return self.add("host.css", styles.encode())["file"]

    def add_script(
        self, overrides: Mapping[str, Entry], offline: bool, site_digest: str
    ) -> tuple[str, str]:
        """The host with this site's settings. Returns its file, and the build's stamp."""
        self._offline = offline
        read = self._runtime.read
        package = gzip.compress(archive(self._runtime.riddlebook(), packed=False), 6, mtime=0)
        lazy = sorted(
            {path.stem for path in _runtime_files.FOLDER.glob("*.js")}
            - {"host", "temml", "service-worker"}
        )
        site = {
            "wasm": self.add("python.wasm.gz", read("python.wasm.gz")),
            "core": self.add("core.zip.gz", read("core.zip.gz")),
            "riddlebook": self.add("riddlebook.zip.gz", package),
            "scripts": {name: self.add(f"{name}.js", read(f"{name}.js"))["file"] for name in lazy},
            "mathsFont": self.add("maths.woff2", read("fonts/maths.woff2"))["file"],
            "bundles": self._bundles,
            "strings": _strings.for_host(overrides),
            "overrides": dict(overrides),
            "offline": offline,
            "limits": _limits.IN_BROWSER,
        }
        host = read("host.js")
        stamp = digest(host, json.dumps(site), site_digest, *self.files)
        settings = json.dumps({**site, "stamp": stamp}, separators=(",", ":"))
        script = b"(SITE=>{%b})(%b);\n" % (host, settings.encode())
        return self.add("host.js", script)["file"], stamp

    def write(self, site_dir: Path) -> None:
        folder = site_dir / FOLDER
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in self.files.items():
            (folder / name).write_bytes(content)
        if self._offline:
            (site_dir / SERVICE_WORKER).write_bytes(self._runtime.read("service-worker.js"))


def static_digest(files: Files) -> str:
    """Changes with the styles, scripts and pictures that pages load, the theme's included."""
    parts: list[str | bytes] = []
    for file in sorted(files, key=lambda file: file.dest_uri):
        if not file.is_documentation_page() and file.inclusion is not InclusionLevel.EXCLUDED:
            with suppress(OSError):  # Another plugin may make the file later.
                size = Path(file.abs_src_path).stat().st_size if file.abs_src_path else 0
                parts += file.dest_uri, str(size) if size > LARGEST_HASHED else file.content_bytes
    return digest(*parts)
