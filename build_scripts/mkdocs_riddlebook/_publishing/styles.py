"""The stylesheets that pages load."""

import re
from collections.abc import Container
from html import unescape
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils import get_relative_url

from mkdocs_riddlebook._evaluating.build import Build
from mkdocs_riddlebook._site.assets import FOLDER

_GAME = re.compile(r'<div\s[^<>]*?\bdata-game="([^"]+)"')


def add_styles(build: Build) -> str:
    """The host's, with its fonts. Returns its file."""
    add, read = build.assets.add, build.runtime.read

    def font(match: re.Match[str]) -> str:
        return f"url({add(match[1], read(f'fonts/{match[1]}'))['file']})"

    styles = (read("host.css") + read("maths.css")).decode()
    styles = re.sub(r"""url\(["']?fonts/([^"')]+)["']?\)""", font, styles)
    return add("host.css", styles.encode())["file"]


def add_to_extra_css(config: MkDocsConfig, styles: str) -> None:
    """First, and in place of an earlier language's."""
    theirs = [each for each in config.extra_css if not str(each).startswith(f"{FOLDER}/host.")]
    config.extra_css[:] = [f"{FOLDER}/{styles}", *theirs]


def link_styles(html: str, styles: str, page_url: str) -> str:
    """For a lesson in a template of the site's own, which may leave `extra_css` out."""
    if styles in html or 'class="rb-' not in html:
        return html
    address = get_relative_url(f"{FOLDER}/{styles}", page_url)
    return html.replace("</head>", f'<link rel="stylesheet" href="{address}"></head>', 1)


def add_game_styles(html: str, styles: str, build: Build) -> str:
    """Those of the page's games and blocks, between the host's and the site's `extra_css`.

    They stand in the page itself, so they cost no request, and arrive with it after instant
    navigation and offline.
    """
    games = map(unescape, _GAME.findall(html)) if ' data-game="' in html else ()
    sheets = build.styles.sheets(dict.fromkeys(games), html)
    style = f"<style data-game-styles>{' '.join(sheets)}</style>"
    return after_styles(html, styles, style) if sheets else html


def after_styles(html: str, styles: str, tags: str) -> str:
    """A page that does not link to the host's `styles` stays as it is."""
    link = re.search(rf"<link\s[^<>]*{re.escape(styles)}[^<>]*>", html)
    return html[: link.end()] + tags + html[link.end() :] if link else html


def style_assembled_pages(site: Path, built: Container[str], styles: str, build: Build) -> None:
    """A plugin may write a page of its own from others' content, as print-site does."""
    for file in site.rglob("*.html"):
        if file.relative_to(site).as_posix() not in built:
            html = file.read_bytes().decode(errors="surrogateescape")
            styled = html if "data-game-styles" in html else add_game_styles(html, styles, build)
            if styled != html:
                file.write_bytes(styled.encode(errors="surrogateescape"))
