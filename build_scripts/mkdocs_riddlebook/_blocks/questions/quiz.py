"""The `quiz` block: a list of options, some marked right."""

import re
from typing import NamedTuple

from mkdocs_riddlebook._blocks.questions.marking import Words
from mkdocs_riddlebook._blocks.questions.options import parse_options
from mkdocs_riddlebook._blocks.questions.plain import plain
from mkdocs_riddlebook._blocks.questions.shell import Parts, Posed, question
from mkdocs_riddlebook._blocks.questions.shuffling import read_shuffle, stays_last
from mkdocs_riddlebook._evaluating.asker import Asker
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._reading.page import Page
from mkdocs_riddlebook._reading.passage import Passage
from mkdocs_riddlebook._reading.settings import Name
from mkdocs_riddlebook._reading.structure import Line, dedent
from mkdocs_riddlebook._reading.syntax import Signs, Syntax
from mkdocs_riddlebook._rendering.elements import Flow, Inline, unlisted
from mkdocs_riddlebook._rendering.spot import Spot
from mkdocs_riddlebook._site.sources import digest
from mkdocs_riddlebook._workshop.jobs import checks
from riddlebook import Content, tag

_CITATION = re.compile(r"`[^`]*`|\[\^[^\]]*\]")
_GIVES_AWAY = re.compile(r"(?i)(?<=\S) +(?:[✅✔✓☑]\ufe0f?|[(*←_ ]+correct(?: answer)?[)*_]*)$")


class Choice(NamedTuple):
    label: Line
    right: bool
    feedback: Passage


class Quiz(NamedTuple):
    line: int
    intro: Passage
    intro_words: Line
    choices: list[Choice]
    answer: Line
    check: Name | None
    shuffle: bool


Worded = dict[str, Choice]  # By the wording of each.


def read(block: Block) -> tuple[Quiz, list[Line]]:
    intro, options, after = parse_options(block)
    if len(options) < 2:
        raise Mistake(
            "a quiz needs at least two options; list them as `- [ ] text` or `- [x] text`"
        )
    if not any(option.right for option in options):
        raise Mistake("no option is marked right; mark one with `[x]`")
    check, shuffle = None, False
    with block.page.reporting(block.line):
        check = block.settings.name("check")
    with block.page.reporting(block.line):
        shuffle = read_shuffle(block, options)
    words = Line(block.line, " ".join(line.bare for line in intro))
    choices = [
        Choice(Line(o.line, o.markdown), o.right, block.hidden_passage(dedent(o.feedback)))
        for o in options
    ]
    right = " · ".join(option.markdown for option in options if option.right)
    answer = Line(block.line, _uncited(block.page, right))
    return Quiz(block.line, block.passage(intro), words, choices, answer, check, shuffle), after


def _uncited(page: Page, markdown: str) -> str:
    """A second citation of a footnote would get a second link back."""
    notes = page.footnotes()
    return _CITATION.sub(lambda found: "" if found[0] in notes else found[0], markdown)


def evaluate(quiz: Quiz, ask: Asker) -> Posed[tuple[Quiz, Worded]]:
    worded: Worded = {}
    for choice in quiz.choices:
        words, line = ask.wording(choice.label), choice.label.number
        if not words:
            raise Mistake("this option is empty; write its text after the box", line)
        if words in worded:
            raise Mistake(f"the option `{words}` is there twice; change one", line)
        if choice.right and (mark := _GIVES_AWAY.search(words)):
            ask.note(f"`{mark[0].strip()}` gives the answer away; the `[x]` is mark enough", line)
        worded[words] = choice
    if quiz.check:
        with ask.page.reporting(quiz.line):
            _check(ask, quiz.check, worded)
    identity = [ask.wording(quiz.intro_words), *sorted(worded)]
    marks = sorted(words for words, choice in worded.items() if choice.right)
    names = {_saved_as(words): plain(ask, choice.label) for words, choice in worded.items()}
    key = [*map(_saved_as, marks)]
    return Posed((quiz, worded), bool(quiz.check), identity, marks, key, Words(names))


def _saved_as(words: str) -> str:
    return digest(words)[:8]


def _check(ask: Asker, check: Name, worded: Worded) -> None:
    ask.reference(check)
    if any(map(ask.has_failed_value, worded)):
        return
    verdicts = zip(
        worded, ask.run(check, checks.verdicts, [[each] for each in worded]), strict=True
    )
    if disputed := [words for words, verdict in verdicts if verdict != worded[words].right]:
        said = " and ".join(f"`{w}` is {'wrong' if worded[w].right else 'right'}" for w in disputed)
        message = f"`{check.dotted}` disagrees with the marks: it says {said}; move the `[x]`"
        raise Mistake(f"{message}, or fix the check", worded[disputed[0]].label.number)


def render(made: tuple[Quiz, Worded], spot: Spot, form: str) -> Parts:
    quiz, worded = made
    several = sum(choice.right for choice in quiz.choices) > 1

    def option(words: str, choice: Choice) -> Content:
        type_ = "checkbox" if several else "radio"
        box = tag("input", type=type_, name="choice", form=form, value=_saved_as(words))
        verdict = tag("b", spot.text("page.option_right" if choice.right else "page.option_wrong"))
        return tag(
            "div",
            tag("label", box, tag("span", Inline(choice.label)), class_="rb-choice"),
            unlisted(tag("div", verdict, Flow(choice.feedback), class_="rb-feedback")),
            class_="rb-option",
            data_right=choice.right,
            data_shuffle=quiz.shuffle and not stays_last(words, spot.locale),
        )

    how = several and tag("p", spot.text("page.choose_all"), class_="rb-label")
    options = [option(*each) for each in worded.items()]
    return Parts(Inline(quiz.answer, repeat=True), choices=[Flow(quiz.intro), how, options])


_SYNTAX = Syntax(
    "quiz", "slashes", ("check", "shuffle"), signs=Signs(reference="check", boxes=True)
)
KINDS = [question(_SYNTAX, read, evaluate, render)]
