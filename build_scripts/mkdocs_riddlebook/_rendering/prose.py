"""Renders the computed values and maths in a piece of text."""

import re
from collections.abc import Callable, MutableMapping
from html import escape
from typing import Any

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._evaluating.asker import Asker
from mkdocs_riddlebook._maths.typesetter import BadTex
from mkdocs_riddlebook._mistakes import Mistake, Odds, Slip
from mkdocs_riddlebook._reading import spoilers
from mkdocs_riddlebook._reading.prose import replace_spans
from mkdocs_riddlebook._reading.slips import maths as maths_slips
from mkdocs_riddlebook._reading.slips import values as value_slips
from mkdocs_riddlebook._reading.spans import VALUE, Span, may_be_prose
from mkdocs_riddlebook._rendering import formulas
from mkdocs_riddlebook._rendering.canvas import Canvas
from mkdocs_riddlebook._rendering.spoilers import mark_spoilers
from mkdocs_riddlebook._rendering.stash import as_title
from mkdocs_riddlebook._rendering.varying import cite_again
from mkdocs_riddlebook._site.names import IT
from mkdocs_riddlebook._workshop.jobs.values import Written
from mkdocs_riddlebook._workshop.jobs.variants import Symbolic

# A theme puts the first two in the page as they are. A card escapes the others.
_SHOWN: dict[str, Callable[[str], str]] = {
    "title": as_title,
    "description": escape,
    "summary": str,
    "audience": str,
}
_SIGN_TWICE = re.compile(r"^[$£€]\0[$£€]|%\0\s?%|[$£€]\0\s?[£€](?!\d)")


def render_prose(canvas: Canvas, text: str, line: int) -> str:
    """Markdown in which each value and formula has become a token."""
    page = canvas.page
    text = mark_spoilers(canvas, text, line)
    text = cite_again(canvas, canvas.ask.code_spans(text, line, canvas.stash.text))

    def render(span: Span, source: str, line: int) -> str:
        if span.is_value:
            return _value(canvas, text, span, line)
        if page.leave_maths:
            return source if span.kind == "unclosed" else _for_another(canvas, source, line)
        if span.kind == "reference":
            return formulas.bare_reference(canvas, source, line)
        if span.kind == "unclosed":
            fix = f"add `{span.tex}` before the next blank line"
            # In mid-sentence it may only be spoken of.
            spoken_of = re.search(r"\w $", text[max(0, span.start - 2) : span.start])
            odds = Odds.LIKELY if spoken_of else Odds.CERTAIN
            page.suspect(Slip(f"`{source}` is never closed; {fix}", odds), line)
            return source
        varies = canvas.ask.variant and any(each["module"] == IT for each in VALUE.finditer(source))
        return _formula(canvas, span, source, line, not varies and may_be_prose(text, span))

    return replace_spans(page, text, line, render)


def render_front_matter(ask: Asker, meta: MutableMapping[str, Any]) -> None:
    for key, quote in _SHOWN.items():
        if not isinstance(written := meta.get(key), str):
            continue
        if spoilers.TAG.search(written):
            ask.page.report(spoilers.out_of_place(f"`{key}`"), ask.page.front_matter_line(key))
        if re.search(r"[{}$\\]", written):
            meta[key] = _as_plain_text(ask, written, ask.page.front_matter_line(key), quote)


def _as_plain_text(ask: Asker, text: str, line: int, quote: Callable[[str], str]) -> str:
    """For where no markup can go. Each value and formula is written out, through `quote`."""
    typesets = ask.build.options.maths and not ask.page.other_typesetter

    def fill(span: Span, source: str, line: int) -> str:
        if span.is_value:
            return quote(ask.value(source, line).shown.text)
        if typesets and span.is_formula:
            try:
                return quote(ask.build.formulary.typeset(ask.tex(span.tex, line), False).text)
            except BadTex as error:
                ask.note(f"bad TeX in `{source}`: {error}", line)
        filled = ask.tex(source, line, braces=False)
        return source if filled == source else quote(filled)

    return replace_spans(ask.page, text, line, fill)


def _value(canvas: Canvas, text: str, span: Span, line: int) -> str:
    ask, source = canvas.ask, text[span.start : span.end]
    try:
        written = ask.value(source, line)
    except Mistake as mistake:
        if not (mistake.message and value_slips.is_a_templates(ask.page.names, source, text)):
            raise
        ask.note(mistake.message, line)
        return source
    if isinstance(written, Symbolic) and not canvas.page.leave_maths:
        token = formulas.token(canvas, written.shown.tex, False, source, line)
        if written.shown.tex != written.tex:
            formulas.give_english(canvas, token, written.tex, False)
        return token
    before, after = text[span.start - 1 : span.start], text[span.end : span.end + 2]
    if twice := _SIGN_TWICE.search(f"{before}\0{written.shown.text}\0{after}"):
        signs = re.sub(r"[\0\s]", "", twice[0])
        ask.note(f"this would show `{signs}`; leave the sign to the filter", line)
    return canvas.stash.value(written.shown.text, written.text)


def _for_another(canvas: Canvas, source: str, line: int) -> str:
    """TeX for another typesetter, with a token for each number that English writes otherwise."""

    def form(written: Written) -> str:
        shown = written.shown.tex
        is_plain = shown == written.tex or isinstance(written, Symbolic)
        return shown if is_plain else canvas.stash.value(shown, written.tex)

    return canvas.ask.tex(source, line, form=form)


def _formula(canvas: Canvas, span: Span, source: str, line: int, maybe_prose: bool) -> str:
    page, tex = canvas.page, canvas.ask.tex(span.tex, line)
    if any(page.names.is_module(match["module"]) for match in VALUE.finditer(tex)):
        return source  # A value in it failed, and has been reported.
    if maybe_prose and canvas.misread >= _limits.MISTAKES_ON_A_PAGE:
        return source  # These dollars are plainly not for maths, and each try is slow.
    try:
        token = formulas.token(canvas, tex, span.kind == "display", source, line)
    except Mistake as mistake:
        if page.other_typesetter:
            odds = Odds.POSSIBLE  # It may know the command, or the site's own macro.
        elif maybe_prose:
            odds = Odds.LIKELY
        else:
            raise
        canvas.misread += 1
        page.suspect(Slip(mistake.message, odds), mistake.line or line)
        return source
    for slip in maths_slips.in_formula(VALUE.sub("{}", span.tex)):
        page.suspect(slip, line)
    if not page.locale.language.is_english:
        with page.repeating():
            english = canvas.ask.tex(span.tex, line, form=lambda written: written.tex)
        formulas.give_english(canvas, token, english, span.kind == "display")
    return token
