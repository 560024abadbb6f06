"""Collects all that a page says, and finds the words in it that are not French."""

import ast
import re
from pathlib import Path

import material
from babel.dates import get_month_names

from mkdocs_riddlebook._site.languages.catalogues import SECTIONS, english, shipped

# `wording(node)` is every text under it, whether it is shown, spoken or waiting in a template.
_WORDING = """
  const SPOKEN = ["aria-label", "aria-description", "aria-roledescription", "aria-valuetext",
    "aria-placeholder", "title", "alt", "placeholder", "label", "download"];
  // Programs and formulas are the author's, in no language.
  const SILENT = "script, style, code, .cm-content, math";
  function* wording(node) {
    if (node.nodeType === Node.TEXT_NODE && !node.parentElement?.closest(SILENT)) yield node.data;
    for (const name of SPOKEN) yield node.getAttribute?.(name) ?? "";
    if (node.nodeType === Node.ELEMENT_NODE && node.isConnected) {
      for (const part of ["::before", "::after"]) {
        yield* getComputedStyle(node, part).content.match(/[^"]*(?="$)/) ?? [];
      }
    }
    if (node.localName === "noscript") yield* wordingOf(node.innerHTML);
    else if (node.localName === "template") yield* wording(node.content);
    else for (const child of node.childNodes) yield* wording(child);
  }
  const wordingOf = (html) => wording(new DOMParser().parseFromString(html, "text/html"));
"""
_AS_BUILT = f"(html) => {{ {_WORDING} return [...wordingOf(html)]; }}"
# A message may be there for a moment only, so each change is read as it is made.
_LISTEN = f"""{{ {_WORDING}
  const heard = new Set();
  new MutationObserver((changes) => {{
    const nodes = new Set(
      changes.flatMap((it) => it.type === "childList" ? [...it.addedNodes] : it.target),
    );
    const tops = [...nodes].filter((it) => it.isConnected && !nodes.has(it.parentNode));
    const fresh = tops.flatMap((it) => [...wording(it)]);
    const texts = fresh.filter((text) => !heard.has(text) && heard.add(text));
    if (texts.length) hear(texts);
  }}).observe(document, {{
    childList: true, characterData: true, attributeFilter: SPOKEN, subtree: true,
  }});
}}"""
_WORD = re.compile(r"[a-zà-öø-ÿœ]{2,}")
_ADDRESS_OR_CODE = re.compile(
    r"""http\S+ | \S+\.(?:json|csv|py)\b | [\w.]+\([^()]*\)+ | \w+Error | from\ riddlebook[\w ,]+
    | "\w+" | \{[^{}]*\} | allow-[a-z-]+""",
    re.VERBOSE,
)
_SETTING = re.compile(r"(?m)^(?:/{3,}|`{3,})(?: ?\w+)*(?:=\w+)?|^\s*(?:name|kind|form):.*|^\s*\w+:")


def as_built(page, html):
    return set(page.evaluate(_AS_BUILT, html))


def listen(page):
    """A set that gains every text that the page, or a frame in it, comes to hold."""
    heard = set()
    page.context.expose_function("hear", heard.update)
    page.context.add_init_script(_LISTEN)
    return heard


def words_in(*texts):
    return {
        word for text in texts for word in _WORD.findall(_ADDRESS_OR_CODE.sub(" ", text).lower())
    }


def forms(entry):
    if isinstance(entry, dict):
        return entry.values()
    return [entry] if isinstance(entry, str) else entry


def _vocabulary(catalogue):
    # The markers' lists of what a reader may type are never shown, and keep English on purpose.
    shown = [entry for key, entry in catalogue.items() if ".words_" not in key]
    return words_in(*(form for entry in shown for form in forms(entry)))


def _prose(name, source):
    if not name.endswith(".py"):
        return [_SETTING.sub(" ", source)]
    constants = [it.value for it in ast.walk(ast.parse(source)) if isinstance(it, ast.Constant)]
    return [each for each in constants if isinstance(each, str)]


def french_words(files):
    """Those of our catalogue, the theme's, the calendar, and the author who wrote `files`."""
    theme = Path(material.__file__).parent / "templates/partials/languages/fr.html"
    themes = words_in(*re.findall(r'": "(.*)"', theme.read_text("utf-8")))
    authors = words_in(*(text for name, source in files.items() for text in _prose(name, source)))
    # The author's programs hold English too, which must not excuse ours.
    authors -= _vocabulary(english(*SECTIONS))
    months = [get_month_names(width, locale="fr").values() for width in ("wide", "abbreviated")]
    return _vocabulary(shipped("fr")) | themes | authors | words_in(*months[0], *months[1])


def foreign(texts, known):
    """Each text that has a word beyond `known`, with those words."""
    return {text: words for text in texts if (words := words_in(text) - known)}
