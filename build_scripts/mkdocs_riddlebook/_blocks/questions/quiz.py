"""The `quiz` block: a list of options, some marked right."""

import re
from dataclasses import dataclass, field
from html import escape

from mkdocs_riddlebook._blocks.hidden import check_button, explanation
from mkdocs_riddlebook._mistakes import Mistake, Odds, Slip
from mkdocs_riddlebook._reading.block import Block, dedent
from mkdocs_riddlebook._reading.settings import Settings
from mkdocs_riddlebook._reading.spans import find_spans
from mkdocs_riddlebook._reading.structure import Line, split
from mkdocs_riddlebook._rendering import search
from mkdocs_riddlebook._rendering.prose import fill_values
from mkdocs_riddlebook._site.sources import digest
from mkdocs_riddlebook._workshop.jobs import values

_OPTION = re.compile(r"(?:[-*+–•]|\d+[.)])\s*\[([^\]]?| ?[xX] ?|  )\](?![(\[])\s*(.*)")
_ITEM = re.compile(r"(?:[-*+]|\d+[.)])\s")
_CITATION = re.compile(r"`[^`]*`|\[\^[^\]]*\]")
# A box after anything but a bullet: nothing, a letter, another dash, or a backslash.
_LOOSE_BOX = re.compile(
    r"(?:[^\w\s`]{1,2}|\w[.)]|)\s*(?:\\?\[[ xX]?\\?\](?![(\[:])|\([ xX]\)|[☐☑☒])\s*\S"
)
_SENTENCE = re.compile(r"[.!?:]$|^\[X?\]|^\[.\] *=")
_SECOND_BOX = re.compile(r"`[^`]*`|\$[^$]*\$|( - \[[ x]\] \w)")
_GIVES_AWAY = re.compile(r"(?i)(?<=\S) +(?:[✅✔✓☑]\ufe0f?|[(*←_ ]+correct(?: answer)?[)*_]*)$")


@dataclass
class Option:
    line: int
    right: bool
    markdown: str
    feedback: list[Line] = field(default_factory=list)
    filled: str = ""


def render(block: Block) -> list[str]:
    settings = block.header("check")
    intro, options, after = _parse(block)
    _validate(block, options)
    with block.page.reporting(block.line):
        _check(block, settings, options)

    asked = [_words(block, block.argument), _words(block, " ".join(line.bare for line in intro))]
    identity = [*asked, *sorted(option.filled for option in options)]
    marks = sorted(option.filled for option in options if option.right)
    progress = block.progress(identity, [*identity, *marks])
    several = len(marks) > 1
    # The options may hold games, and forms cannot nest, so the inputs name their form instead.
    form = f"rb-quiz-{block.page.next_number()}"
    box = f'type="{"checkbox" if several else "radio"}" name="choice" form="{form}"'
    output = block.around(
        f"<div {block.attributes('rb-ask', ask='quiz', quiz='')} {progress}>"
        '<fieldset><legend class="rb-title">',
        block.argument,
        "</legend>",
        block.line,
    )
    output += block.markdown(intro)
    if several:
        output += block.html(f'<p class="rb-label">{escape(block.text("page.choose_all"))}</p>')
    for option in options:
        output += _option(block, option, box)
    output += block.html(
        f'</fieldset><form id="{form}" method="dialog" autocomplete="off">'
        + search.unlisted(check_button(block))
    )
    with block.page.repeating():
        right = " · ".join(option.markdown for option in options if option.right)
        if block.page.has_footnotes:  # A second citation would get a second link back.
            notes = set(re.findall(r"(?m)^\s*(\[\^[^\]]*\]):", "\n".join(block.page.lines)))
            right = _CITATION.sub(lambda found: "" if found[0] in notes else found[0], right)
        lead = f"<p><b>{escape(block.text('page.answer_is'))}</b> "
        answer = block.around(lead, right, "</p>", block.line)
    return output + explanation(block, answer + block.hidden_markdown(after))


