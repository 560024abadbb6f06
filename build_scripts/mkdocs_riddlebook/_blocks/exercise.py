"""The `python exercise` block: a starter to finish, a hidden solution, and checks."""

import re
from itertools import dropwhile

from mkdocs_riddlebook._blocks.code import editable, hidden_solution, modules_for, take_id
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._reading.structure import Line
from mkdocs_riddlebook._workshop.jobs import exercises
from mkdocs_riddlebook._workshop.jobs.exercises import Part
from riddlebook._inner import nearest

_HEADINGS = {"solution": "solution", "checks": "checks", "check": "checks"}
_ONE_WORD_COMMENT = re.compile(r"#[\W_]*([A-Za-z]+)[\W_]*")


def render(block: Block) -> list[str]:
    build, words = block.build, take_id(block)
    starter, solution, checks = _split(block)
    modules = [name for part in (starter, solution, checks) for name in modules_for(build, *part)]
    code = build.ship(modules, lazy_too=False)
    for what, job, part in (
        ("the solution", exercises.try_solution, solution),
        ("the starter", exercises.try_starter, starter),
    ):
        try:
            # The starter's checks may find a file that the solution has left behind.
            build.run_cached(what, modules, job, part, checks, in_browser=part is solution)
        except Mistake as mistake:
            raise type(mistake)(mistake.message, mistake.line or part.line) from None
    block.page.counts["code block"] += 1

    progress = block.progress([starter.source, solution.source], [checks.source])
    setup: dict[str, object] = {"source": starter.source, "checks": checks.source, "code": code}
    return [
        *editable(block, "exercise", progress, setup, words=words),
        *hidden_solution(block, solution.source),
        *block.html("</div>"),
    ]


def _split(block: Block) -> tuple[Part, Part, Part]:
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
    return parts[0], parts[1], parts[2]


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
