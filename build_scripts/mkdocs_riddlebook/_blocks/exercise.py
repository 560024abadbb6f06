"""The `python exercise` block: a starter to finish, a hidden solution, and checks."""

import json
import re
from itertools import dropwhile
from typing import NamedTuple

from mkdocs_riddlebook._blocks.code import (
    INPUT,
    NO_PICTURE,
    UNHEARD,
    Editable,
    Sample,
    Words,
    editor,
    modules_for,
    read_sample,
    read_words,
)
from mkdocs_riddlebook._blocks.kind import Kind
from mkdocs_riddlebook._blocks.planning import code_of, plan_for, reads_or_draws
from mkdocs_riddlebook._evaluating.asker import Asker, placing
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._reading.structure import Line
from mkdocs_riddlebook._reading.syntax import Signs, Syntax
from mkdocs_riddlebook._rendering.elements import Html, unlisted
from mkdocs_riddlebook._rendering.spot import Filing, Spot
from mkdocs_riddlebook._rendering.still import labels_in
from mkdocs_riddlebook._slicing.order import Solution
from mkdocs_riddlebook._workshop.jobs import exercises
from mkdocs_riddlebook._workshop.jobs.exercises import Part, Target, Tried
from riddlebook import Content, tag
from riddlebook._inner import Plan, listed, nearest, using

_HEADINGS = {"solution": "solution", "checks": "checks", "check": "checks"}
_ONE_WORD_COMMENT = re.compile(r"#[\W_]*([A-Za-z]+)[\W_]*")


class Exercise(NamedTuple):
    starter: Part
    solution: Part
    checks: Part
    words: Words
    sample: Sample | None


class Vetted(NamedTuple):
    code: Editable
    target: Target | None
    unused: Sample | None


def read(block: Block) -> Exercise:
    lines: dict[str, list[Line]] = {"starter": []}
    headed_at, current = {"starter": block.line}, "starter"
    for line in block.body:
        heading = _HEADINGS.get(_word(line))
        if heading is None:
            lines[current].append(line)
        elif heading in lines:
            raise Mistake(f"the exercise has `# {heading}` twice; remove one", line.number)
        else:
            current, lines[heading], headed_at[heading] = heading, [], line.number
    parts = []
    for name in ("starter", "solution", "checks"):
        if name not in lines:
            raise _missing(block, name)
        kept = list(dropwhile(lambda line: not line.bare, lines[name]))
        if not kept:
            message = f"the exercise has nothing for its {name}; write some code, or a comment"
            raise Mistake(message, headed_at[name])
        parts.append(Part("\n".join(line.text for line in kept).rstrip(), kept[0].number))
    return Exercise(parts[0], parts[1], parts[2], read_words(block), read_sample(block))


def _word(line: Line) -> str:
    """The word in an unindented comment such as `# --- Solution ---`."""
    match = _ONE_WORD_COMMENT.fullmatch(line.bare) if line.indent == 0 else None
    return match[1].lower() if match else ""


def _missing(block: Block, name: str) -> Mistake:
    for line in block.body:
        if nearest(_word(line), [name], 0.75):
            return Mistake(f"`{line.bare}` is not a heading; did you mean `# {name}`?", line.number)
    return Mistake(
        f"the exercise has no `# {name}` line; write the starter, then `# solution` and the "
        "solution, then `# checks` and some `assert` lines"
    )


def evaluate(exercise: Exercise, ask: Asker) -> Vetted:
    build, (starter, solution, checks, words, sample) = ask.build, exercise
    modules = [name for part in (starter, solution, checks) for name in modules_for(build, *part)]
    code = build.shipping.ship(modules, lazy_too=False)
    plan, tried = _try(exercise, modules, ask)
    wanted = Solution(
        solution.source, checks.source, json.dumps(plan._asdict()), code["file"] if code else None
    )
    ask.try_on_readers_python(wanted, solution.line)
    ask.count("code block")
    setup: dict[str, object] = {"source": starter.source, "checks": checks.source, "code": code}
    if plan != Plan():
        setup["plan"] = plan._asdict()
    if plan.aids or tried.reads or any(reads_or_draws(part.source) for part in (starter, solution)):
        setup["playable"] = True
    edition = [checks.source, *(plan.typed or ()), *tried.drawings]
    filing = Filing([starter.source, solution.source], edition)
    editable = Editable(setup, filing, words.rest, solution.source)
    target = Target(*tried.target) if tried.target else None
    return Vetted(editable, target, None if tried.reads else sample)


def _try(exercise: Exercise, modules: list[str], ask: Asker) -> tuple[Plan, Tried]:
    build, (starter, solution, checks, words, sample) = ask.build, exercise
    imported = code_of(build.sources, modules)
    plan = plan_for(starter.source, solution.source, checks.source, imported)
    if sample and not plan.first_run:
        message = "the checks type their own lines, so nothing reads this `input` block; remove it"
        raise Mistake(message, sample.line)
    plan = plan._replace(typed=sample.lines if sample else None)
    with placing(solution.line):
        job = exercises.try_solution, solution, checks, plan, words.alt
        tried = Tried(*build.run_cached("the solution", modules, *job, in_browser=True))
    if not tried.reads:
        plan = plan._replace(typed=None)
    elif not sample:
        plan = plan._replace(typed=[])
        ask.note(UNHEARD, solution.line)
    if words.alt and not tried.target:
        ask.note(NO_PICTURE, starter.line - 1)
    with placing(starter.line):
        # Its checks may find a file that the solution has left behind.
        build.run_cached("the starter", modules, exercises.try_starter, starter, checks, plan)
    return plan, tried


def render(vetted: Vetted, spot: Spot) -> Content:
    code, target, unused = vetted
    above = _target(target, spot) if target else None
    return editor(spot, "exercise", code, above), unused.listing() if unused else None


def _target(target: Target, spot: Spot) -> Content:
    if target.call:
        caption = spot.text("checks.target_called", call=target.call)
    elif target.typed:
        with using(spot.locale):
            caption = spot.text("checks.target_typed", lines=listed(target.typed))
    else:
        caption = spot.text("checks.target")
    label = tag("figcaption", caption, class_="rb-label")
    picture = unlisted(Html(target.svg), instead=f" {labels_in(target.svg)}")
    return tag("figure", label, picture, class_="rb-target")


_SIGNS = Signs(alias="exercise", headings=("solution", "checks"))
_SYNTAX = Syntax("python exercise", "code", sequels=(INPUT,), signs=_SIGNS)
KINDS = [Kind(_SYNTAX, read, evaluate, render)]
