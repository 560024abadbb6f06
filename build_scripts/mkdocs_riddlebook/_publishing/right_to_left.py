"""The styles and the script that only a right-to-left page gets."""

import re

from mkdocs_riddlebook._publishing.styles import after_styles
from mkdocs_riddlebook._site.runtime import Runtime

# Material sets it on the body, and other themes on the root. A minifier may drop the quotes.
_RIGHT_TO_LEFT = re.compile(r"""<(?:html|body)\s(?:[^<>]*\s)?dir=["']?rtl\b""")


def direction_of(html: str) -> str:
    return "rtl" if _RIGHT_TO_LEFT.search(html) else "ltr"


def add_direction(html: str, styles: str, runtime: Runtime) -> str:
    """They stand in the page, after the host's `styles`, to act before the first paint."""
    if direction_of(html) == "ltr":
        return html
    sheet, script = (runtime.read(f"right-to-left/page.{end}").decode() for end in ("css", "js"))
    return after_styles(html, styles, f"<style>{sheet}</style><script>{script}</script>")
