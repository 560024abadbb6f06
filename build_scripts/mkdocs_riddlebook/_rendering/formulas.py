"""Puts a typeset formula in its page, with its equation numbers and its references to others."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._maths.typesetter import BadTex, Formula, Place
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.page import Page
from mkdocs_riddlebook._reading.spans import find_spans
from mkdocs_riddlebook._rendering import search
from mkdocs_riddlebook._rendering.canvas import Canvas
from mkdocs_riddlebook._site.sources import digest
from riddlebook._inner import suggest

# A tag can quote another line's tag, as in `\tag{\ref{a}'}`, and so on this many times.
_LONGEST_CHAIN = 5


@dataclass
class _Placed:
    tex: str
    display: bool
    line: int
    place: Place
    formula: Formula
    token: str
    is_repeat: bool

    def line_of(self, command: str, label: str, last: bool = False) -> int:
        written = list(re.finditer(rf"{command}\s*\{{\s*{re.escape(label)}\s*\}}", self.tex))
        return self.line + self.tex.count("\n", 0, written[-last].start() if written else 0)


@dataclass
class _Equations:
    """What a page remembers from one formula to the next."""

    next_number: int = 1
    first_numbers: dict[str, int] = field(default_factory=dict)
    # The formulas that carry each label. There should be one.
    labelled: dict[str, list[_Placed]] = field(default_factory=dict)
    referring: list[_Placed] = field(default_factory=list)
    bare: set[str] = field(default_factory=set)  # The tokens of references with no dollars.


class Bookmark:
    """A place in a page's equations, from which each variant of a block numbers its own."""

    def __init__(self, canvas: Canvas) -> None:
        self._equations = equations = canvas.ask.memory(_Equations)
        self._number, self._labels = equations.next_number, set(equations.labelled)

    @contextmanager
    def again(self) -> Iterator[None]:
        equations = self._equations
        number, labelled = equations.next_number, equations.labelled
        equations.next_number = self._number
        equations.labelled = {label: [] for label in self._labels}
        try:
            yield
        finally:
            equations.next_number, equations.labelled = max(number, equations.next_number), labelled


def likely_in(
    markdown: str, is_ours: Callable[[str], bool] = lambda _: False
) -> Iterator[tuple[str, bool]]:
    """A quick guess at a page's formulas: the TeX of each, and whether it is displayed."""
    for paragraph in markdown.split("\n\n") if len(markdown) <= _limits.PAGE_CHARACTERS else ():
        for span in find_spans(paragraph, is_ours) if "$" in paragraph or "\\" in paragraph else ():
            if span.is_formula:
                yield span.tex, span.kind == "display"


def token(canvas: Canvas, tex: str, display: bool, source: str, line: int) -> str:
    """`tex` has its values filled in; `source` is the formula as it was written, from `line`."""
    page, typeset = canvas.page, canvas.ask.build.formulary.typeset
    try:
        formula = typeset(tex, display)
    except BadTex as error:
        shown = re.sub(r"\s+", " ", source if len(source) < 50 else f"{source[:47]}…")
        at = line + tex.count("\n", 0, error.offset)
        raise Mistake(f"bad TeX in `{shown}`: {error}", at) from None
    page.counts["formula"] += 1
    if not (formula.numbers or formula.labels or formula.references):
        return canvas.stash.inline(*_piece(formula))

    equations = canvas.ask.memory(_Equations)
    place = _take_place(page, equations, tex, formula)
    formula = typeset(tex, display, place)
    marked = canvas.stash.inline(*_piece(formula))
    is_repeat = page.is_repeating or page.is_later_variant
    placed = _Placed(tex, display, line, place, formula, marked, is_repeat)
    for label, _ in () if page.is_repeating else formula.labels:
        equations.labelled.setdefault(label, []).append(placed)
    if formula.references:
        equations.referring.append(placed)
    return marked


def give_english(canvas: Canvas, marked: str, tex: str, display: bool) -> None:
    """A heading's anchor is made from `tex`, whose values are in English, on every site."""

    def make_token() -> str:
        try:
            formula = canvas.ask.build.formulary.typeset_in_english(tex, display)
        except BadTex:
            return marked
        # Only the page's own has its equation numbers.
        is_placed = formula.numbers or formula.references
        return marked if is_placed else canvas.stash.inline(*_piece(formula))

    canvas.stash.give_english(marked, make_token)


