"""A page's front matter. MkDocs ignores it when it is broken, so the file is checked first."""

import re
from collections.abc import MutableMapping
from typing import Any

import webencodings
import yaml
from mkdocs.structure.files import File, InclusionLevel

from mkdocs_riddlebook._mistakes import Entry, Odds, Slip
from mkdocs_riddlebook._reading.page import Page
from mkdocs_riddlebook._site.names import Names
from riddlebook._inner import nearest

_FRONT_MATTER = re.compile(r"\s*---[ \t\xa0]*\n(.*?\n)(?:---|\.\.\.)[ \t\xa0]*(?:\n|\Z)", re.DOTALL)
_FACTS = ("audience", "minutes", "picture")
_CARD_KEY = re.compile(rf"(?m)^(summary|{'|'.join(_FACTS)})\s*:")
_STARTS_WITH_VALUE = re.compile(r"(?m)^(?:title|description): *\{\{ *(\w+)\.")


def tidy_page(file: File, names: Names) -> list[Entry]:
    """Mend what an editor may have done to the file, in memory. Returns what cannot be mended."""
    if file.generated_by or file.inclusion is InclusionLevel.EXCLUDED:
        return []
    try:
        text, encoding = webencodings.decode(file.content_bytes, "utf-8", errors="strict")
    except UnicodeDecodeError as error:
        _replace_content(file, "")
        line = error.object.count(b"\n", 0, error.start) + 1
        return [Entry(file.src_uri, line, "the file is not UTF-8 text; save it as UTF-8")]
    text = re.sub(r"\r\n?", "\n", text)
    mended, mistakes = _mend(text, file.src_uri, names)
    if mended != text or encoding.name != "utf-8":
        _replace_content(file, mended)
    return mistakes


def _replace_content(file: File, text: str) -> None:
    path = file.abs_src_path
    file.content_string = text
    file.abs_src_path = path  # Setting the content forgets it, and other plugins need it.


def _mend(text: str, name: str, names: Names) -> tuple[str, list[Entry]]:
    """The page's text, with every line still at its number."""
    match = _FRONT_MATTER.match(text)
    if not match:
        return text, []
    modules = _STARTS_WITH_VALUE.findall(match[1])
    if not (_CARD_KEY.search(match[1]) or any(map(names.may_be_module, modules))):
        return text, []
    blank = "\n" * text.count("\n", 0, match.start(1) - 1)
    settings = blank + match[1].replace("\xa0", " ").expandtabs(4)
    try:
        meta = yaml.load(settings, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except (yaml.YAMLError, ValueError) as error:
        mark, why = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        message = f"cannot read the front matter ({why}); quote text with a colon or braces"
        rest = "\n" * text.count("\n", 0, match.end()) + text[match.end() :]
        return rest, [Entry(name, mark.line + 2 if mark else 1, message)]
    return f"---\n{settings}---\n{text[match.end() :]}" if isinstance(meta, dict) else text, []


def read_card(page: Page, meta: MutableMapping[str, Any]) -> None:
    """Check the keys of a lesson's card."""
    _check_keys(page, meta)
    if meta.get("summary"):
        page.has_card = True
        if not meta.get("title", "absent") and meta["title"] != 0:
            del meta["title"]  # MkDocs would call the page "None".


def _check_keys(page: Page, meta: MutableMapping[str, Any]) -> None:
    def suspect(key: str, message: str, odds: Odds) -> None:
        page.suspect(Slip(message, odds), page.front_matter_line(key))

    known = ("title", "summary", "order", *_FACTS)
    meant = {str(key): nearest(re.sub(r"\W", "", str(key)), known, 0.8) for key in meta}
    facts = [key for key in meant if meant[key] in _FACTS]
    typos = {key: name for key, name in meant.items() if name and name not in meta}
    if typo := next((key for key in typos if typos[key] == "summary"), None):
        # A blog may have a `Summary`, but hardly with two of a card's other keys.
        odds = Odds.CERTAIN if len(facts) > 1 else Odds.LIKELY
        suspect(typo, f"`{typo}` gives the lesson no card; did you mean `summary`?", odds)
    elif not meta.get("summary"):
        if key := "summary" if "summary" in meta else next(iter(facts), None):
            message = "with no `summary` this page gets no card; write one in its front matter"
            suspect(key, message, Odds.POSSIBLE if len(facts) > 1 else Odds.FAINT)
        return
    for key, name in typos.items():
        if name != "summary":
            suspect(key, f"a card does not read `{key}`; did you mean `{name}`?", Odds.POSSIBLE)
