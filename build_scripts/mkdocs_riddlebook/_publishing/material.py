"""All that the generator knows of the Material theme."""

import re
from contextlib import suppress
from html import escape
from typing import Any

from jinja2 import TemplateError
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page
from mkdocs.theme import Theme

from mkdocs_riddlebook._site.languages.cldr import direction_of, is_known
from riddlebook._inner import Locale

# What `!!! name` may mean to the theme.
ADMONITIONS = (
    *("abstract", "bug", "danger", "example", "failure", "info"),
    *("note", "question", "quote", "success", "tip", "warning"),
)
WARNING_CLASS = "warning"  # For a `<details>`.
_WORD_CUTTERS = {"ja": "tinyseg", "hi": "wordcut", "th": "wordcut"}

# A minifier may have dropped the quotes.
_THEME_SCRIPT = re.compile(
    r'<script src=("?[^"\s>]*assets/javascripts/bundle\.[^"\s>]*"?)></script>'
)
_ARTICLE = re.compile(r"<article(?=\s[^<>]*md-content__inner)")
_BODY_DIRECTION = re.compile(r"""(<body\s[^<>]*?\bdir=["']?)(?:ltr|rtl)""")
_MAIN = re.compile(r"""<\w+(?=\s[^<>]*\brole=["']?main\b)|<main\b""")
_SCRIPT = re.compile(r"<script\b.*?</script>", re.DOTALL)
_RUNS_LATER = re.compile(r"""^[^>]*\s(src=|type=["']?module)|\w\$\.|DOMContentLoaded""")
_SVG_HREF = re.compile(
    r"(<(?:use|image|feImage|textPath|mpath|pattern|filter|set|\w+Gradient|animate\w*)"
    r'(?![^<>]*xlink:)(?: [\w:-]+="[^"]*")*? )href='
)


def language_of(theme: Theme) -> str:
    """Material has a setting of its own, where other themes have `locale`."""
    name = str(theme.get("language") or theme.locale)
    if not is_known(name):  # Such as `custom`, a file of the site's that builds on a language.
        with suppress(TemplateError, AttributeError):
            words: Any = theme.get_env().get_template(f"partials/languages/{name}.html").module
            name = meant if is_known(meant := words.t("language").strip()) else name
    return name.replace("_", "-")


def say_language(html: str, language: str, theme: Theme) -> str:
    """On a page's own text, as instant navigation keeps the root's even where that is right."""
    if language != language_of(theme):  # Its styles go by the body's, so the menus turn too.
        html = _BODY_DIRECTION.sub(rf"\1{direction_of(language)}", html, 1)
    content = _ARTICLE.search(html) or _MAIN.search(html)
    if not content:
        return html
    return f'{html[: content.end()]} lang="{escape(language)}"{html[content.end() :]}'


def mend(body: str, locale: Locale) -> str:
    """Labels for screen readers, and links in a game's picture that instant navigation can take."""
    dialog = 'data-md-component="search" role="dialog"'
    label = escape(locale.text("page.search"))
    body = body.replace(f"{dialog}>", f'{dialog} aria-label="{label}">', 1)
    bar = 'data-md-component="progress" role="progressbar"'
    body = body.replace(f"{bar}>", f'{bar} aria-hidden="true">', 1)
    # It rewrites each `href` on the next page, and fails on SVG's, which is read-only.
    has_views = 'class="rb-picture"' in body or 'class="rb-shown ' in body
    return _SVG_HREF.sub(r"\1xlink:href=", body) if has_views else body


def leads_on(theme: Theme, page: Page) -> bool:
    """Whether the theme's own footer links to the next page."""
    hidden = page.meta.get("hide") or ()
    return "navigation.footer" in (theme.get("features") or ()) and "footer" not in str(hidden)


def search_scripts(config: MkDocsConfig) -> list[str]:
    """What the search's worker imports for any language but English, unseen by the page."""
    search = config.plugins.get("material/search")
    languages = [*(search.config.get("lang") or ())] if search else []
    names = [f"min/lunr.{each}.min" for each in languages if each != "en"]
    names += [_WORD_CUTTERS[each] for each in languages if each in _WORD_CUTTERS]
    names += ["min/lunr.multi.min"] * (len(languages) > 1)
    names += ["min/lunr.stemmer.support.min"] * bool(names)
    return [f"assets/javascripts/lunr/{name}.js" for name in names]


def load_pages_whole(config: MkDocsConfig) -> None:
    """Turn off instant navigation, which needs to know the site's address."""
    if features := config.theme.get("features"):
        config.theme["features"] = [x for x in features if not x.startswith("navigation.instant")]


def hold_script(html: str, ours: str) -> str:
    """Leave the theme's script for the host, whose tags hold `ours`, to run.

    Not if another script may need it, so this must come after other plugins have added theirs.
    """
    theme = _THEME_SCRIPT.search(html)
    if not theme or "<script" in html[theme.end() :]:
        return html
    others = [each for each in _SCRIPT.findall(html, 0, theme.start()) if ours not in each]
    if any(map(_RUNS_LATER.search, others)):
        return html
    return html.replace(theme[0], f"<template data-held-script={theme[1]}></template>")
