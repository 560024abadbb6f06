"""Turns a gap's answers into its key, and proves that."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mkdocs_riddlebook._blocks.questions import proof
from mkdocs_riddlebook._blocks.questions.answers import meant, number, text
from mkdocs_riddlebook._blocks.questions.answers.member import Given, Member, Terms
from mkdocs_riddlebook._blocks.questions.gaps.finding import Gap
from mkdocs_riddlebook._evaluating.asker import Asker, placing
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading import literals
from mkdocs_riddlebook._workshop.jobs import answers as computed
from riddlebook._inner import ENGLISH, Locale

_LONGEST = 100
_IN_BACKTICKS = re.compile(r"`([^`]+)`")
# Numbers to a calculator, but not to whoever wrote them: a code, an ordinal or a phone number.
_SPELT = re.compile(r"0\d.*|.*\.|\+\d.*|.*\d[eE]\d.*")
# In a question these might be two answers, but a gap has only one.
_SPACED = re.compile(r"[-−]?(?:\d+ \d+/\d+|\d{1,3}(?: \d{3})+)")


class Answer(NamedTuple):
    judge: str
    member: Member
    words: str  # A number's are in English, since a chip is saved by them.
    line: int

    def shown(self, locale: Locale) -> str:
        """As the text shows it, as a chip does, and as a reader would type it."""
        return literals.for_readers(locale, self.words) if self.judge == "number" else self.words


def answers_of(ask: Asker, gap: Gap, terms: Terms, *, is_chosen: bool) -> list[Answer]:
    answers = []
    with placing(gap.line):
        for written in gap.answers:
            given = _given(ask, gap, written)
            answer = _answer(ask, given, terms)
            if not gap.in_code:
                answer = _in_locale(ask, given, answer, terms, is_chosen=is_chosen)
            answers.append(answer)
    return answers


def spares_of(ask: Asker, given: Given) -> list[Answer]:
    with placing(given.line):
        meant.check_values(ask, given, may_be_word=True)
        spares = _answers(ask, given, Terms())
        return [_in_locale(ask, given, each, Terms(), is_chosen=True) for each in spares]


def _in_locale(
    ask: Asker, given: Given, answer: Answer, terms: Terms, *, is_chosen: bool
) -> Answer:
    """Notes a number that could be read in two ways, and finds one that English takes for words."""
    if given.quoted or _SPELT.fullmatch(given.text):
        return answer
    if answer.judge == "number":
        english = given.in_english(ask)
        is_decimal = given.commas_are_decimal and "," in given.text
        return _answer(ask, english, terms) if is_decimal else answer
    # Words are no number, so they get no note. A chip is only ever compared with other chips.
    numeral = ask.locale.read(answer.words)
    if is_chosen or answer.member.is_computed or not numeral or numeral.decimal_comma:
        return answer
    read = _answer(ask, given.in_english(ask), terms)
    if read.judge != "number":
        return answer
    # The edition is that of its words, as on an English site, so saved answers open on both.
    return read._replace(member=read.member._replace(edition=answer.member.edition))


def key_of(answers: Sequence[Answer], *, is_chosen: bool) -> dict[str, object]:
    """`GapKey` in the host's marking/gaps.ts."""
    first, *other = (
        {"judge": judge, "right": [[each.member.key] for each in answers if each.judge == judge]}
        for judge in dict.fromkeys(each.judge for each in answers)
    )
    return {
        **first,
        **({"or": other[0]} if other else {}),
        **({"chosen": True} if is_chosen else {}),
    }


def prove(ask: Asker, gaps: Sequence[Sequence[Answer]], keys: Sequence[dict[str, object]]) -> None:
    cases = []
    for answers, key in zip(gaps, keys, strict=True):
        for each in answers:
            given = each.words if "chosen" in key else each.shown(ask.locale)
            cases.append(proof.Case([given], [key], each.line, f"the gap's answer `{given}`"))
    proof.prove(ask, "markGaps", cases)


def check_spares(ask: Asker, gaps: Sequence[Sequence[Answer]], spares: Sequence[Answer]) -> None:
    """Each must be wrong in every gap, and differ from the spares before it."""
    rivals = [*gaps, *([spare] for spare in spares)]
    keys = [key_of(answers, is_chosen=True) for answers in rivals]
    for count, spare in enumerate(spares, len(gaps)):
        (mark,) = proof.marks(ask, "markGaps", [([spare.words] * count, keys[:count])])
        if "right" in mark.parts:
            at = mark.parts.index("right")
            rival = rivals[at][0]
            if at < len(gaps):
                cause = f"is right in the gap on line {ask.page.line_in_file(rival.line)}"
            else:
                cause = f"comes out the same as `{rival.words}`"
            raise Mistake(f"the spare `{spare.words}` {cause}; change it, or remove it", spare.line)


def _given(ask: Asker, gap: Gap, written: str) -> Given:
    if exact := _IN_BACKTICKS.fullmatch(written):
        return Given("gap", exact[1], gap.line, quoted=True)
    given = Given("gap", re.sub(r"\\([|\[\]$*_%])", r"\1", written), gap.line)
    meant.check_values(ask, given, may_be_word=True)
    if not gap.in_code:
        meant.check_markup(given, written)
        meant.note_several(ask, given._replace(text=written))
    return given


def _answer(ask: Asker, given: Given, terms: Terms) -> Answer:
    first, *others = _answers(ask, given, terms)
    if others:
        fix = "name one value, and put `|` between a gap's right answers"
        raise Mistake(f"`{given.text}` is a list, but a gap holds one answer; {fix}")
    return first


def _answers(ask: Asker, given: Given, terms: Terms) -> list[Answer]:
    """A value that a filter has changed counts as it is shown."""
    name = given.reference(ask)
    if name and not given.quoted and ask.run(name, computed.are_numbers):
        members = number.members(ask, given, terms)
        return [Answer("number", each, each.typed, given.line) for each in members]
    members = text.members(ask, given, Terms())
    return [_from_words(ask, given, member, terms) for member in members]


def _from_words(ask: Asker, given: Given, member: Member, terms: Terms) -> Answer:
    words = member.typed
    if len(words) > _LONGEST:
        message = f"`{words[:30]}…` has more than {_LONGEST} characters; ask for less in one gap"
        raise Mistake(message)
    spaced = _SPACED.fullmatch(words) and ENGLISH.read(words)
    plain = str(spaced.value) if spaced else words
    if given.quoted or _SPELT.fullmatch(words) or not number.is_literal(plain):
        return Answer("text", member, words, given.line)
    (read,) = number.members(ask, given._replace(text=plain), terms)
    shown = read.typed if terms.places or terms.form else words
    return Answer("number", read._replace(is_computed=member.is_computed), shown, given.line)
