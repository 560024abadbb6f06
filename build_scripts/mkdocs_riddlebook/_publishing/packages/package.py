"""One package's files, read from a wheel or from where it is installed."""

import json
import re
import zipfile
import zlib
from dataclasses import dataclass
from email.message import Message
from email.parser import HeaderParser
from functools import cached_property
from importlib import metadata
from pathlib import Path, PurePosixPath

from packaging.utils import InvalidWheelFilename, canonicalize_name, parse_wheel_filename

from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._publishing.packages.browser import Browser
from mkdocs_riddlebook._site.sources import digest

_COMPILED = re.compile(r"\.(so(\.\d+)*|pyd|dylib)$")
_METADATA = re.compile(r"[^/]+\.dist-info/METADATA")
# An installer's own notes differ between machines, and may hold paths and addresses.
_INSTALLERS_NOTES = re.compile(r"[^/]+\.dist-info/(RECORD|INSTALLER|REQUESTED|\w+\.json)")
_WASM = b"\0asm"


@dataclass(frozen=True)
class Package:
    name: str  # In its normal form, which holds no dots.
    files: dict[str, bytes]  # By their path under site-packages.
    installed: bool

    @cached_property
    def metadata(self) -> Message:
        path = next(filter(_METADATA.fullmatch, self.files))
        return HeaderParser().parsestr(self.files[path].decode(errors="replace"))

    @property
    def version(self) -> str:
        return str(self.metadata["Version"])

    @cached_property
    def compiled(self) -> list[str]:
        return sorted(filter(_COMPILED.search, self.files))

    @cached_property
    def modules(self) -> set[str]:
        """The top-level names that it provides."""
        code = (path for path in self.files if path.endswith((".py", ".pyc", ".so")))
        tops = (path.split("/")[0] if "/" in path else path.split(".")[0] for path in code)
        return {top for top in tops if top.isidentifier()}

    @cached_property
    def digest(self) -> str:
        return digest(*(part for path in sorted(self.files) for part in (path, self.files[path])))


def installed_version(name: str) -> str | None:
    try:
        return metadata.version(name)
    except metadata.PackageNotFoundError:
        return None


def read_installed(name: str, browser: Browser) -> Package:
    distribution = metadata.distribution(name)
    origin = json.loads(distribution.read_text("direct_url.json") or "{}")
    if origin.get("dir_info", {}).get("editable"):
        raise Mistake(
            f"`{name}` is installed as editable, which hides its files; "
            "install it without `-e`, or list a wheel of it"
        )
    paths = [path for path in distribution.files or () if _belongs(path.as_posix())]
    if compiled := next(filter(_COMPILED.search, map(str, paths)), None):
        raise Mistake(
            f"`{name}` has parts compiled for this machine, such as {compiled}, which a browser "
            f"cannot run; {browser.how_to_get(name)}"
        )
    try:
        files = {path.as_posix(): path.read_binary() for path in paths}
    except OSError:
        files = {}
    if not any(map(_METADATA.fullmatch, files)):
        raise Mistake(f"`{name}` is installed without a true list of its files; reinstall with pip")
    return Package(name, files, installed=True)


def read_wheel(root: Path, entry: str, browser: Browser) -> Package:
    path = root / entry
    if not path.is_file():
        raise Mistake(f"there is no wheel `{entry}`; give its path from the folder of mkdocs.yml")
    try:
        name, _, _, tags = parse_wheel_filename(path.name)
    except InvalidWheelFilename:
        raise Mistake(
            f"`{path.name}` is not a wheel's full name; keep the name that it came with, "
            "such as dice-1.0-py3-none-any.whl"
        ) from None
    if not tags & browser.tags():
        tag = min(tags, key=str)
        if tag.platform == "any" or tag.platform.endswith("wasm32"):
            wrong = f"{tag}, but the browser has Python {browser.python} on {browser.platform}"
        else:
            wrong = f"{tag.platform}, which a browser cannot run"
        raise Mistake(f"`{path.name}` is built for {wrong}; {browser.how_to_get(name)}")

    package = Package(canonicalize_name(name), _unzip(path), installed=False)
    for part in package.compiled:
        if not package.files[part].startswith(_WASM):
            raise Mistake(
                f"`{path.name}` holds {part}, which is not compiled for a browser; "
                f"{browser.how_to_get(name)}"
            )
    return package


def _unzip(path: Path) -> dict[str, bytes]:
    def broken(why: str) -> Mistake:
        return Mistake(f"`{path.name}` is not a sound wheel ({why}); download or build it again")

    files = {}
    try:
        with zipfile.ZipFile(path) as wheel:
            for stored in wheel.namelist():
                name = re.sub(r"^[^/]+\.data/(purelib|platlib)/", "", stored)
                if re.search(r"^/|^\w:|\\|(^|/)\.\.(/|$)", name):
                    raise broken(f"{stored} lies outside it")
                if _belongs(name) and not re.search(r"/$|^[^/]+\.data/", name):
                    files[name] = wheel.read(stored)
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError) as error:
        raise broken(str(error)) from None
    if not any(map(_METADATA.fullmatch, files)):
        raise broken("it has no METADATA")
    return files


def _belongs(name: str) -> bool:
    """Scripts, which lie outside site-packages, and this machine's bytecode stay behind."""
    path = PurePosixPath(name)
    elsewhere = path.is_absolute() or {"..", "__pycache__"} & set(path.parts)
    return not elsewhere and not _INSTALLERS_NOTES.fullmatch(name)
