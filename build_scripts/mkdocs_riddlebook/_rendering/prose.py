"""Renders the computed values and maths in a piece of text."""

import re
from collections.abc import Callable

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._maths.typesetter import BadTex, typeset
from mkdocs_riddlebook._mistakes import Mistake, Odds, Slip
from mkdocs_riddlebook._reading.page import Page
from mkdocs_riddlebook._reading.slips import maths as maths_slips
from mkdocs_riddlebook._reading.slips import values as value_slips
from mkdocs_riddlebook._reading.slips.prose import check_rest
from mkdocs_riddlebook._reading.spans import VALUE, Scanner, Span, blanked, may_be_prose
from mkdocs_riddlebook._rendering import formulas
from mkdocs_riddlebook._workshop.jobs.values import Written

_VALUES = ("value", "malformed")


def render_prose(page: Page, text: str, line: int) -> str:
    """Markdown in which each value and formula has become a token."""

    def render(span: Span, source: str, line: int) -> str:
        if span.kind in _VALUES:
            return _value(page, text, span, line)
        if page.leave_maths:
            return source if span.kind == "unclosed" else _fill_tex(page, source, line)
        if span.kind == "reference":
            return formulas.bare_reference(page, source, line)
        if span.kind == "unclosed":
            fix = f"add `{span.tex}` before the next blank line"
            # In mid-sentence it may only be spoken of.
            spoken_of = re.search(r"\w $", text[max(0, span.start - 2) : span.start])
            odds = Odds.LIKELY if spoken_of else Odds.CERTAIN
            page.suspect(Slip(f"`{source}` is never closed; {fix}", odds), line)
            return source
        return _formula(page, span, source, line, may_be_prose(text, span))

    return _replace(page, text, line, render, maths=True)


def fill_values(page: Page, text: str, line: int) -> str:
    """`text` with its values written out, and its maths still as TeX."""

    def fill(span: Span, source: str, line: int) -> str:
        if span.kind in _VALUES:
            return computed(page, source, line).text
        return _fill_tex(page, source, line, braces=False)

    return _replace(page, text, line, fill, maths=True)


def as_plain_text(page: Page, text: str, line: int, quote: Callable[[str], str]) -> str:
    """For where no markup can go. Each value and formula is written out, through `quote`."""

    def fill(span: Span, source: str, line: int) -> str:
        if span.kind in _VALUES:
            return quote(computed(page, source, line).text)
        if (
            span.kind in ("inline", "display")
            and page.build.settings.maths
            and not page.other_typesetter
        ):
            try:
                return quote(typeset(_fill_tex(page, span.tex, line), False).text)
            except BadTex as error:
                page.suspect(Slip(f"bad TeX in `{source}`: {error}", Odds.POSSIBLE), line)
        filled = _fill_tex(page, source, line, braces=False)
        return source if filled == source else quote(filled)

    return _replace(page, text, line, fill, maths=True)


def computed(page: Page, source: str, line: int | None = None) -> Written:
    match = VALUE.fullmatch(source)
    if not match:
        raise Mistake(value_slips.unreadable(source))
    page.count_value(source)
    written = page.build.value(match["name"], (match["filter"] or "").strip())
    if written.doubt and line:
        page.suspect(Slip(written.doubt, Odds.POSSIBLE), line)
    return written


def _replace(
    page: Page, text: str, line: int, render: Callable[[Span, str, int], str], maths: bool
) -> str:
    if (
        not re.search(r"[${\\]", text)
        and text.isascii()
        and not page.build.names.references.search(text)
    ):
        return text
    scanner = Scanner(text, page.build.names.is_module, maths, page.brackets_maths)
    pieces, spans, at, number = [], [], 0, line
    for span in scanner.spans():
        if page.hopeless:
            break
        number += text.count("\n", at, span.start)
        source = text[span.start : span.end]
        pieces += [text[at : span.start], source]
        with page.reporting(number):
            pieces[-1] = render(span, source, number)
        spans.append((span.start, span.end))
        number, at = number + source.count("\n"), span.end
    if not page.hopeless:
        check_rest(page, scanner, blanked(text, [*spans, *scanner.code]), line)
    return "".join([*pieces, text[at:]])


def _value(page: Page, text: str, span: Span, line: int) -> str:
    source = text[span.start : span.end]
    try:
        shown = computed(page, source, line).text
    except Mistake as mistake:
        if not (mistake.message and value_slips.is_a_templates(page.build.names, source, text)):
            raise
        page.suspect(Slip(mistake.message, Odds.POSSIBLE), line)
        return source
    beside = f"{text[span.start - 1 : span.start]}{shown}{text[span.end : span.end + 1]}"
    if twice := re.search(r"^[$£€]\$|%%$", beside):
        message = f"this would show `{twice[0]}`; leave the sign to the filter"
        page.suspect(Slip(message, Odds.POSSIBLE), line)
    return page.stash.text(shown)


def _fill_tex(page: Page, tex: str, line: int, braces: bool = True) -> str:
    def fill(span: Span, source: str, line: int) -> str:
        written = computed(page, source, line).tex
        return written if braces else written[1:-1]

    return _replace(page, tex, line, fill, maths=False) if "." in tex or "{{" in tex else tex


def _formula(page: Page, span: Span, source: str, line: int, maybe_prose: bool) -> str:
    tex = _fill_tex(page, span.tex, line)
    if any(page.build.names.is_module(match["module"]) for match in VALUE.finditer(tex)):
        return source  # A value in it failed, and has been reported.
    if maybe_prose and page.misread >= _limits.MISTAKES_ON_A_PAGE:
        return source  # These dollars are plainly not for maths, and each try is slow.
    try:
        token = formulas.token(page, tex, span.kind == "display", source, line)
    except Mistake as mistake:
        if page.other_typesetter:
            odds = Odds.POSSIBLE  # It may know the command, or the site's own macro.
        elif maybe_prose:
            odds = Odds.LIKELY
        else:
            raise
        page.misread += 1
        page.suspect(Slip(mistake.message, odds), mistake.line or line)
        return source
    for slip in maths_slips.in_formula(VALUE.sub("{}", span.tex)):
        page.suspect(slip, line)
    return token
