"""The `match` block: pairs written as `left -> right`, whose right sides the reader puts back."""

import re
from typing import NamedTuple

from mkdocs_riddlebook._blocks.questions import chips, items
from mkdocs_riddlebook._blocks.questions.items import Entry, Item, Worded, quoted
from mkdocs_riddlebook._blocks.questions.marking import Words
from mkdocs_riddlebook._blocks.questions.proof import Case, prove
from mkdocs_riddlebook._blocks.questions.shell import Parts, Posed, question
from mkdocs_riddlebook._evaluating.asker import Asker
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._reading.page import Page
from mkdocs_riddlebook._reading.passage import Passage
from mkdocs_riddlebook._reading.settings import Name
from mkdocs_riddlebook._reading.structure import Line, lines_of
from mkdocs_riddlebook._reading.syntax import Syntax
from mkdocs_riddlebook._rendering.elements import Flow
from mkdocs_riddlebook._rendering.spot import Spot
from mkdocs_riddlebook._workshop.jobs import arrangements, checks
from riddlebook import Content, tag

_TYPED_ARROW = re.compile(r"(?<![-<\\])-{1,2}>(?!>)")
_OTHER_ARROW = re.compile(r"<-+>|=+>|- >|[–—]>|[⇒↔⟶➔➜➡]")


class Match(NamedTuple):
    line: int
    intro: Passage
    intro_words: Line
    pairs: list[tuple[Item, Item]] | Name
    spares: list[Item]
    check: Name | None


class Matched(NamedTuple):
    intro: Passage
    pairs: list[tuple[Worded, Worded]]
    choices: list[Worded]


def read(block: Block) -> tuple[Match, list[Line]]:
    page, body = block.page, block.body
    answer, check = items.named_answer(block, "- left -> right"), block.settings.name("check")
    intro, entries, after = items.find_list(page, body, lambda entry: bool(_arrows(page, entry)))
    if answer and not entries:
        intro, after = [], body
    elif not entries:
        entries = items.find_list(page, body)[1]  # Its first entry has no arrow, which is the slip.
    sides = [_sides(page, entry) for entry in entries]
    pairs = [(left, right) for left, right in sides if left]
    if answer and pairs:
        message = "`answer` already gives the pairs; remove it, or list only `- -> spare` choices"
        raise Mistake(message, pairs[0][0].line)
    if not answer and len(pairs) < 2:
        raise Mistake(
            "a `match` needs at least two pairs; list them as `- left -> right`, "
            "or name a dict with `answer: module.name`"
        )
    _check_strays(block, [left for left, _ in pairs], after)
    words = Line(block.line, " ".join(line.bare for line in intro))
    spares = [right for left, right in sides if not left]
    return Match(block.line, block.passage(intro), words, answer or pairs, spares, check), after


def _arrows(page: Page, entry: Entry) -> list[re.Match[str]]:
    """A typed arrow outranks `→`, which may then be part of a side, as in a reaction."""
    plain = items.outside_spans(page, entry.markdown)
    return list(_TYPED_ARROW.finditer(plain)) or list(re.finditer("→", plain))


def _sides(page: Page, entry: Entry) -> tuple[Item | None, Item]:
    """A spare choice has no left side."""
    arrows, line, code = _arrows(page, entry), entry.line, "\n".join(entry.code)
    if not arrows:
        if other := _OTHER_ARROW.search(items.outside_spans(page, entry.markdown)):
            raise Mistake(f"`{other[0]}` does not make a pair; write `->`", line)
        where = " outside its code or maths" * bool(re.search("->|→", entry.markdown))
        fix = "write `- left -> right`, or `- -> spare` for a choice that matches nothing"
        raise Mistake(f"this item has no arrow{where}; {fix}", line)
    if len(arrows) > 1:
        fix = r"give each pair its own line, and write `\->` for an arrow that is only text"
        raise Mistake(f"this item has {len(arrows)} arrows; {fix}", line)
    left, right = entry.markdown[: arrows[0].start()], entry.markdown[arrows[0].end() :]
    if not (right.strip() or code):
        raise Mistake("nothing follows this arrow; write what goes with the left side", line)
    # Code under the item belongs to the left side, unless the right has nothing else.
    left_code, right_code = (code, "") if right.strip() else ("", code)
    is_spare = not (left.strip() or left_code)
    return (
        None if is_spare else items.item(page, left, line, left_code),
        items.item(page, right, line, right_code),
    )


def _check_strays(block: Block, lefts: list[Item], after: list[Line]) -> None:
    """An explanation may well go over the pairs again, but it is unlikely to bring new ones."""
    first = next((line for line in after if line.bare), None)
    if first and first.bare.startswith(("->", "→")):
        raise Mistake("this choice would show as text; start it with `- -> `", first.number)
    known = tuple(left.markdown.text or f"`{left.code}" for left in lefts)
    for line in lines_of(after, "prose") if first and lefts else ():
        pair = re.match(r"[-*+] +(.*?) *(?:->|→)", items.outside_spans(block.page, line.bare))
        if pair and not line.bare[pair.start(1) :].startswith(known):
            fix = "if it is a pair, move it up to join the others"
            block.note(f"this line shows as a part of the explanation; {fix}", line.number)
            return


