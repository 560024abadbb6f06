"""Reads a list of options with boxes, each with its feedback."""

import re
from dataclasses import dataclass, field

from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._reading.structure import Line, lines_of

_OPTION = re.compile(r"(?:[-*+–•]|\d+[.)])\s*\[([^\]]?| ?[xX] ?|  )\](?![(\[])\s*(.*)")
_ITEM = re.compile(r"(?:[-*+]|\d+[.)])\s")
# A box after anything but a bullet: nothing, a letter, another dash, or a backslash.
_LOOSE_BOX = re.compile(
    r"(?:[^\w\s`]{1,2}|\w[.)]|)\s*(?:\\?\[[ xX]?\\?\](?![(\[:])|\([ xX]\)|[☐☑☒])\s*\S"
)
_SENTENCE = re.compile(r"[.!?:]$|^\[X?\]|^\[.\] *=")
_SECOND_BOX = re.compile(r"`[^`]*`|\$[^$]*\$|( - \[[ x]\] \w)")


@dataclass
class Option:
    line: int
    right: bool
    markdown: str
    feedback: list[Line] = field(default_factory=list)


def parse_options(block: Block) -> tuple[list[Line], list[Option], list[Line]]:
    """The lines before the options, the options, and the lines after them."""
    body = block.body
    in_prose = set(lines_of(body, "prose"))
    intro: list[Line] = []
    options: list[Option] = []
    margin, bullet = 0, ""
    for at, line in enumerate(body):
        match = _OPTION.fullmatch(line.bare) if line in in_prose else None
        if not match and line in in_prose and line.indent < margin + 2:
            _check_loose_box(block, line, apart=not (options and body[at - 1].bare))
        if match and (not options or line.indent < margin + 2):
            mark = match[1].strip().lower()
            if mark not in ("", "x"):
                message = f"`[{match[1]}]` is not a mark; write `[x]` for right or `[ ]` for wrong"
                raise Mistake(message, line.number)
            if any(_SECOND_BOX.findall(match[2])):
                raise Mistake("this line holds two options; give each its own line", line.number)
            options.append(Option(line.number, mark == "x", match[2]))
            margin, bullet = line.indent, line.bare[0]
        elif not options:
            intro.append(line)
        elif _wraps(options[-1], line, line.indent - margin):
            options[-1].markdown += f" {line.bare}"
        elif not line.bare or line.indent > margin:
            if match and not any(each.bare for each in options[-1].feedback):
                raise Mistake("this option is indented; line it up with the others", line.number)
            if (
                not options[-1].feedback
                and " " in options[-1].markdown
                and _runs_on(options[-1], line)
            ):
                message = "this line becomes feedback; if it is part of the option, join the two"
                block.note(message, line.number)
            options[-1].feedback.append(line)
        else:
            _refuse_strays(block, body[at:], in_prose, bullet)
            return intro, options, body[at:]
    return intro, options, []


def _wraps(option: Option, line: Line, indent: int) -> bool:
    """Whether `line` carries on a long option's sentence, at the margin or under its text.

    An option's text is in its quiz's key, so a plainer rule would cost readers their saved work.
    """
    wraps = len(option.markdown) > 40 and indent in (0, 6) and not option.feedback
    return wraps and _runs_on(option, line)


def _runs_on(option: Option, line: Line) -> bool:
    return option.markdown[-1] not in ".!?" and line.bare[:1].islower()


def _check_loose_box(block: Block, line: Line, *, apart: bool) -> None:
    """A line that is `apart` from the options may be a sentence, as on the concentration `[X]`."""
    if _LOOSE_BOX.match(line.bare) and not _ITEM.match(line.bare):
        fix = "start it with `- [ ]` or `- [x]`" + ", with no backslashes" * ("\\[" in line.bare)
        message = f"this option would show as text; {fix}"
        if not (apart and _SENTENCE.search(line.bare)):
            raise Mistake(message, line.number)
        block.note(message, line.number)


def _refuse_strays(block: Block, after: list[Line], in_prose: set[Line], bullet: str) -> None:
    if _ITEM.match(after[0].bare) and after[0].bare[0].isdecimal() == bullet.isdecimal():
        fix = "start it with `- [ ]` or `- [x]`, or put a sentence before a list that explains"
        raise Mistake(f"this option has no box; {fix}", after[0].number)
    for line in filter(in_prose.__contains__, after):
        _check_loose_box(block, line, apart=True)
        if (option := _OPTION.fullmatch(line.bare)) and not option[1].isdecimal():
            fix = "indent it to make it an option's feedback, or join it to a wrapped option"
            raise Mistake(f"this text splits the options; {fix}", after[0].number)
