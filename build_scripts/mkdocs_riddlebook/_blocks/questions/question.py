"""The `question` block: the reader types a number, a quantity, words or algebra."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from types import ModuleType
from typing import NamedTuple

from mkdocs_riddlebook._blocks.questions import own_marker, proof
from mkdocs_riddlebook._blocks.questions.answers import (
    expression,
    meant,
    number,
    quantity,
    settings,
    text,
)
from mkdocs_riddlebook._blocks.questions.answers.member import Given, Member, Terms
from mkdocs_riddlebook._blocks.questions.answers.settings import Asked, Whole
from mkdocs_riddlebook._blocks.questions.marking import Words
from mkdocs_riddlebook._blocks.questions.proof import Case, Mark
from mkdocs_riddlebook._blocks.questions.shell import Parts, Posed, question
from mkdocs_riddlebook._evaluating.asker import Asker, placing
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading import literals
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._reading.passage import Passage
from mkdocs_riddlebook._reading.structure import Line
from mkdocs_riddlebook._reading.syntax import Signs, Syntax
from mkdocs_riddlebook._rendering.elements import Flow, unlisted
from mkdocs_riddlebook._rendering.spot import Spot
from mkdocs_riddlebook._workshop.jobs import answers
from riddlebook import Content, tag
from riddlebook._inner import suggest

# By the judge that marks their answers.
_MODULES: dict[str, ModuleType] = {
    "number": number,
    "text": text,
    "expression": expression,
    "quantity": quantity,
}


class Answer(NamedTuple):
    """A whole answer, right or wrong."""

    members: list[Member]
    line: int
    between: str  # What parts its members, unless one holds a comma.

    @property
    def separator(self) -> str:
        has_commas = any("," in member.typed for member in self.members)
        return self.between.replace(",", ";") if has_commas else self.between

    @property
    def typed(self) -> str:
        return self.separator.join(member.typed for member in self.members)

    @property
    def key(self) -> list[dict[str, object]]:
        return [member.key for member in self.members]

    @property
    def one_by_one(self) -> list["Answer"]:
        return [self._replace(members=[member]) for member in self.members]


class Made(NamedTuple):
    answer: Answer
    wanted: list[str]  # The keys of the strings that say what to type.
    feedback: list[Passage]
    has_preview: bool
    takes_words: bool


def read(block: Block) -> tuple[Asked, list[Line]]:
    asked = settings.read(block)
    if form := asked.terms.form:
        _check_form(asked.judge, form.text, form.line)
    return asked, block.body


def _check_form(judge: str, form: str, line: int) -> None:
    if form in _MODULES[judge].FORMS:
        return
    forms = {each: name for name in reversed(_MODULES) for each in _MODULES[name].FORMS}
    if form not in forms:
        raise Mistake(f"there is no form `{form}`; {suggest(form, _MODULES[judge].FORMS)}", line)
    cause = f"`form: {form}` is for `kind: {forms[form]}`"
    fix = "set that and remove `unit`" if judge == "quantity" else "set that"
    raise Mistake(f"{cause}; {fix}, or remove `form`", line)


def evaluate(asked: Asked, ask: Asker) -> Posed[Made]:
    asked = asked._replace(terms=asked.terms.in_english(ask))
    with _blaming_strays(asked):
        answer = _answer(ask, asked, asked.answer, asked.terms)
    is_list = _is_list(ask, asked, answer)
    right = [answer]
    for whole in asked.also:
        other = _answer(ask, asked, whole, asked.terms)
        right += [_in_full(other, answer)] if is_list or whole.is_list else other.one_by_one
    # A slip is known by its value, in whatever form it is typed.
    formless = asked.terms._replace(form=None)
    slips = [_answer(ask, asked, whole, formless) for whole, _ in asked.slips]
    key: dict[str, object] = {"judge": asked.judge, "right": [each.key for each in right]}
    if is_list and len(answer.members) == 1:
        key["list"] = True
    if slips:
        key["slips"] = [each.key for each in slips]
    published: object = key
    edition = _edition(asked.judge, right)
    if asked.mark:
        typed = ([Line(each.line, each.typed) for each in some] for some in (right, slips))
        published = own = own_marker.key(ask, asked.mark, *typed)
        shown = own_marker.for_readers(ask, asked.mark, own, answer.typed)
        if shown != answer.typed:
            answer = answer._replace(members=[answer.members[0]._replace(shown=shown)])
    else:
        _prove(ask, asked, key, right, slips)
    feedback = [passage for _, passage in asked.slips]
    has_preview = asked.judge == "expression" and not asked.mark
    wanted = _wanted(asked, answer, is_list=is_list)
    made = Made(answer, wanted, feedback, has_preview, takes_words=asked.judge == "text")
    is_checked = bool(asked.mark) or any(member.is_computed for member in answer.members)
    if ask.variant:
        _note_variant(ask, answer, is_checked=is_checked)
    written = [", ".join(given.text for given in whole.givens) for whole, _ in asked.slips]
    return Posed(made, is_checked, edition=edition, key=published, words=Words(slips=written))


def _note_variant(ask: Asker, answer: Answer, *, is_checked: bool) -> None:
    typed = _quoted(answer.typed)
    if not is_checked:
        fix = "work it out in the function, and write `answer: it.name`"
        ask.note(f"every variant has the answer {typed}; {fix}", answer.line)
    elif len(answer.members) == 2 and len({each.edition for each in answer.members}) == 1:
        fix = "if once is enough, as for a repeated root, return a set"
        ask.note(f"a reader must type both of {typed}; {fix}", answer.line)


@contextmanager
def _blaming_strays(asked: Asked) -> Iterator[None]:
    """It would be no help to say "add `kind: text`" to one who has, but in the wrong place."""
    try:
        yield
    except Mistake as mistake:
        for key, line in asked.strays.items():
            if f"`{key}" in mistake.message:
                fix = "indent it and the other settings, straight under the block's title"
                raise Mistake(f"`{key}` is not taken as a setting here; {fix}", line) from None
        raise


def _answer(ask: Asker, asked: Asked, whole: Whole, terms: Terms) -> Answer:
    members: list[Member] = []
    for given in whole.givens:
        with placing(given.line):
            _check_meant(ask, asked, whole, given)
            members += _members(ask, asked, given, terms)
    if len(members) > answers.MOST_MEMBERS:
        message = f"this answer has more than {answers.MOST_MEMBERS} members; ask for fewer"
        raise Mistake(message, whole.line)
    return Answer(
        members, whole.line, ", " if asked.judge == "text" else ask.locale.between_numbers
    )


def _members(ask: Asker, asked: Asked, given: Given, terms: Terms) -> list[Member]:
    """Their keys are in English, and what readers see and type is in the site's language."""
    judge = asked.judge
    if judge == "text":
        if asked.mark and literals.strictly(given.text):
            given.in_english(ask)  # For its note. The function is given the text as it stands.
        return text.members(ask, given, terms)
    members = []
    for member in _MODULES[judge].members(
        ask, given.in_english(ask, is_algebra=judge == "expression"), terms
    ):
        typed = literals.for_readers(ask.locale, member.typed)
        shown = typed if member.shown == member.typed else member.shown
        members.append(member._replace(typed=typed, shown=shown))
    return members


