"""Adds the host to a finished page, and mends the theme's markup for screen readers."""

import re
from collections.abc import Sequence
from html import escape

from mkdocs_riddlebook._assets import FOLDER
from mkdocs_riddlebook._mistakes import Entry
from riddlebook._catalogue import text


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
    dialog = 'data-md-component="search" role="dialog"'
    body = body.replace(f"{dialog}>", f'{dialog} aria-label="{escape(text("page.search"))}">', 1)
    bar = 'data-md-component="progress" role="progressbar"'
    body = body.replace(f"{bar}>", f'{bar} aria-hidden="true">', 1)
    return head + host + closer + body


def mistakes_banner(mistakes: Sequence[Entry]) -> str:
    """Under `mkdocs serve` it heads every page until the mistakes are mended."""
    items = "".join(f"<li><pre>{escape(str(mistake))}</pre></li>" for mistake in mistakes)
    return (
        '<div class="rb-mistakes" role="alert"><p><b>This site would not build.</b></p>'
        f"<ul>{items}</ul></div>"
    )
