"""Reads a question's settings, and refuses those that do not go together."""

from typing import NamedTuple

from mkdocs_riddlebook._blocks.questions.answers import written
from mkdocs_riddlebook._blocks.questions.answers.member import Given, Terms
from mkdocs_riddlebook._blocks.questions.answers.written import Listed
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._reading.passage import Passage
from mkdocs_riddlebook._reading.settings import Name, Settings
from mkdocs_riddlebook._workshop.jobs.answers import MOST_MEMBERS
from riddlebook._inner import suggest

KEYS = ("answer", "kind", "also", *Terms._fields, "slips", "mark")
MOST_OTHERS = 50  # Of `also`, and of `slips`.
_KINDS = ("number", "text", "expression")
_OTHER_NAMES = {
    **dict.fromkeys(("word", "words", "string", "str"), "write `kind: text`"),
    **dict.fromkeys(
        ("algebra", "formula", "maths", "math", "symbolic"), "write `kind: expression`"
    ),
    **dict.fromkeys(("integer", "int", "float", "fraction", "decimal"), "write `kind: number`"),
    **dict.fromkeys(("quantity", "unit", "units"), "remove it, and set `unit`, as in `unit: cm`"),
    **dict.fromkeys(("list", "set"), "remove it, and give a list, as in `answer: [2, -2]`"),
}


class Whole(NamedTuple):
    """All that a reader would type for one answer."""

    givens: list[Given]
    is_list: bool

    @property
    def line(self) -> int:
        return self.givens[0].line


class Asked(NamedTuple):
    judge: str
    answer: Whole
    also: list[Whole]
    slips: list[tuple[Whole, Passage]]
    terms: Terms
    mark: Name | None
    strays: dict[str, int]


def read(block: Block) -> Asked:
    header = block.settings
    if not any(line.bare for line in header.written("answer")):
        header.require("answer", "745")
    if not block.argument:
        raise Mistake("the question asks nothing; write `/// question | Your question?`")
    terms = Terms(*(_term(header, key) for key in Terms._fields))
    mark, judge = header.name("mark"), _judge(header, terms)
    page = block.page
    answer = _whole(written.answers("answer", header.written("answer"), page))
    if mark and answer.is_list:
        fix = "write it as a reader would type it, in quotes"
        raise Mistake(f"with `mark`, `answer` is one example, not a list; {fix}", answer.line)
    also = (
        _also(written.answers("also", header.written("also"), page), answer)
        if "also" in header
        else []
    )
    slips = written.slips(header.written("slips"), page) if "slips" in header else []
    for key, count in ("also", len(also)), ("slips", len(slips)):
        if count > MOST_OTHERS:
            message = f"`{key}` lists more than {MOST_OTHERS} answers; list fewer, or use `mark`"
            raise Mistake(message, header.line(key))
    known = [(_whole(slip.wrong), block.hidden_passage(slip.feedback)) for slip in slips]
    return Asked(judge, answer, also, known, terms, mark, block.strays)


def _term(header: Settings, key: str) -> Given | None:
    if key not in header:
        return None
    if not any(line.bare for line in header.written(key)):
        raise Mistake(f"`{key}` is empty; fill it in, or remove it", header.line(key))
    term = written.answers(key, header.written(key))
    if isinstance(term, list):
        one = "one number" if key in ("within", "places") else "one"
        raise Mistake(f"`{key}` is a list, but it takes {one}; keep one", header.line(key))
    return term


def _judge(header: Settings, terms: Terms) -> str:
    given = _term(header, "kind")
    kind = given.text.lower() if given else "number"
    if kind not in _KINDS:
        fix = _OTHER_NAMES.get(kind) or suggest(kind, _KINDS)
        raise Mistake(f"there is no kind `{kind}`; {fix}", header.line("kind"))
    if "mark" in header:
        for key in (key for key in ("kind", *Terms._fields) if key in header):
            fix = f"remove `{key}`, and see to that in the function"
            raise Mistake(
                f"`mark` does all the marking, so `{key}` is idle; {fix}", header.line(key)
            )
        return "text"
    for term in (terms.unit, terms.within, terms.places) if kind != "number" else ():
        if term:
            cause = f"`{term.setting}` is for numbers, but this is `kind: {kind}`"
            raise Mistake(f"{cause}; remove one of the two", term.line)
    terms.refuse_clashes()
    return "quantity" if terms.unit else kind


def _whole(listed: Listed) -> Whole:
    if isinstance(listed, Given):
        return Whole([listed], is_list=False)
    givens = [each for each in listed if isinstance(each, Given)]
    setting, _, line, *_ = _first(listed)
    if len(givens) < len(listed):
        fix = "put a member that has brackets in quotes, and other right answers in `also`"
        raise Mistake(f"`{setting}` has a list inside a list; {fix}", line)
    if len(givens) > MOST_MEMBERS:
        raise Mistake(f"`{setting}` has more than {MOST_MEMBERS} members; ask for fewer", line)
    return Whole(givens, is_list=True)


def _first(listed: Listed) -> Given:
    return listed if isinstance(listed, Given) else _first(listed[0])


def _also(listed: Listed, answer: Whole) -> list[Whole]:
    """Beside one answer, a list is of others. Beside a list, it is another list."""
    if isinstance(listed, Given) or (answer.is_list and all(isinstance(e, Given) for e in listed)):
        return [_whole(listed)]
    return [_whole(each) for each in listed]
