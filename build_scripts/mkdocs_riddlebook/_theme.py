"""Adds the host to a finished page, and mends the theme's markup for screen readers."""

import re
from collections.abc import Sequence
from html import escape

from mkdocs_riddlebook._assets import FOLDER
from mkdocs_riddlebook._mistakes import Entry
from riddlebook._catalogue import text

NEAR_THE_TOP = 20_000  # Characters of HTML.
_THEME_SCRIPT = re.compile(r'<script src=("[^"]*assets/javascripts/bundle\.[^"]*")></script>')
_SCRIPT = re.compile(r"<script\b.*?</script>", re.DOTALL)
_RUNS_LATER = re.compile(r"""^[^>]*\s(src=|type=["']?module)|\w\$\.|DOMContentLoaded""")


def add_host(html: str, styles: str, script: str, stamp: str) -> str:
    """The script goes in the head, and is not deferred, so that no early move is lost."""
    head, closer, body = html.partition("</head>")
    link = re.search(rf'href="([^"]*{FOLDER}/){re.escape(styles)}"', head)
    if not link:
        return html
    ahead = " data-game-ahead" if ' data-widget="' in body else ""
    host = (
        f'<meta name="riddlebook" content="{stamp}">'
        f'<script src="{link[1]}{script}"{ahead}></script>'
    )
    if ahead:
        host, body = _paint_with_first_game(host, _hold_theme(head, body))
    dialog = 'data-md-component="search" role="dialog"'
    body = body.replace(f"{dialog}>", f'{dialog} aria-label="{escape(text("page.search"))}">', 1)
    bar = 'data-md-component="progress" role="progressbar"'
    body = body.replace(f"{bar}>", f'{bar} aria-hidden="true">', 1)
    return head + host + closer + body


def _hold_theme(head: str, body: str) -> str:
    """Have the host run Material's script after the first paint, if no other script needs it."""
    theme = _THEME_SCRIPT.search(body)
    if not theme or "<script" in body[theme.end() :]:
        return body
    if any(map(_RUNS_LATER.search, _SCRIPT.findall(head + body[: theme.start()]))):
        return body
    return body.replace(
        theme[0], f'<link rel="preload" as="script" href={theme[1]} data-held-script>'
    )


def _paint_with_first_game(head: str, body: str) -> tuple[str, str]:
    """Hold the first paint until a game near the top is parsed.

    Otherwise the browser may paint the header alone, and run the theme's script before the rest.
    """
    foot = '<div class="rb-foot"'
    if not 0 < body.find(foot) - body.find("<article") < NEAR_THE_TOP:
        return head, body
    wait = '<link rel="expect" href="#rb-first-game" blocking="render">'
    return wait + head, body.replace(foot, f'{foot} id="rb-first-game"', 1)


def mistakes_banner(mistakes: Sequence[Entry]) -> str:
    """Under `mkdocs serve` it heads every page until the mistakes are mended."""
    items = "".join(f"<li><pre>{escape(str(mistake))}</pre></li>" for mistake in mistakes)
    return (
        '<div class="rb-mistakes" role="alert"><p><b>This site would not build.</b></p>'
        f"<ul>{items}</ul></div>"
    )
