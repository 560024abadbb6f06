"""Adds the host to a finished page, and mends the theme's markup for screen readers."""

import re
from collections.abc import Sequence
from html import escape

from mkdocs.utils import get_relative_url

from mkdocs_riddlebook._mistakes import Entry
from mkdocs_riddlebook._publishing.assets import FOLDER
from riddlebook._inner import Locale

NEAR_THE_TOP = 20_000  # Characters of HTML.
MOST_NOTES_SHOWN = 100
_AHEAD = " data-game-ahead"
# A minifier may have dropped the quotes.
_THEME_SCRIPT = re.compile(
    r'<script src=("?[^"\s>]*assets/javascripts/bundle\.[^"\s>]*"?)></script>'
)
_SCRIPT = re.compile(r"<script\b.*?</script>", re.DOTALL)
_RUNS_LATER = re.compile(r"""^[^>]*\s(src=|type=["']?module)|\w\$\.|DOMContentLoaded""")


def add_styles(html: str, styles: str, page_url: str) -> str:
    """For a lesson in a template of the site's own, which may leave `extra_css` out."""
    if styles in html or 'class="rb-' not in html:
        return html
    address = get_relative_url(f"{FOLDER}/{styles}", page_url)
    return html.replace("</head>", f'<link rel="stylesheet" href="{address}"></head>', 1)


def add_host(html: str, styles: str, script: str, stamp: str, locale: Locale) -> str:
    """The script goes in the head, and is not deferred, so that no early move is lost."""
    head, closer, body = html.partition("</head>")
    link = re.search(rf"""href=["']?([^"'\s>]*{FOLDER}/){re.escape(styles)}""", head)
    if not link:
        return html
    ahead = _AHEAD if ' data-widget="' in body else ""
    host = (
        f'<meta name="riddlebook" content="{stamp}">'
        f'<script src="{link[1]}{script}"{ahead}></script>'
    )
    if ahead:
        host, body = _paint_with_first_game(host, body)
    dialog = 'data-md-component="search" role="dialog"'
    body = body.replace(
        f"{dialog}>", f'{dialog} aria-label="{escape(locale.text("page.search"))}">', 1
    )
    bar = 'data-md-component="progress" role="progressbar"'
    body = body.replace(f"{bar}>", f'{bar} aria-hidden="true">', 1)
    return head + host + closer + body


def hold_theme(html: str) -> str:
    """On a page with a game, have the host run Material's script after the first paint.

    Not if another script may need it, so this must come after other plugins have added theirs.
    """
    theme = _AHEAD in html and _THEME_SCRIPT.search(html)
    if not theme or "<script" in html[theme.end() :]:
        return html
    others = [each for each in _SCRIPT.findall(html, 0, theme.start()) if _AHEAD not in each]
    if any(map(_RUNS_LATER.search, others)):
        return html
    return html.replace(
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


def banner(mistakes: Sequence[Entry], notes: Sequence[Entry], path: str) -> str:
    """Under `mkdocs serve` it heads every page. Notes lie open only on a page that has one."""
    shown = ""
    if mistakes:
        heading = "<p><b>This site would not build.</b></p>"
        shown += f'<div class="rb-mistakes" role="alert">{heading}{_listed(mistakes)}</div>'
    if notes:
        here_first = sorted(notes, key=lambda note: note.path != path)[:MOST_NOTES_SHOWN]
        count = f"{len(notes):,} note{'s' * (len(notes) > 1)}"
        shown += (
            f'<details class="rb-build-notes warning"{" open" * (here_first[0].path == path)}>'
            f"<summary>{count} on what may be a slip. Notes do not stop the build.</summary>"
            f"{_listed(here_first)}</details>"
        )
    return shown


def _listed(entries: Sequence[Entry]) -> str:
    return f"<ul>{''.join(f'<li><pre>{escape(str(each))}</pre></li>' for each in entries)}</ul>"