def bare_reference(canvas: Canvas, source: str, line: int) -> str:
    r"""An `\eqref` in prose. On a page with no labels it is only spoken of, and stays text."""
    marked = token(canvas, source, False, source, line)
    canvas.ask.memory(_Equations).bare.add(marked)
    return marked


def link_references(canvas: Canvas) -> None:
    """Call this at the page's end, since a reference may come before its label."""
    page, equations = canvas.page, canvas.ask.memory(_Equations)
    referring, equations.referring = equations.referring, []
    if not equations.labelled:
        for placed in referring:
            if placed.token in equations.bare:
                _leave_as_text(canvas, placed)
        referring = [placed for placed in referring if placed.token not in equations.bare]
    for placed in referring:
        for label in () if placed.is_repeat else dict.fromkeys(placed.formula.references):
            with page.reporting(placed.line):
                _check(equations, placed, label)
    for _ in range(_LONGEST_CHAIN):
        changed = [placed for placed in referring if _link(canvas, equations, placed)]
        if not changed:
            return
    message = r"this `\tag` quotes itself, or too long a chain of others; write the tag out"
    page.report(Mistake(message), next(each for each in changed if each.formula.labels).line)


def _leave_as_text(canvas: Canvas, placed: _Placed) -> None:
    canvas.stash.revise(placed.token, placed.tex, placed.tex)
    if not placed.is_repeat:
        canvas.page.counts["formula"] -= 1
        message = f"`{placed.tex}` shows as it is; put its `\\label` in an equation on this page"
        canvas.ask.note(message, placed.line)


def _piece(formula: Formula) -> tuple[str, str]:
    return search.unlisted(formula.html, formula.text), formula.text


def _take_place(page: Page, equations: _Equations, tex: str, formula: Formula) -> Place:
    if page.is_repeating:
        return Place(equations.first_numbers.get(tex, 1), anchors=False)
    first = equations.first_numbers[tex] = equations.next_number
    equations.next_number += formula.numbers
    labels = dict.fromkeys(label for label, _ in formula.labels)
    ids = tuple((label, _id(page, label)) for label in labels if label not in equations.labelled)
    return Place(first, ids, anchors=len(ids) == len(labels) and not page.is_excerpt)


def _id(page: Page, label: str) -> str:
    """With the path in it, since one page can show excerpts of several."""
    return f"rb-eq-{digest(page.path, label)[:8]}"


def _number(placed: _Placed, label: str) -> str:
    return next(number for name, number in placed.formula.labels if name == label)


def _check(equations: _Equations, placed: _Placed, label: str) -> None:
    """Only a label that is referred to can mislead, so no other is checked."""
    line = placed.line_of("ref", label)
    if label not in equations.labelled:
        fix = suggest(label, equations.labelled, rf"put `\label{{{label}}}` in one")
        raise Mistake(f"no equation on this page has the label `{label}`; {fix}", line)
    first, *others = equations.labelled[label]
    if others:
        message = f"the label `{label}` is already on an earlier equation; rename one"
        raise Mistake(message, others[0].line_of("label", label, last=True))
    if not _number(first, label):
        raise Mistake(
            f"the line labelled `{label}` has no number to refer to; "
            r"give it a `\tag{…}`, or put it in `\begin{equation}` with no star or `\notag`",
            first.line_of("label", label),
        )


def _link(canvas: Canvas, equations: _Equations, placed: _Placed) -> bool:
    """Writes in the numbers as they now stand. Returns whether that changed one of its own tags."""
    targets = tuple(
        (label, _number(equations.labelled[label][0], label), _id(canvas.page, label))
        for label in dict.fromkeys(placed.formula.references)
        if label in equations.labelled
    )
    before = placed.formula.labels
    place = placed.place._replace(targets=targets)
    placed.formula = canvas.ask.build.formulary.typeset(placed.tex, placed.display, place)
    canvas.stash.revise(placed.token, *_piece(placed.formula))
    return placed.formula.labels != before