def _option(block: Block, option: Option, attributes: str) -> list[str]:
    verdict = escape(block.text("page.option_right" if option.right else "page.option_wrong"))
    return [
        *block.around(
            f'<div class="rb-option"{" data-right" * option.right}><label class="rb-choice">'
            f'<input {attributes} value="{digest(option.filled)[:8]}"><span>',
            option.markdown,
            f'</span></label>{search.start()}<div class="rb-feedback"><b>{verdict}</b>',
            option.line,
        ),
        *block.hidden_markdown(dedent(option.feedback)),
        *block.html(f"</div>{search.END}</div>"),
    ]


def _words(block: Block, markdown: str) -> str:
    with block.page.repeating():
        return " ".join(fill_values(block.page, markdown, block.line).split())


def _parse(block: Block) -> tuple[list[Line], list[Option], list[Line]]:
    """The lines before the options, the options, and the lines after them."""
    body = block.body
    in_prose = {line for piece in split(body) if piece.kind == "prose" for line in piece.lines}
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
                block.page.suspect(Slip(message, Odds.POSSIBLE), line.number)
            options[-1].feedback.append(line)
        else:
            _refuse_strays(block, body[at:], in_prose, bullet)
            return intro, options, body[at:]
    return intro, options, []


def _wraps(option: Option, line: Line, indent: int) -> bool:
    """Whether `line` carries on a long option's sentence, at the margin or under its text."""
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
        block.page.suspect(Slip(message, Odds.POSSIBLE), line.number)


def _refuse_strays(block: Block, after: list[Line], in_prose: set[Line], bullet: str) -> None:
    if _ITEM.match(after[0].bare) and after[0].bare[0].isdecimal() == bullet.isdecimal():
        fix = "start it with `- [ ]` or `- [x]`, or put a sentence before a list that explains"
        raise Mistake(f"this option has no box; {fix}", after[0].number)
    for line in filter(in_prose.__contains__, after):
        _check_loose_box(block, line, apart=True)
        if (option := _OPTION.fullmatch(line.bare)) and not option[1].isdecimal():
            fix = "indent it to make it an option's feedback, or join it to a wrapped option"
            raise Mistake(f"this text splits the options; {fix}", after[0].number)


def _validate(block: Block, options: list[Option]) -> None:
    if len(options) < 2:
        raise Mistake(
            "a quiz needs at least two options; list them as `- [ ] text` or `- [x] text`"
        )
    if not any(option.right for option in options):
        raise Mistake("no option is marked right; mark one with `[x]`")
    seen = set()
    for option in options:
        option.filled = _words(block, option.markdown)
        if not option.filled:
            raise Mistake("this option is empty; write its text after the box", option.line)
        if option.filled in seen:
            raise Mistake(f"the option `{option.filled}` is there twice; change one", option.line)
        seen.add(option.filled)
        if option.right and (mark := _GIVES_AWAY.search(option.filled)):
            message = f"`{mark[0].strip()}` gives the answer away; the `[x]` is mark enough"
            block.page.suspect(Slip(message, Odds.POSSIBLE), option.line)


def _check(block: Block, settings: Settings, options: list[Option]) -> None:
    check = settings.reference("check")
    block.page.counts["key" if check else "unchecked key"] += 1
    if not check:
        return
    # A value that failed is still in braces. It is reported, and the check would only echo it.
    ours = block.build.names.is_module
    if any(next(find_spans(option.filled, ours, maths=False), None) for option in options):
        return
    with settings.locating("check"):
        filled = [option.filled for option in options]
        verdicts = block.build.workshop.run(f"`{check.name}`", values.verdicts, check, filled)
    disputed = [o for o, verdict in zip(options, verdicts, strict=True) if verdict != o.right]
    if disputed:
        said = " and ".join(f"`{o.filled}` is {'wrong' if o.right else 'right'}" for o in disputed)
        message = f"`{check.name}` disagrees with the marks: it says {said}; move the `[x]`"
        raise Mistake(f"{message}, or fix the check", disputed[0].line)
