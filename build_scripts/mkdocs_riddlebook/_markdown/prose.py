"""Renders the computed values and maths in a piece of text."""

from collections.abc import Callable, MutableMapping
from functools import partial
from typing import Any

from mkdocs_riddlebook._markdown import formulas
from mkdocs_riddlebook._markdown.page import Page
from mkdocs_riddlebook._markdown.spans import VALUE, Span, find_spans
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._sources import FOLDERS
from mkdocs_riddlebook._workshop.values import Written

# Template engines use these, so they are never taken for a slip of the pen.
TEMPLATE_NAMES = frozenset({"page", "config", "nav", "site", "env", "github", "steps", "matrix"})
_BETWEEN_DOLLARS = "put the formula between two dollars, with no space just inside them"


def render_prose(page: Page, text: str, line: int) -> str:
    """Markdown in which each value and formula has become a token."""

    def render(span: Span, source: str, line: int) -> str:
        if span.kind in ("value", "malformed"):
            return page.stash.text(computed(page, source).text)
        if span.kind == "unclosed":
            if page.leave_maths:
                return source
            raise Mistake(
                f"`{source}` is never closed; add `{span.tex}` before the next blank line"
            )
        if page.leave_maths:
            return _fill_tex(page, source, line)
        return _formula(page, span, source, line)

    return _replace(page, text, line, render, maths=True)


def fill_values(page: Page, text: str, line: int) -> str:
    """`text` with its values written out, and its maths still as TeX."""

    def fill(span: Span, source: str, line: int) -> str:
        if span.kind in ("value", "malformed"):
            return computed(page, source).text
        return _fill_tex(page, source, line, braces=False)

    return _replace(page, text, line, fill, maths=True)


def fill_front_matter(page: Page, meta: MutableMapping[str, Any]) -> None:
    """Write out the values in what the theme and the lesson's card show of a page."""
    for key in ("title", "description", "summary", "audience"):
        if isinstance(written := meta.get(key), str) and "{{" in written:
            meta[key] = fill_values(page, written, page.read_front_matter(key))


def is_ours(page: Page, module: str) -> bool:
    names = page.build.sources.names
    if module in names or module in FOLDERS:
        return True
    return module not in TEMPLATE_NAMES and any(_is_slip(module, name) for name in names)


def _is_slip(typed: str, name: str) -> bool:
    """Whether one letter is missing, added, changed or swapped, or only the case differs."""
    typed, name = typed.lower(), name.lower()
    if min(len(typed), len(name)) < 3 or abs(len(typed) - len(name)) > 1:
        return False
    at = next((i for i, (a, b) in enumerate(zip(typed, name, strict=False)) if a != b), None)
    if at is None:
        return True
    typed, name = typed[at:], name[at:]
    swapped = typed[1:2] + typed[0] + typed[2:]
    return name in (typed[1:], swapped) or name[1:] in (typed, typed[1:])


def _replace(
    page: Page, text: str, line: int, render: Callable[[Span, str, int], str], maths: bool
) -> str:
    if "$" not in text and "{{" not in text and "\\" not in text:
        return text
    pieces, at = [], 0
    for span in find_spans(text, partial(is_ours, page), maths):
        if page.hopeless:
            break
        line += text.count("\n", at, span.start)
        source = text[span.start : span.end]
        pieces += [text[at : span.start], source]
        if span.kind == "braced":
            page.doubt(Mistake(_unreadable(source), line))
        elif span.kind == "loose":
            if not page.leave_maths:
                page.doubt(Mistake(f"`{source}` is outside maths; {_BETWEEN_DOLLARS}", line))
        else:
            with page.reporting(line):
                pieces[-1] = render(span, source, line)
        line, at = line + source.count("\n"), span.end
    return "".join([*pieces, text[at:]])


def computed(page: Page, source: str) -> Written:
    match = VALUE.fullmatch(source)
    if not match:
        raise Mistake(_unreadable(source))
    page.counts["value"] += 1
    return page.build.value(match["name"], (match["filter"] or "").strip())


def _unreadable(source: str) -> str:
    return (
        f"cannot read `{source}`; write a dotted name and at most one filter between double "
        "braces, and do any sums in Python"
    )


def _fill_tex(page: Page, tex: str, line: int, braces: bool = True) -> str:
    def fill(span: Span, source: str, line: int) -> str:
        written = computed(page, source).tex
        return written if braces else written[1:-1]

    return _replace(page, tex, line, fill, maths=False)


def _formula(page: Page, span: Span, source: str, line: int) -> str:
    tex = _fill_tex(page, span.tex, line)
    if any(is_ours(page, match["module"]) for match in VALUE.finditer(tex)):
        return source  # A value in it failed, and has been reported.
    return formulas.token(page, tex, span.kind == "display", source, line)
