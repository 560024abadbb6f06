"""The host, which is the script that brings a page to life, with all that it may fetch."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from mkdocs.structure.files import Files, InclusionLevel

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._evaluating.build import Build
from mkdocs_riddlebook._publishing import material, strings
from mkdocs_riddlebook._site import runtime
from mkdocs_riddlebook._site.assets import FOLDER
from mkdocs_riddlebook._site.games import part_styles
from mkdocs_riddlebook._site.languages.catalogues import worded
from mkdocs_riddlebook._site.sources import digest
from riddlebook._inner import Locale

# A service worker serves only what lies beside or below it, and its address must never change.
SERVICE_WORKER = "riddlebook-offline.js"
# Past this size a file is taken to be unchanged while its size is, as a film is slow to hash.
LARGEST_HASHED = 5_000_000
_AHEAD = " data-game-ahead"
_GAME = re.compile(r' data-widget="[^"]*" data-game="[^"]*"(?: data-slice(="[^"]*"))?')

_SLICE = re.compile(r"slice\.\w+\.wasm\.gz")
_STYLESHEET = re.compile(r"""<link\s[^<>]*rel=["']?stylesheet""")


class Host:
    def __init__(
        self,
        build: Build,
        name: str,
        styles: str,
        files: Files,
        *,
        offline: bool,
        unseen: Sequence[str] = (),
        first: "Host | None" = None,
    ) -> None:
        """All of a site's languages name their caches by the stamp of the `first` one's host.

        `unseen` are files that the offline copy needs, though no page is seen to load them.
        """
        self._first = first
        self._build, self._styles, self._offline = build, styles, offline
        self._host = build.runtime.read("host.js")
        self._settings = {"name": name, **self._site(), **({"unseen": unseen} if unseen else {})}
        self._fixed = digest(json.dumps(self._settings), _static(files), *build.assets.files)

    @cached_property
    def _stamp(self) -> str:
        """Ask only once every page has been evaluated."""
        shared = [self._first._stamp] if self._first else []
        return digest(self._host, self._fixed, self._build.digest(), *shared)

    @cached_property
    def _script(self) -> str:
        wrapped = b"(SITE=>{%b})(%b);\n" % (self._host, self.settings())
        return self._build.assets.add("host.js", wrapped)["file"]

    def settings(self) -> bytes:
        """Ask only once every page has been evaluated."""
        stamps = {"stamp": self._stamp} | ({"deploy": self._first._stamp} if self._first else {})
        return json.dumps(self._settings | stamps, separators=(",", ":")).encode()

    def _site(self) -> dict[str, object]:
        """`Site` in the host's site.ts."""
        build = self._build
        add, read, locale = build.assets.add, build.runtime.read, build.options.locale
        scripts = {path.stem for path in runtime.FOLDER.glob("*.js")}
        lazy = {
            name: strings.with_strings(name, read(f"{name}.js"), self._host, locale)
            for name in sorted(scripts - {"host", "temml", "service-worker"})
        }
        lazy["showing"] += _for_showing(build)
        lazy["foot-text"] = _as_text(lazy["foot"])
        return {
            "wasm": add("python.wasm.gz", read("python.wasm.gz")),
            "core": add("core.zip.gz", read("core.zip.gz")),
            "riddlebook": add("riddlebook.zip.gz", build.runtime.packed()),
            "scripts": {name: add(f"{name}.js", code)["file"] for name, code in lazy.items()},
            "mathsFont": add("maths.woff2", read("fonts/maths.woff2"))["file"],
            "bundles": build.assets.bundles,
            "strings": strings.for_host(self._host, locale),
            "overrides": dict(locale.strings),
            "language": locale.language._asdict(),
            "offline": self._offline,
            "limits": _limits.IN_BROWSER,
        }

    def add_to(self, html: str) -> str:
        """The script goes in the head, and is not deferred, so that no early move is lost."""
        head, closer, body = html.partition("</head>")
        link = re.search(rf"""href=["']?([^"'\s>]*{FOLDER}/){re.escape(self._styles)}""", head)
        if not link:
            return html
        game = _GAME.search(body)
        ahead = f"{_AHEAD}{game[1] or ''}" if game else ""
        tags = (
            f'<meta name="riddlebook" content="{self._stamp}">'
            f'<script src="{link[1]}{self._script}"{ahead}></script>'
        )
        if self._offline and game and (file := _SLICE.search(game[1] or "")):
            head = self._ask_ahead(head, link[1], file[0])
        return head + tags + closer + material.mend(body, self._build.options.locale)

    def _ask_ahead(self, head: str, folder: str, slice_file: str) -> str:
        """Before the first stylesheet, since a script waits for any that comes before it."""
        scripts: Any = self._settings["scripts"]
        script = f'<script src="{folder}{scripts["ahead"]}"{_AHEAD}-file="{slice_file}"></script>'
        return _STYLESHEET.sub(lambda first: script + first[0], head, 1)

    def go_first(self, html: str) -> str:
        """On a page with a game, the theme's script waits for the first paint, and for a slice."""
        return material.hold_script(html, _AHEAD) if _AHEAD in html else html

    def write(self, site_dir: Path, in_folders: Mapping[str, Locale]) -> None:
        """`in_folders` has each language of a site that has several."""
        if self._offline:
            code, locale = self._build.runtime.read("service-worker.js"), self._build.options.locale
            worker = strings.with_strings("offline", code, self._host, locale)
            (site_dir / SERVICE_WORKER).write_bytes(_for_folders(in_folders) + worker)


def _for_folders(in_folders: Mapping[str, Locale]) -> bytes:
    """The constant that the host's offline/service-worker.ts declares. The root comes last."""
    folders = [
        (folder, locale.language.tag, worded(locale, "offline"))
        for folder, locale in sorted(in_folders.items(), reverse=True)
    ]
    return f"const FOLDERS={json.dumps(folders)};".encode()


def _for_showing(build: Build) -> bytes:
    """The constants that the host's code/showing/ declares."""
    read = build.runtime.read
    sheets = [(selector, read(file).decode()) for selector, file in part_styles.for_any_part()]
    maths = json.dumps(build.options.maths)
    return f"const SITE_HAS_MATHS={maths},PART_SHEETS={json.dumps(sheets)};\n".encode()


def _as_text(module: bytes) -> bytes:
    """A plain script that hands over a module's text. The host's embed/tools.ts says why."""
    text = json.dumps(module.decode())
    return f'dispatchEvent(new CustomEvent("rb:text",{{detail:{text}}}));\n'.encode()


def _static(files: Files) -> str:
    """Changes with the styles, scripts and pictures that pages load, the theme's included."""
    parts: list[str | bytes] = []
    for file in sorted(files, key=lambda file: file.dest_uri):
        if not file.is_documentation_page() and file.inclusion is not InclusionLevel.EXCLUDED:
            with suppress(OSError):  # Another plugin may make the file later.
                size = Path(file.abs_src_path).stat().st_size if file.abs_src_path else 0
                parts += file.dest_uri, str(size) if size > LARGEST_HASHED else file.content_bytes
    return digest(*parts)
