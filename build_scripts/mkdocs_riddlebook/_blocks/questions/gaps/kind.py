"""Reads, evaluates and draws a `gaps` block."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from mkdocs_riddlebook._blocks.questions import chips
from mkdocs_riddlebook._blocks.questions.answers import number, written
from mkdocs_riddlebook._blocks.questions.answers.member import DOTTED, Given, Terms
from mkdocs_riddlebook._blocks.questions.gaps import keys
from mkdocs_riddlebook._blocks.questions.gaps.finding import (
    JOINER,
    Found,
    Gap,
    find_gaps,
    refuse_gaps,
)
from mkdocs_riddlebook._blocks.questions.gaps.labels import labels
from mkdocs_riddlebook._blocks.questions.shell import Parts, Posed, question
from mkdocs_riddlebook._evaluating.asker import Asker
from mkdocs_riddlebook._maths.typesetter import BadTex
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._reading.passage import Foreign, Node, Ours, Passage, Prose, Quote
from mkdocs_riddlebook._reading.scalars import plain_scalar
from mkdocs_riddlebook._reading.spans import VALUE, find_spans
from mkdocs_riddlebook._reading.structure import Line, dedent, split
from mkdocs_riddlebook._reading.syntax import GIVEN, Signs, Syntax
from mkdocs_riddlebook._rendering.elements import Flow, unlisted, unrolled
from mkdocs_riddlebook._rendering.spot import Spot
from riddlebook import Content, tag
from riddlebook._inner import suggest

MOST_SPARES = 50
_TERMS = ("form", "within", "places")


class Written(NamedTuple):
    found: Found
    text: Passage
    solved: Passage
    spares: list[Given] | None  # `None` if the reader types.
    terms: Terms


class Made(NamedTuple):
    written: Written
    answers: list[list[keys.Answer]]  # For each gap.
    labels: list[str]
    bank: list[tuple[str, str]]  # Each chip's value and face.


def read(block: Block) -> tuple[Written, list[Line]]:
    if not block.argument:
        raise Mistake("the block has no title; write `/// gaps | Fill in the gaps.`")
    if re.search(r"\[\[.{0,999}\]\]", block.argument):
        refuse_gaps(block.page, [block.title], "a title")
    for piece in split(block.source):
        if piece.kind == "slashes" and piece.name.lower() == GIVEN:
            refuse_gaps(block.page, dedent(piece.inner), f"a `{GIVEN}`")
    found = find_gaps(block.page, block.body)
    text = block.passage(found.text)
    solved = tuple(_to_repeat(text, block.page.footnotes()))
    return Written(found, text, solved, _spares(block), _terms(block)), found.explanation


def _to_repeat(passage: Passage, footnotes: set[str]) -> Iterator[Node]:
    """The text, for its answer. A block cannot be there twice, nor a footnote's citation."""
    for node in passage:
        if isinstance(node, (Quote, Foreign)):
            yield node._replace(inner=tuple(_to_repeat(node.inner, footnotes)))
        elif isinstance(node, Prose):
            text = re.sub(r"\[\^[^\]]*\](?!:)", lambda x: x[0] * (x[0] not in footnotes), node.text)
            yield node._replace(text=text)
        elif not isinstance(node, Ours):
            yield node


def _spares(block: Block) -> list[Given] | None:
    if not (lines := block.settings.written("bank")):
        return None
    listed, line = written.answers("bank", lines, block.page), lines[0].number
    if isinstance(listed, Given):
        if isinstance(is_on := plain_scalar(listed.text), bool):
            return [] if is_on else None
        if VALUE.fullmatch(listed.text) or DOTTED.fullmatch(listed.text):
            return [listed]
        fix = f"write `bank: true`, or list spare words as `bank: [{listed.text}]`"
        raise Mistake(f"`bank` is `{listed.text}`; {fix}", line)
    spares = [each for each in listed if isinstance(each, Given)]
    if len(spares) < len(listed):
        raise Mistake("`bank` has a list inside its list; write `bank: [spare, words]`", line)
    return spares


def _terms(block: Block) -> Terms:
    lines = {key: block.settings.markdown(key, "number") for key in _TERMS}
    terms = Terms(
        **{key: Given(key, each.text, each.number) for key, each in lines.items() if each}
    )
    terms.refuse_clashes()
    if terms.form and terms.form.text not in number.FORMS:
        fix = suggest(terms.form.text, number.FORMS)
        raise Mistake(f"a gap has no form `{terms.form.text}`; {fix}", terms.form.line)
    return terms


