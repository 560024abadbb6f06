"""The stylesheets that pages load."""

import re

from mkdocs.utils import get_relative_url

from mkdocs_riddlebook._evaluating.build import Build
from mkdocs_riddlebook._site.assets import FOLDER


def add_styles(build: Build) -> str:
    """The host's, with its fonts. Returns its file."""
    add, read = build.assets.add, build.runtime.read

    def font(match: re.Match[str]) -> str:
        return f"url({add(match[1], read(f'fonts/{match[1]}'))['file']})"

    styles = (read("host.css") + read("maths.css")).decode()
    styles = re.sub(r"""url\(["']?fonts/([^"')]+)["']?\)""", font, styles)
    return add("host.css", styles.encode())["file"]


def link_styles(html: str, styles: str, page_url: str) -> str:
    """For a lesson in a template of the site's own, which may leave `extra_css` out."""
    if styles in html or 'class="rb-' not in html:
        return html
    address = get_relative_url(f"{FOLDER}/{styles}", page_url)
    return html.replace("</head>", f'<link rel="stylesheet" href="{address}"></head>', 1)
