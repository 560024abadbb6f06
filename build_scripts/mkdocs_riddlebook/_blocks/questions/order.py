"""The `order` block: a list that is written in the right order, and shown in another."""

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
from mkdocs_riddlebook._reading.passage import Passage
from mkdocs_riddlebook._reading.settings import Name
from mkdocs_riddlebook._reading.structure import Line
from mkdocs_riddlebook._reading.syntax import Syntax
from mkdocs_riddlebook._rendering.elements import Flow, unlisted
from mkdocs_riddlebook._rendering.spot import Spot
from mkdocs_riddlebook._workshop.jobs import arrangements, checks
from riddlebook import tag


class Order(NamedTuple):
    line: int
    intro: Passage
    intro_words: Line
    listed: list[Item] | Name
    check: Name | None


def read(block: Block) -> tuple[Order, list[Line]]:
    answer, check = items.named_answer(block, "- text"), block.settings.name("check")
    page, body = block.page, block.body
    intro, entries, after = ([], [], body) if answer else items.find_list(page, body)
    listed = [items.item(page, e.markdown, e.line, "\n".join(e.code)) for e in entries]
    if not answer and len(listed) < 2:
        raise Mistake(
            "an `order` needs at least two items; list them in the right order as `- text`, "
            "or name a list with `answer: module.name`"
        )
    _refuse_places(entries)
    if not (block.argument or any(line.bare for line in intro)):
        raise Mistake("nothing says which order is wanted; write `/// order | Smallest first`")
    words = Line(block.line, " ".join(line.bare for line in intro))
    return Order(block.line, block.passage(intro), words, answer or listed, check), after


def _refuse_places(entries: list[Entry]) -> None:
    """A paper worksheet's key is the mixed list, with each item's right place beside it."""
    places = [each.number for each in entries]
    if places != sorted(places) == list(range(1, len(places) + 1)):
        message = "the numbers are not what sets the order; move the lines into the right order"
        raise Mistake(message, entries[0].line)


def evaluate(order: Order, ask: Asker) -> Posed[tuple[Passage, list[Worded]]]:
    listed = order.listed
    if isinstance(listed, Name):
        listed = _computed(ask, listed)
    if len(listed) > items.MOST:
        message = f"this list has more than {items.MOST} items; split it into shorter questions"
        raise Mistake(message, listed[items.MOST].line)
    right = [items.worded(ask, each) for each in listed]
    _refuse_twins(right)
    if order.check:
        with ask.page.reporting(order.line):
            _check(ask, order.check, right)
    words, names = [each.words for each in right], items.names(right)
    key = [names[each] for each in words]
    rotated = [*key[1:], key[0]]
    cases = [
        Case(key, key, order.line, "the right order"),
        Case(rotated, key, order.line, "another order", right=False),
    ]
    prove(ask, "markArranged", cases)
    identity = [ask.wording(order.intro_words), *sorted(words)]
    is_checked = bool(order.check) or isinstance(order.listed, Name)
    said = Words({names[each.words]: items.in_words(ask, each) for each in right})
    return Posed((order.intro, right), is_checked, identity, words, key, said)


def _computed(ask: Asker, answer: Name) -> list[Item]:
    written = ask.run(answer, arrangements.items, items.MOST)
    texts = [each.text for each in written]
    if len(texts) < 2:
        raise Mistake(f"`{answer.dotted}` has fewer than two items; give it more", answer.line)
    # Only a program's lines are indented, and Markdown would lose that.
    if any(re.match(r"  |\t", text) for text in texts) and not any("`" in each for each in texts):
        return [items.item(ask.page, "", answer.line, text.expandtabs(4)) for text in texts]
    return [items.computed(ask.page, each, answer.line) for each in written]


def _refuse_twins(right: list[Worded]) -> None:
    """A program may well repeat a line. Such twins have one name, so either can go first."""
    for at, each in enumerate(right):
        twins = [each, *filter(each.is_like, right[:at])]
        if len(twins) > 1 and any(twin.item.markdown.text for twin in twins):
            is_repeated = each.item.source == twins[1].item.source  # As a sentence's words may be.
            fix = "change one" + ", or join one to its neighbour" * is_repeated
            raise Mistake(f"the item {quoted(each)} is there twice; {fix}", each.item.line)
    if all(map(right[0].is_like, right)):
        raise Mistake("these lines are all the same, so any order is right; change one")


def _check(ask: Asker, check: Name, right: list[Worded]) -> None:
    """It must accept the order, and refuse each swap of neighbours, or two would be right."""
    ask.reference(check)
    if items.has_failed_value(ask, right):
        return
    words = [each.words for each in right]
    places = [at for at in range(len(words) - 1) if words[at] != words[at + 1]]
    swaps = [[*words[:at], words[at + 1], words[at], *words[at + 2 :]] for at in places]
    agrees, *others = ask.run(check, checks.verdicts, [[each] for each in (words, *swaps)])
    accepted = next((at for at, said in zip(places, others, strict=True) if said), None)
    if accepted is None:
        if not agrees:
            message = f"`{check.dotted}` says that this order is wrong"
            raise Mistake(f"{message}; reorder the list, or fix the check", right[0].item.line)
        return
    one, other = right[accepted : accepted + 2]
    if agrees:
        cause = f"also accepts {quoted(other)} before {quoted(one)}, which would be marked wrong"
    else:
        cause = f"wants {quoted(other)} before {quoted(one)}"
    fix = "change one of them" if agrees else "swap them"
    raise Mistake(f"`{check.dotted}` {cause}; {fix}, or fix the check", other.item.line)


def render(made: tuple[Passage, list[Worded]], spot: Spot, form: str) -> Parts:
    intro, right = made
    things, names = {each.words: each for each in right}, items.names(right)
    rows = [
        tag("li", chips.chip(names[words], things[words].face()), style=chips.in_print(at))
        for at, words in enumerate(chips.mixed([each.words for each in right], *names))
    ]
    how = chips.how_to(spot, "arranging.how_order", "arranging.write_numbers")
    listed = unlisted(how, tag("ol", rows, class_="rb-order"), chips.holders(len(rows), form))
    answer = tag("ol", [tag("li", each.face(repeat=True)) for each in right])
    return Parts(None, choices=[Flow(intro), listed], worked=answer)


_SYNTAX = Syntax("order", "slashes", ("answer", "check"), signs=items.SIGNS)
KINDS = [question(_SYNTAX, read, evaluate, render)]