def evaluate(match: Match, ask: Asker) -> Posed[Matched]:
    written = _computed(ask, match.pairs) if isinstance(match.pairs, Name) else match.pairs
    if len(written) > items.MOST:
        message = f"this list has more than {items.MOST} pairs; split it into shorter questions"
        raise Mistake(message, written[items.MOST][0].line)
    pairs = [(items.worded(ask, left), items.worded(ask, right)) for left, right in written]
    _refuse_twins([left for left, _ in pairs])
    choices = _choices([right for _, right in pairs], [items.worded(ask, x) for x in match.spares])
    if match.check:
        with ask.page.reporting(match.line):
            _check(ask, match.check, pairs, choices)
    # The places are in this order, so that a saved answer outlasts a reordering of the pairs.
    places, names = sorted(pairs, key=lambda pair: pair[0].words), items.names(choices)
    key = [names[right.words] for _, right in places]
    other = next(name for name in names.values() if name != key[0])
    cases = [
        Case(key, key, match.line, "the right matching"),
        Case([other, *key[1:]], key, match.line, "another matching", right=False),
    ]
    prove(ask, "markArranged", cases)
    identity = [ask.wording(match.intro_words), *(left.words for left, _ in places), *names]
    is_checked = bool(match.check) or isinstance(match.pairs, Name)
    said = Words(
        {names[each.words]: items.in_words(ask, each) for each in choices},
        [items.in_words(ask, left) for left, _ in places],
    )
    return Posed(Matched(match.intro, pairs, choices), is_checked, identity, key, key, said)


def _computed(ask: Asker, answer: Name) -> list[tuple[Item, Item]]:
    page, line = ask.page, answer.line
    pairs = ask.run(answer, arrangements.pairs, items.MOST)
    if len(pairs) < 2:
        raise Mistake(f"`{answer.dotted}` has fewer than two pairs; give it more", line)
    return [(items.computed(page, a, line), items.computed(page, b, line)) for a, b in pairs]


def _refuse_twins(lefts: list[Worded]) -> None:
    for at, left in enumerate(lefts):
        if any(map(left.is_like, lefts[:at])):
            message = f"{quoted(left)} is on the left twice, and each left side has one match"
            raise Mistake(f"{message}; change one, or swap the sides of every pair", left.item.line)


def _choices(rights: list[Worded], spares: list[Worded]) -> list[Worded]:
    """Right sides that are written alike are one choice. Any that only come out alike are not."""
    choices: list[Worded] = []
    for at, each in enumerate([*rights, *spares]):
        twin = next(filter(each.is_like, choices), None)
        if twin is None:
            choices.append(each)
        elif at >= len(rights) or twin.item.source != each.item.source:
            fix = "change one" + ", or write them alike to make a group" * (at < len(rights))
            raise Mistake(f"the choice {quoted(each)} is there twice; {fix}", each.item.line)
        if len(choices) > items.MOST:
            message = f"there are more than {items.MOST} choices; remove some spare ones"
            raise Mistake(message, each.item.line)
    if len(choices) < 2:
        raise Mistake("there is only one choice, so no match is wrong; add `- -> another`")
    return choices


def _check(
    ask: Asker, check: Name, pairs: list[tuple[Worded, Worded]], choices: list[Worded]
) -> None:
    """It must accept each pair, and refuse each left side with any other choice."""
    ask.reference(check)
    if items.has_failed_value(ask, [*(left for left, _ in pairs), *choices]):
        return
    tries = [(left, each, each.words == right.words) for left, right in pairs for each in choices]
    said = ask.run(check, checks.verdicts, [[a.words, b.words] for a, b, _ in tries])
    for (left, choice, is_pair), verdict in zip(tries, said, strict=True):
        if verdict != is_pair:
            does = "does not go" if is_pair else "goes"
            message = f"`{check.dotted}` says that {quoted(left)} {does} with {quoted(choice)}"
            raise Mistake(f"{message}; change the pairs, or fix the check", left.item.line)


def render(made: Matched, spot: Spot, form: str) -> Parts:
    intro, pairs, choices = made
    places, names = sorted(left.words for left, _ in pairs), items.names(choices)
    # The left sides are mixed too, since an author lists them group by group.
    shown = chips.mixed(sorted(pairs, key=lambda pair: pair[0].words), *places)
    in_line = list(dict.fromkeys([*(right.words for _, right in shown), *names]))
    things = {each.words: each for each in choices}
    in_bank = chips.mixed(in_line, *names)
    offered = [(names[words], things[words].face()) for words in in_bank]

    def row(at: int, left: Worded) -> Content:
        slot = chips.slot(places.index(left.words), spot.text("arranging.box", n=at + 1))
        return tag("li", tag("span", left.face()), slot, style=chips.in_print(at))

    rows = tag("ul", [row(at, left) for at, (left, _) in enumerate(shown)], class_="rb-pairs")
    reusable = len({right.words for _, right in pairs}) < len(pairs)
    bank = chips.bank(spot, offered, reusable=reusable, lettered=True, slots=rows)
    arrow = tag("span", " → ", role="img", aria_label=spot.text("arranging.goes_with"))

    def solved(left: Worded, right: Worded) -> Content:
        letter = chips.letter(in_bank.index(right.words))
        return tag("li", left.face(repeat=True), arrow, letter, right.face(repeat=True))

    listed = [Flow(intro), bank, chips.holders(len(pairs), form)]
    return Parts(None, choices=listed, worked=tag("ul", [solved(*pair) for pair in pairs]))


_SYNTAX = Syntax("match", "slashes", ("answer", "check"), signs=items.SIGNS)
KINDS = [question(_SYNTAX, read, evaluate, render)]