def _check_meant(ask: Asker, asked: Asked, whole: Whole, given: Given) -> None:
    is_letter = asked.judge in ("text", "expression") and len(given.text) == 1
    meant.check_values(ask, given, may_be_word=is_letter)
    if asked.judge == "text" and not asked.mark:
        meant.check_markup(given, given.text)
        if given.setting != "slips" and not (whole.is_list or asked.answer.is_list):
            meant.note_several(
                ask, given, None if whole is asked.answer else asked.answer.givens[0]
            )


def _is_list(ask: Asker, asked: Asked, answer: Answer) -> bool:
    if asked.answer.is_list or len(answer.members) > 1:
        return True
    # A variant with one root must not give that away by being worded unlike the rest.
    name = asked.answer.givens[0].reference(ask) if ask.variant or asked.also else None
    return name is not None and not asked.mark and ask.run(name, answers.is_list)


def _in_full(other: Answer, answer: Answer) -> Answer:
    size = len({member.edition for member in answer.members})
    if len(other.members) < size:
        cause = (
            f"`also` would make {_quoted(other.typed)} right on its own, where {size} are wanted"
        )
        fix = "give each other answer in full, as in `also: [[red, gray], [red, silver]]`"
        raise Mistake(f"{cause}; {fix}", other.line)
    return other


def _edition(judge: str, right: list[Answer]) -> list[str]:
    """Slips are no part of it, since they change no mark. Nor is the order of a list."""
    editions = [sorted(member.edition for member in each.members) for each in right]
    if judge == "number" and len(editions) == len(editions[0]) == 1:
        return editions[0]
    return [judge, json.dumps(sorted(editions))]


