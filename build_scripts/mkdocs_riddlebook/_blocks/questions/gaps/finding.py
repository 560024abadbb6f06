"""Takes the gaps out of a block's lines, before Markdown can take them for links or cells."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._blocks.questions.gaps import brackets
from mkdocs_riddlebook._mistakes import Mistake, Odds, Slip
from mkdocs_riddlebook._reading.lookalikes import TABLE_RULE
from mkdocs_riddlebook._reading.page import Page
from mkdocs_riddlebook._reading.spans import Scanner, blanked
from mkdocs_riddlebook._reading.structure import Line, Piece, split, texts

MOST_GAPS = 100
# A stand-in is one word to Markdown and to a highlighter. In a formula it may be quoted in a
# mistake, so there it says what it is.
STAND_IN = re.compile(r"qq(\d+)qq|\[\[gap-(\d+)\]\]")
# A link or a picture, a list of attributes, and the definition of a footnote or an abbreviation.
_NO_PLACE = re.compile(
    r"""\[[^\[\]]*\](?:\([^()]*\)|\[[^\[\]]+\])|\{[^{}\n"]*="[^{}\n]*\}"""
    r"|(?m:^ *(?:\[\^|\*\[)[^\]\n]*\]:.*)"
)
_OPENERS, _CLOSERS = tuple("$£€(“‘«\"'"), tuple(".,;:!?%°)”’»\"'")
JOINER = "\u2060"  # It cannot be seen, and no line breaks beside it.
# Before a word, the second dollar of `$x=$` would be taken to start a shell's variable.
_ENDS_EQUATION = re.compile(r"\$[^$\s]+=\$$")
_ITEM = re.compile(r"(?:[-*+]|\d+[.)])\s")
_WRAPPER = re.compile(r"<(/?)(?:div|table|details|section|figure|ul|ol)\b")


@dataclass
class Gap:
    at: int
    line: int
    answers: list[str]  # As written.
    in_code: bool
    joins: tuple[bool, bool]  # Whether a sign before it, and one after it, belong on its line.
    in_maths: bool = False

    @property
    def stand_in(self) -> str:
        return f"[[gap-{self.at + 1}]]" if self.in_maths else f"qq{self.at + 1}qq"


class Found(NamedTuple):
    text: list[Line]  # With a stand-in for each gap.
    gaps: list[Gap]
    paragraphs: list[Line]  # Each paragraph, list, table or listing of `text` that has a gap.
    explanation: list[Line]


def find_gaps(page: Page, body: list[Line]) -> Found:
    finder = _Finder(page)
    lines = finder.lines(body)
    if not finder.gaps:
        raise Mistake("the text has no gap; put each answer in double brackets, as in `[[Paris]]`")
    end = _end_of_text(lines, finder.gaps[-1].line)
    return Found(lines[:end], finder.gaps, finder.paragraphs, lines[end:])


def refuse_gaps(page: Page, lines: list[Line], where: str, depth: int = 0) -> None:
    """For text that is shown as it is, and so would give an answer away."""
    finder = _Finder(page, depth)
    finder.lines(lines)
    for gap in finder.gaps:
        message = f"a gap cannot stand in {where}; move it to the text of the `gaps` block"
        if not gap.in_code:
            raise Mistake(message, gap.line)
        page.suspect(Slip(f"{message}, unless this is just code", Odds.POSSIBLE), gap.line)


class _Finder:
    def __init__(self, page: Page, depth: int = 0) -> None:
        self._page, self._depth = page, depth
        self.gaps: list[Gap] = []
        self.paragraphs: list[Line] = []

    def lines(self, lines: list[Line]) -> list[Line]:
        """The same lines, with stand-ins."""
        if self._depth > _limits.NESTING and lines:
            message = f"blocks are nested more than {_limits.NESTING} deep here; flatten them"
            raise Mistake(message, lines[0].number)
        self._depth += 1
        done: list[Line] = []
        for is_indented_code, run in groupby(split(lines), _is_indented_code):
            if is_indented_code:
                done += self._listing([piece.lines[0] for piece in run])
            else:
                done += (line for piece in run for line in self._piece(piece))
        self._depth -= 1
        return done

    def _piece(self, piece: Piece) -> list[Line]:
        first, *rest = piece.lines
        if piece.kind == "prose":
            return self._prose(piece.lines)
        if piece.kind == "quote":
            return self._within(piece.lines, r"\s*> ?")
        if piece.kind == "verbatim" and first.bare.lower().startswith("<pre"):
            return self._listing(piece.lines)
        if piece.kind == "fence":
            return [first, *self._fence(piece), *rest]
        if piece.kind != "slashes":
            return piece.lines
        name, margin = piece.name.lower(), rf" {{0,{piece.margin}}}"
        if name not in self._page.grammar.slashed or ("///", name) in self._page.taken:
            return [*self._prose([first]), *self._within(piece.inner, margin), *rest]
        if name != "gaps":
            inner = [line.dedented(piece.margin) for line in piece.inner]
            refuse_gaps(self._page, inner, f"a `{name}`", self._depth)
        return [first, *piece.inner, *rest]

    def _within(self, lines: list[Line], margin: str) -> list[Line]:
        bare = [Line(number, re.sub(f"^{margin}", "", text)) for number, text in lines]
        return [
            Line(line.number, line.text.removesuffix(before.text) + after.text)
            for line, before, after in zip(lines, bare, self.lines(bare), strict=True)
        ]

    def _fence(self, piece: Piece) -> list[Line]:
        page, name = self._page, piece.name.lower()
        if name in ("python", "py", "python3"):
            name = " ".join(["python", *piece.rest.lower().split()[:1]])
        if name not in page.grammar.fenced and ("```", piece.name) not in page.taken:
            return self._listing(piece.inner)
        for line in piece.inner if name.startswith("python") else ():
            for start, end, _ in brackets.pairs(line.text):
                message = f"`{line.text[start:end]}` is no gap in `{name}`, and shows as it is"
                fix = "if it is meant for one, use a plain listing"
                page.suspect(Slip(f"{message}; {fix}", Odds.POSSIBLE), line.number)
        return piece.inner

    def _listing(self, lines: list[Line]) -> list[Line]:
        if not lines:
            return []
        text, first = "\n".join(texts(lines)), lines[0].number
        text = self._replace(text, lines, [(pair, True) for pair in brackets.pairs(text)], False)
        _refuse_halves(text, lines, brackets.halves(text, strict=False))
        return self._keep(Line(first, _unescaped(text)), lines)

    def _prose(self, lines: list[Line]) -> list[Line]:
        text = "\n".join(texts(lines))
        if not re.search(r"\[ *\[|\]\]", text):
            return lines
        code = _scan(self._page, text, maths=False)[0].code
        found = [(pair, False) for pair in brackets.pairs(blanked(text, code))]
        for start, end in code:
            inner = () if text.startswith("<!--", start) else brackets.pairs(text[start:end])
            found += ((brackets.Pair(start + a, start + b, x), True) for a, b, x in inner)
        text = self._replace(text, lines, sorted(found), bool(TABLE_RULE.search(text)))
        return self._keep(Line(lines[0].number, self._settle(text, lines)), lines)

    def _replace(
        self, text: str, lines: list[Line], found: list[tuple[brackets.Pair, bool]], in_table: bool
    ) -> str:
        """`found` also says of each pair whether it is in code."""
        pieces: list[str] = []
        done = 0
        for (start, end, is_escaped), in_code in found:
            inside = text[start + 2 : end - 2]
            if start < done or is_escaped or (in_code and not inside):  # `[[]]` is Python.
                continue
            line = _line_at(text, start, lines)
            if len(self.gaps) == MOST_GAPS:
                raise Mistake(f"the text has more than {MOST_GAPS} gaps; split it in two", line)
            answers = brackets.alternatives(inside, in_table=in_table)
            _check_answers(answers, line)
            joins = text.endswith(_OPENERS, 0, start), text.startswith(_CLOSERS, end)
            self.gaps.append(Gap(len(self.gaps), line, answers, in_code, joins))
            before = text[done:start]
            apart = JOINER * bool(not in_code and _ENDS_EQUATION.search(before[-200:]))
            pieces += before, apart, self.gaps[-1].stand_in
            done = end
        return "".join([*pieces, text[done:]])

    def _settle(self, text: str, lines: list[Line]) -> str:
        """Only with its gaps out of the way can a paragraph's formulas be told from its prices."""
        scanner, formulas = _scan(self._page, text, maths=True)
        code = [each for each in scanner.code if not text.startswith("<!--", each[0])]
        prose = blanked(text, [*scanner.code, *formulas])
        _refuse_halves(text, lines, brackets.halves(prose, strict=True))
        for start, end in [*code, *formulas]:
            if text[start:end].strip("` ") not in ("[[", "]]"):
                halves = brackets.halves(text[start:end], strict=False)
                _refuse_halves(text, lines, (start + at for at in halves))
        for start, end in [
            *scanner.addresses,
            *(link.span() for link in _NO_PLACE.finditer(prose)),
        ]:
            if hidden := STAND_IN.search(prose, start, end):
                message = "a gap cannot stand in a link, a picture, a tag or a footnote"
                raise Mistake(f"{message}; move it out", _line_at(text, hidden.start(), lines))
        for start, end in sorted([*code, *formulas], reverse=True):
            settle = self._formula if (start, end) in formulas else _unescaped
            text = text[:start] + settle(text[start:end]) + text[end:]
        return text

    def _formula(self, tex: str) -> str:
        def as_text(found: re.Match[str]) -> str:
            gap = next((each for each in self.gaps if each.stand_in == found[0]), None)
            if not gap:
                return found[0]
            fix = "end the formula before the gap, and start another after it"
            if self._page.leave_maths:
                message = "a gap can stand in a formula only if riddlebook typesets it"
                raise Mistake(f"{message}; {fix}", gap.line)
            if re.search(r"\\(?:eq)?ref\b", tex):
                raise Mistake(f"a formula cannot hold both a gap and a `\\ref`; {fix}", gap.line)
            gap.in_maths, gap.joins = True, (False, False)
            return rf"{{\text{{{gap.stand_in}}}}}"

        return STAND_IN.sub(as_text, tex)

    def _keep(self, paragraph: Line, lines: list[Line]) -> list[Line]:
        if STAND_IN.search(paragraph.text):
            self.paragraphs.append(paragraph)
        done = zip(lines, paragraph.text.split("\n"), strict=True)
        return [Line(line.number, text) for line, text in done]


def _is_indented_code(piece: Piece) -> bool:
    return piece.kind == "verbatim" and len(piece.lines) == 1


def _scan(page: Page, text: str, *, maths: bool) -> tuple[Scanner, set[tuple[int, int]]]:
    """The scanner once it has finished, and where the formulas are."""
    scanner = Scanner(text, page.names.is_module, maths, page.brackets_maths)
    spans = (span for span in scanner.spans() if span.is_formula)
    return scanner, {(span.start, span.end) for span in spans}


def _unescaped(code: str) -> str:
    r"""Markdown leaves a backslash in code, so that of `\[[` is dropped here."""
    for start, _, is_escaped in reversed([*brackets.pairs(code)]):
        code = code[: start - 1] + code[start:] if is_escaped else code
    return code


def _line_at(text: str, at: int, lines: list[Line]) -> int:
    return lines[text.count("\n", 0, at)].number


def _check_answers(answers: list[str], line: int) -> None:
    if answers == [""]:
        raise Mistake("this gap is empty; put its answer between the brackets", line)
    if not all(answers):
        fix = "remove the spare `|`, or put an answer that holds a bar in backticks"
        raise Mistake(f"one of this gap's answers is empty; {fix}", line)
    if any(next(brackets.pairs(each), None) for each in answers if not each.startswith("`")):
        raise Mistake("this gap has another inside it; close it with `]]` first", line)


def _refuse_halves(text: str, lines: list[Line], places: Iterable[int]) -> None:
    for at in places:
        if text[at] == "[":
            message = "this `[[` is not closed as a gap; end it with `]]` on the same line"
        else:
            message = "this `]]` closes no gap; start it with `[[` on the same line"
        raise Mistake(
            f"{message}, or put a backslash before it to show it", _line_at(text, at, lines)
        )


def _end_of_text(lines: list[Line], last_gap: int) -> int:
    """After the paragraph with the last gap, and after the rest of any list or `<div>` it is in."""
    end = wrappers = 0
    in_list = False
    for piece in split(lines):
        first = piece.lines[0]
        if first.bare:
            goes_on = first.indent or wrappers > 0 or (in_list and _ITEM.match(first.bare))
            if first.number > last_gap and not goes_on:
                break
            if not first.indent:
                in_list = bool(_ITEM.match(first.bare))
        if piece.kind == "prose":
            tags = _WRAPPER.findall(re.sub("`[^`]*`", "", "\n".join(texts(piece.lines))))
            wrappers += sum(-1 if slash else 1 for slash in tags)
        end += len(piece.lines) + len(piece.inner)
    return end
