"""Adds the host to a finished page, and mends the theme's markup for screen readers."""

import re
from collections.abc import Sequence
from html import escape

from mkdocs_riddlebook._assets import FOLDER
from mkdocs_riddlebook._mistakes import Entry
from riddlebook._catalogue import text

NEAR_THE_TOP = 20_000  # Characters of HTML.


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
        host, body = _paint_with_first_game(host, _defer_theme(body))
    dialog = 'data-md-component="search" role="dialog"'
    body = body.replace(f"{dialog}>", f'{dialog} aria-label="{escape(text("page.search"))}">', 1)
    bar = 'data-md-component="progress" role="progressbar"'
    body = body.replace(f"{bar}>", f'{bar} aria-hidden="true">', 1)
    return head + host + closer + body


def _defer_theme(body: str) -> str:
    """Let the game be painted before Material's script runs, unless a later script needs that."""
    before, opener, last = body.rpartition("<script ")
    if re.match(r'src="[^"]*assets/javascripts/bundle\.', last) and "<script" not in last:
        return f"{before}{opener}defer {last}"
    return body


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