def _prove(
    ask: Asker, asked: Asked, key: dict[str, object], right: list[Answer], slips: list[Answer]
) -> None:
    cases = [
        Case(each.typed, key, each.line, f"the answer {_quoted(each.typed)}") for each in right
    ]
    # A slip is matched in any form, so it must not be right in any.
    formless = key | {"right": [[*map(_formless, each.key)] for each in right]}
    for at, each in enumerate(slips):
        what = f"the slip {_as_written(asked.slips[at][0], each)}"
        cases.append(Case(each.typed, formless, each.line, what, right=False, slip=at))
    marks = proof.marks(ask, "markTyped", [(case.given, case.key) for case in cases])
    for answer, case, mark in zip([*right, *slips], cases, marks, strict=True):
        if objection := _objection(ask, asked, case, mark, cases[len(right) :]):
            objection = mark.fault or proof.fault(ask, asked.judge, answer.key) or objection
            if not _is_one_number(asked, right):
                raise Mistake(objection, case.line)
            ask.note(objection, case.line)


def _formless(member: dict[str, object]) -> dict[str, object]:
    return {name: value for name, value in member.items() if name != "form"}


def _is_one_number(asked: Asked, right: list[Answer]) -> bool:
    """Such a key is right as it stands. It can only be too long to type, which may be the point."""
    is_plain = asked.judge == "number" and not (asked.slips or asked.terms.form)
    return is_plain and len(right) == len(right[0].members) == 1


def _objection(
    ask: Asker, asked: Asked, case: Case, mark: Mark, slips: Sequence[Case]
) -> str | None:
    redraw = ", or draw again when that happens" * bool(ask.variant)
    if not case.right and mark.result == "right":
        form = ", whatever its form" * bool(asked.terms.form)
        return f"{case.what} is a right answer{form}; change or remove it{redraw}"
    if mark.slip is not None and mark.slip != case.slip:
        cause = f"{slips[mark.slip].what} and {case.what} come out the same"
        return f"{cause}; change or remove one{redraw}"
    return proof.object_to(case, mark)


def _as_written(whole: Whole, answer: Answer) -> str:
    written = answer.separator.join(given.text for given in whole.givens)
    return _quoted(written) + f" ({_quoted(answer.typed)})" * (written != answer.typed)


def _quoted(words: str) -> str:
    return f"`{words[:60]}{'…' * (len(words) > 60)}`"


def _wanted(asked: Asked, answer: Answer, *, is_list: bool) -> list[str]:
    wanted = []
    if is_list:
        wanted.append("several" if answer.separator == ", " else "several_with_commas")
    if asked.terms.unit:
        wanted.append("unit")
    if form := asked.terms.form:
        is_one_fraction = asked.judge == "number" and not is_list and "/" in answer.typed
        wanted.append("fraction" if is_one_fraction else form.text.replace("-", "_"))
    return [f"question.{key}" for key in wanted]


def render(made: Made, spot: Spot, form: str) -> Parts:
    wanted = f"{form}-wanted" if made.wanted else None
    # No keypad that a phone offers for numbers has all of minus, slash, comma and percent.
    box = tag(
        "input",
        type="text",
        enterkeyhint="done",
        autocapitalize="off",
        autocorrect="off",
        spellcheck="false",
        aria_describedby=wanted,
        data_words=made.takes_words,
    )
    words = " ".join(map(spot.text, made.wanted))
    shown: list[Content] = []
    for member in made.answer.members:
        shown += made.answer.separator, member.shown
    feedback = [
        tag("div", Flow(passage), class_="rb-slip", data_slip=at, hidden=True)
        for at, passage in enumerate(made.feedback)
    ]
    field = tag("label", tag("span", spot.text("page.your_answer")), box, class_="rb-field")
    return Parts(
        shown[1:],
        entry=(field, expression.PREVIEW) if made.has_preview else field,
        choices=wanted and unlisted(tag("p", words, class_="rb-label rb-wanted", id=wanted)),
        feedback=feedback,
    )


_SIGNS = Signs(reference="answer", setting="answer", numbers=("within", "places"))
_SYNTAX = Syntax("question", "slashes", settings.KEYS, signs=_SIGNS)
KINDS = [question(_SYNTAX, read, evaluate, render)]