def evaluate(block: Written, ask: Asker) -> Posed[Made]:
    gaps, has_bank = block.found.gaps, block.spares is not None
    terms = block.terms.in_english(ask)
    answers = [keys.answers_of(ask, gap, terms, is_chosen=has_bank) for gap in gaps]
    key = [keys.key_of(each, is_chosen=has_bank) for each in answers]
    keys.prove(ask, answers, key)
    for box, at in enumerate(_as_drawn(ask, block.found)):
        if box != at and not has_bank:
            key[at]["box"] = box
    # The gaps' places are part of it, so an answer that was saved never lands in another gap.
    wording = ask.wording(Line(gaps[0].line, "\n".join(line.text for line in block.found.text)))
    edition = [json.dumps(sorted(each.member.edition for each in gap)) for gap in answers]
    bank = []
    if block.spares is not None:
        spares = [spare for given in block.spares for spare in keys.spares_of(ask, given)]
        if len(spares) > MOST_SPARES:
            message = f"`bank` has more than {MOST_SPARES} spare words; offer fewer"
            raise Mistake(message, spares[0].line)
        keys.check_spares(ask, answers, spares)
        needed = [each[0].words for each in answers]
        offered = [
            _chip(ask, each[0], gap.in_code) for each, gap in zip(answers, gaps, strict=True)
        ]
        in_code = all(gap.in_code for gap in gaps)
        bank = chips.mixed([*offered, *(_chip(ask, each, in_code) for each in spares)], wording)
        edition += ["bank", *needed]
    made = Made(block, answers, labels(ask, block.found.paragraphs, len(gaps)), bank)
    is_checked = all(each[0].member.is_computed for each in answers)
    return Posed(made, is_checked, [wording], edition, key)


def _chip(ask: Asker, answer: keys.Answer, in_code: bool) -> tuple[str, str]:
    return answer.words, answer.words if in_code else answer.shown(ask.locale)


def _as_drawn(ask: Asker, found: Found) -> list[int]:
    r"""The gaps in the order of their boxes, which in `\sqrt[a]{b}` is not as they are written.

    A command may also change a stand-in's letters, as `\textbf` does, or hide it, or repeat it.
    """
    order = [gap.at for gap in found.gaps]
    for paragraph in found.paragraphs if any(gap.in_maths for gap in found.gaps) else ():
        for span in find_spans(paragraph.text, ask.page.names.is_module):
            gaps = [gap for gap in found.gaps if gap.in_maths and gap.stand_in in span.tex]
            # Any other fault is reported as the formula is drawn.
            with suppress(BadTex), ask.page.repeating():
                tex = ask.tex(span.tex, paragraph.number)
                typeset = ask.build.formulary.typeset
                html = typeset(tex, span.kind == "display").html if gaps else ""
                shown = re.sub("(?s)<mphantom.*?</mphantom>", "", html)
                if lost := [gap for gap in gaps if shown.count(gap.stand_in) != 1]:
                    message = "the command round this gap cannot hold a box; move the gap out of it"
                    raise Mistake(message, lost[0].line)
                drawn = sorted(gaps, key=lambda gap: shown.index(gap.stand_in))
                for place, gap in zip(gaps, drawn, strict=True):
                    order[place.at] = gap.at
    return order


def render(made: Made, spot: Spot, form: str) -> Parts:
    gaps = made.written.found.gaps
    blanks = _inserts((gap, _blank(made, gap, form)) for gap in gaps)
    filled = _inserts((gap, _filled(made.answers[gap.at], gap, spot)) for gap in gaps)
    look = "rb-gaps rb-code"  # The second has a listing wrap, and gives its colours more contrast.
    text = tag("div", Flow(made.written.text, inserts=blanks), class_=look)
    solved = tag("div", Flow(made.written.solved, inserts=filled, repeat=True), class_=look)
    bank = None
    if made.bank:
        bank = chips.holders(len(gaps), form), chips.bank(spot, made.bank)
    return Parts(None, choices=[text, bank], worked=solved)


def _blank(made: Made, gap: Gap, form: str) -> Content:
    """All boxes for words are of one width, and so are all for numbers."""
    label = made.labels[gap.at]
    is_number = all(each.judge == "number" for each in made.answers[gap.at])
    if made.bank:
        box = chips.slot(gap.at, label)
    else:
        box = tag(
            "input",
            type="text",
            form=form,
            size=5 if is_number else 12,
            aria_label=label,
            autocomplete="off",
            autocapitalize="off",
            autocorrect="off",
            spellcheck="false",
        )
    look = "rb-gap rb-figures" if is_number and not made.bank else "rb-gap"
    blank = tag("span", box, class_=look, data_gap=gap.at)
    if any(gap.joins):  # A line could otherwise break between a box and its full stop.
        before, after = (JOINER * each for each in gap.joins)
        blank = tag("span", before, blank, after, class_="rb-joined")
    return unlisted(blank, instead="…")


def _filled(answers: list[keys.Answer], gap: Gap, spot: Spot) -> Content:
    first, *others = dict.fromkeys(
        each.words if gap.in_code else each.shown(spot.locale) for each in answers
    )
    also = None
    if others and not (gap.in_code or gap.in_maths):  # There it would read as code, or as a factor.
        has_numbers = any(each.judge == "number" for each in answers)
        between = spot.locale.between_numbers if has_numbers else ", "
        also = tag("small", " ", spot.text("gaps.also", answers=between.join(others)))
    return tag("span", tag("b", first), also, class_="rb-filled")


def _inserts(drawn: Iterable[tuple[Gap, Content]]) -> dict[str, str]:
    inserts = {}
    for gap, content in drawn:
        html = inserts[gap.stand_in] = "".join(map(str, unrolled(content)))
        if gap.in_maths:  # MathML counts text as space, and so would close up the signs beside it.
            inserts[f"<mtext>{gap.stand_in}</mtext>"] = f"<mn>{html}</mn>"
    return inserts


_SYNTAX = Syntax("gaps", "slashes", ("bank", *_TERMS), signs=Signs(shape=r"\[\["))
KINDS = [question(_SYNTAX, read, evaluate, render)]
