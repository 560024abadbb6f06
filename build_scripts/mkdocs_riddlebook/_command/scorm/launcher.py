"""The page that a platform opens, and the script that ties every other page to it."""

import json
import re
from collections.abc import Mapping, Sequence
from html import escape
from urllib.parse import quote

from mkdocs_riddlebook._command.scorm.building import Built
from mkdocs_riddlebook._publishing.right_to_left import direction_of
from mkdocs_riddlebook._site.languages.catalogues import worded
from mkdocs_riddlebook._site.runtime import Runtime

FILE = "riddlebook-launcher.html"

_STAMP = re.compile(r"""<meta\s[^<>]*\bname=["']?riddlebook\b""")
_FIRST_SCRIPT = re.compile(r"<script\b")
# Its script stands in the page, so that no cache can pair it with another upload's settings.
_PAGE = """<!doctype html>
<html lang="{language}" dir="{direction}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{styles}</style>
</head>
<body>
<div role="alert"></div>
<main><p>{opening} <noscript>{needs_script}</noscript></p></main>
<script type="application/json" id="settings">{settings}</script>
<script>{script}</script>
</body>
</html>
"""


def launcher(built: Built, id_: str, tasks: Sequence[Mapping[str, object]]) -> bytes:
    read, locale = Runtime().read, built.locale
    settings = {  # `Settings` in the host's scorm/launcher.ts.
        "id": id_,
        "tasks": [{field: task[field] for field in ("key", "edition", "extra")} for task in tasks],
        "pages": [quote(page) for page in built.pages],
        "strings": worded(locale, "scorm"),
        "language": locale.language._asdict(),
    }
    return _PAGE.format(
        language=escape(built.language),
        direction=direction_of(built.files[built.pages[0]].decode(errors="replace")),
        title=escape(built.title),
        styles=read("scorm/launcher.css").decode(),
        opening=escape(locale.text("scorm.opening")),
        needs_script=escape(locale.text("scorm.needs_script")),
        settings=json.dumps(settings, separators=(",", ":")).replace("<", "\\u003c"),
        script=read("scorm/launcher.js").decode(),
    ).encode()


def guarded(html: str, page: str) -> str:
    """If the page has the host, the host's scorm/guard.ts goes before all of its scripts."""
    if not _STAMP.search(html):
        return html
    guard = Runtime().read("scorm/guard.js").decode()
    script = f'<script data-launcher="{"../" * page.count("/")}{FILE}">{guard}</script>'
    return _FIRST_SCRIPT.sub(lambda first: script + first[0], html, 1)
