"""Finds out whether a game has maths, checks it, and typesets its frames and its block's title."""

import re
from html import escape
from typing import NamedTuple

from mkdocs_riddlebook._evaluating.asker import Asker
from mkdocs_riddlebook._maths.typesetter import BadTex, Formula
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.settings import Text
from mkdocs_riddlebook._reading.spans import Span, find_spans, may_be_prose
from mkdocs_riddlebook._rendering.elements import Html, unlisted
from mkdocs_riddlebook._workshop.jobs.sightings import Seen
from riddlebook import Content
from riddlebook._inner import TEX_END, TEX_START, Frame, is_plainly_maths, maths

_MARK = re.compile(r"<rb-tex as=(\w+)>([^<]*)</rb-tex>")
_IN_TEXT = re.compile(f"{TEX_START}([^{TEX_END}]*){TEX_END}")


class Title(NamedTuple):
    shown: Content
    spoken: str


def has_maths(ask: Asker, module: str, seen: Seen) -> bool:
    """In a game that has none, dollars stay text, even those that a reader types.

    Raises if a formula that was `seen` is faulty.
    """
    sightings, uses_part = seen
    texts = ask.build.texts_of(module)
    uses_part = uses_part or any(TEX_START in text for text in texts)
    if not (uses_part or ask.build.options.maths):
        return False
    written = [each for text in texts for each in maths.pieces(text) if not isinstance(each, str)]
    formulas = [*(tex for tex, _, _ in sightings), *(each.tex for each in written)]
    if not (uses_part or any(map(is_plainly_maths, formulas))):
        return False
    found = uses_part
    for tex, display, where in sightings:
        try:
            found |= bool(_meant(ask, tex, display))
        except BadTex as error:
            shown = tex if len(tex) < 50 else f"{tex[:47]}…"
            raise Mistake(f"bad TeX in `{shown}`, which the game shows {where}: {error}") from None
    try:
        return found or any(_meant(ask, *each) for each in written)
    except BadTex:
        return True  # Its fields have only been guessed at.


def as_html(ask: Asker, frame: Frame, with_maths: bool) -> Frame:
    """The frame with its `say` in HTML too. The page's maths.js does the same to later frames."""
    if not with_maths:
        return {**frame, "say": escape(frame["say"])}

    frame = maths.marked(frame)
    say = _IN_TEXT.sub(r"<rb-tex as=named>\1</rb-tex>", escape(frame["say"], quote=False))
    return {
        **frame,
        "say": typeset(ask, say),
        "picture": typeset(ask, frame["picture"]),
        "controls": typeset(ask, frame["controls"]),
        "notes": typeset(ask, frame["notes"]),
    }


def typeset(ask: Asker, html: str) -> str:
    """`html` with the formulas that are marked in it typeset."""
    return _MARK.sub(lambda mark: _written(ask, mark[1], maths.unescape(mark[2])), html)


def title_of(ask: Asker, text: Text | None) -> Title:
    """Its values have been checked and counted already."""
    page, source = ask.page, "".join(text.parts) if text else ""
    values = text.parts[1::2] if text else ()
    shown: list[Content] = []
    spoken, at = "", 0

    def add(words: str, content: Content = None) -> None:
        nonlocal spoken
        shown.append(content or words)
        spoken += words

    typesets = ask.build.options.maths
    for span in find_spans(source, page.names.is_module, typesets):
        written = source[span.start : span.end]
        add(_plain(source[at : span.start], typesets))
        at = span.end
        with page.repeating():
            if not span.is_formula:
                add(ask.value(written).shown.text if written in values else written)
                continue
            line = text.line if text else 0
            tex, filled = ask.tex(span.tex, line), ask.tex(written, line, braces=False)
        try:
            formula = ask.build.formulary.typeset(tex, False)
        except BadTex as error:
            if not (page.leave_maths or page.other_typesetter or may_be_prose(source, span)):
                raise Mistake(f"bad TeX in `{written}`: {error}", line) from None
            add(filled)
        else:
            ask.count("formula")
            add(formula.text, unlisted(Html(formula.html), instead=formula.text))
    add(_plain(source[at:], typesets))
    return Title(shown, spoken)


def _plain(text: str, typesets: bool) -> str:
    return text.replace("\\$", "$") if typesets else text


def _meant(ask: Asker, tex: str, display: bool) -> Formula | None:
    """Words that merely lie between two dollars are no formula, and no mistake."""
    try:
        return ask.build.formulary.typeset(tex, display)
    except BadTex:
        if tex.startswith("$"):  # A row of dollars, as in `$$$1000$$$`.
            return None
        is_words = not re.search(r"[{}%]", tex)
        if is_words and may_be_prose(f"${tex}$", Span("inline", 0, len(tex) + 2, tex)):
            return None
        raise


def _written(ask: Asker, form: str, tex: str) -> str:
    formula = _meant(ask, tex, form == "display")
    if not formula or form == "text":
        return escape(formula.text if formula else f"${tex}$")
    name = f'<span role="img" aria-label="{escape(formula.text)}" '
    return (
        name + formula.html.removeprefix("<span ") if _takes_name(form, formula) else formula.html
    )


def _takes_name(form: str, formula: Formula) -> bool:
    return form == "named" and formula.html.startswith("<span ")
