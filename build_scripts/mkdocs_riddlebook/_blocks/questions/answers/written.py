"""Reads `answer`, `also` and `slips` as a teacher means them.

They look like YAML, but YAML would misread much that an answer or its feedback may hold: `[0, 1)`,
`*`, `#1`, `'tis`, a second colon, or `"$\\frac12$"`. So only lists and quotes are special here.
"""

import re
from typing import NamedTuple, TypeAlias

from mkdocs_riddlebook._blocks.questions.answers.member import Given
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading import literals
from mkdocs_riddlebook._reading.page import Page
from mkdocs_riddlebook._reading.structure import Line, dedent

MOST_CHARACTERS = 5000
Listed: TypeAlias = Given | list["Listed"]

# A word processor curls quotes, and a teacher of computing reaches for backticks.
_OTHER_QUOTES = r"“[^“”]*+”|‘(?:[^‘’]|’(?=\w))*+’|`[^`]++`"
_QUOTED = rf"""'(?:[^']|'')*+'|"(?:[^"\\]|\\.)*+"|{_OTHER_QUOTES}"""
_IN_LIST = rf"(?<![^\s\[,])(?:{_QUOTED})"  # The apostrophe in `John's` opens nothing.
_COMMENT = re.compile(r"(?:^| )#(?:$| (?!\d)).*")
# YAML's ways to name a type or a value, which are of no use here.
_TAG = re.compile(r"^(?:!!(?:str|int|float) +|&\w+ +(?=[-\d.]+$))")
_FOLDED = re.compile(r"[|>][-+]?")
_ITEM = re.compile(r"[-*+] +(?=\S)")
_SLIP = re.compile(rf"(?P<wrong>(?:{_QUOTED})(?= *:)|.+?) *:(?: +(?P<feedback>.*)|$)")
_PLAINLY_A_SLIP = re.compile(r"(?:[-\d./]+|\{\{[^{}]*\}\}|\w+(?:\.\w+)+): ")
_THOUSANDS = re.compile(r"(?<![\d.])\d{1,3}(?:,\d{3})+(?!\d)")


class KnownSlip(NamedTuple):
    wrong: Listed
    feedback: list[Line]


def answers(setting: str, lines: list[Line], page: Page | None = None) -> Listed:
    """`lines` are the setting's value. The first is what follows the colon.

    How a list is parted depends on the language of `page`.
    """
    first, *rest = lines
    head = _uncommented(_TAG.sub("", first.bare))
    rest = [line for line in rest if line.bare[:1] not in "#"]
    is_column = len(rest) > 1 and rest[0].bare[0] not in "['\""
    if not head and rest and (is_column or _ITEM.match(rest[0].bare)):
        return _dashed(setting, rest, page)
    if rest and _FOLDED.fullmatch(head):
        return Given(setting, " ".join(line.bare for line in rest), first.number, quoted=True)
    text = " ".join([head, *(_uncommented(line.bare) for line in rest)])
    return _value(setting, text.strip(), first.number, page)


def slips(lines: list[Line], page: Page | None = None) -> list[KnownSlip]:
    first, *rest = lines
    head = _joined(_uncommented(first.bare), rest)
    if _uncommented(first.bare):
        is_braced = re.fullmatch(r"\{(?!\{)(.*)\}", head)
        rest = _in_braces(is_braced[1], first.number) if is_braced else []
    # Further in, a `#` is the feedback's own: a heading, or a comment in its code.
    outermost = min((line.indent for line in rest if line.bare), default=0)
    rest = [line for line in rest if line.indent > outermost or not line.bare.startswith("# ")]
    if not any(line.bare for line in rest):
        fix = (
            "under `slips:`, and indented further, give each its own line: `wrong answer: feedback`"
        )
        raise Mistake(f"`slips` lists no wrong answers; {fix}", first.number)
    margin, entries = next(line.indent for line in rest if line.bare), list[list[Line]]()
    for line in rest:
        # One space out of line is carelessness. Feedback that runs on is indented more.
        if line.bare and line.indent <= margin + 1 and (not entries or _starts_slip(line, margin)):
            entries.append([line])
        elif entries:
            entries[-1].append(line)
    return [_slip(entry, page) for entry in entries]


def _in_braces(text: str, line: int) -> list[Line]:
    entries = _split(text)
    for entry in entries:
        _check_length("slips", entry, line)
        if len(entries) > 1 and entry and ":" not in entry:
            fix = "put a wrong answer or feedback that holds a comma in quotes, or give each slip"
            raise Mistake(f"a comma has cut `{entry}` off its slip; {fix} its own line", line)
    return [Line(line, entry) for entry in entries]


def _starts_slip(line: Line, margin: int) -> bool:
    return line.indent <= margin or bool(_SLIP.fullmatch(line.bare[:MOST_CHARACTERS]))


def _slip(lines: list[Line], page: Page | None) -> KnownSlip:
    first, *rest = lines
    _check_length("slips", first.bare, first.number)
    entry = _SLIP.fullmatch(first.bare.removeprefix("- ").lstrip())
    if not entry:
        fix = (
            "write `wrong answer: feedback`, or indent it further if it goes on from the line above"
        )
        raise Mistake(f"this line of `slips` has no colon and space; {fix}", first.number)
    head, wrong = entry["feedback"] or "", entry["wrong"]
    if _FOLDED.fullmatch(head):
        head = ""
    elif (whole := _joined(head, rest)).startswith(("'", '"')) and (inner := _unquoted(whole)):
        head, rest = inner, []
    if head.endswith((".", "!", "?")) and rest and _PLAINLY_A_SLIP.match(rest[0].bare):
        message = "this slip would become part of another's feedback; line it up with the one above"
        raise Mistake(message, rest[0].number)
    feedback = [Line(first.number, head)] * bool(head) + dedent(rest)
    if not any(line.bare for line in feedback):
        message = f"the slip `{wrong}` has no feedback; write it after the colon"
        raise Mistake(message, first.number)
    return KnownSlip(_value("slips", wrong, first.number, page), feedback)


def _joined(head: str, rest: list[Line]) -> str:
    return " ".join([head, *(line.bare for line in rest)]).strip()


def _dashed(setting: str, lines: list[Line], page: Page | None) -> list[Listed]:
    items = []
    for line in lines:
        if not (dash := _ITEM.match(line.bare)):
            message = f"this line of `{setting}` is no entry of its list; start it with `- `"
            raise Mistake(message, line.number)
        text = _uncommented(line.bare[dash.end() :])
        if line.indent > lines[0].indent + 1:
            fix = "line up its entries, and write an inner list as `- [2, 3]`"
            raise Mistake(f"the list in `{setting}` is uneven; {fix}", line.number)
        items.append(_value(setting, text, line.number, page))
    return items


def _value(setting: str, text: str, line: int, page: Page | None, depth: int = 0) -> Listed:
    _check_length(setting, text, line)
    if re.fullmatch(r"""|""|''|“”|‘’|\[ *\]""", text):
        raise Mistake(f"`{setting}` has an empty answer; fill it in, or remove it", line)
    if (inner := _unquoted(text)) is not None:
        return Given(setting, inner.strip(), line, quoted=True)
    if re.fullmatch(r"\[[^\[\])]+", text):
        fix = "end it with `]`, or put it in quotes if it is no list"
        raise Mistake(f"the list in `{setting}` is never closed; {fix}", line)
    if not (text[0] == "[" and text[-1] == "]" and _is_balanced(text[1:-1])) or depth > 2:
        return Given(setting, text, line)
    has_decimal_comma = bool(page and page.locale.language.has_decimal_comma)
    if has_decimal_comma and _is_parted_by_semicolons(text[1:-1]):
        items = [_value(setting, item, line, page, depth + 1) for item in _split(text[1:-1], ";")]
        return [e._replace(commas_are_decimal=True) if isinstance(e, Given) else e for e in items]
    unquoted = re.sub(_IN_LIST, "", text[1:-1])
    if has_decimal_comma:
        unquoted = re.sub(r"\[[^\[\]]*\]", "", unquoted)  # An inner list may have semicolons.
    if grouped := _THOUSANDS.search(unquoted):
        one, several = grouped[0].replace(",", ""), grouped[0].replace(",", ", ")
        fix = f"write `{one}` for one number, or `{several}` for several"
        fix += ", or part the list with `;` if it is a decimal" * has_decimal_comma
        raise Mistake(f"`{grouped[0]}` in a list could be read in two ways; {fix}", line)
    if page:
        outside_brackets = re.sub(r"\([^()]*\)|\{[^{}]*\}", "…", unquoted)
        literals.note_commas(page, outside_brackets, line, takes_semicolons=True)
    return [_value(setting, item, line, page, depth + 1) for item in _split(text[1:-1])]


def _is_parted_by_semicolons(items: str) -> bool:
    """Not if it is parted by commas, or only ends in one, as lines of a program may."""
    pointed = re.sub(r"(?<=\d),(?=\d)", ".", items)
    has_several = len(_split(items, ";")) > 1 or (pointed != items and items.rstrip()[-1] == ";")
    return has_several and len(_split(pointed)) == 1


def _check_length(setting: str, text: str, line: int) -> None:
    if len(text) > MOST_CHARACTERS:
        message = f"`{setting}` is over {MOST_CHARACTERS:,} characters long here; shorten it"
        raise Mistake(message, line)


def _uncommented(text: str) -> str:
    """Without a `# comment`. `#1` and `C#` are no comments."""
    if closed := re.fullmatch(rf"({_QUOTED}|\[(?>{_IN_LIST}|.)*?\])(?: +#.*)?", text):
        return closed[1]
    return _COMMENT.sub("", text).strip()


def _unquoted(text: str) -> str | None:
    """Backslashes stay, since they are TeX's, unless they are doubled as YAML would have them."""
    if not re.fullmatch(_QUOTED, text):
        return None
    if text[0] == "'":
        return text[1:-1].replace("''", "'")
    if text[0] != '"':
        return text[1:-1]
    return re.sub(r'\\(\\(?=[A-Za-z])|")', r"\1", text[1:-1])


def _is_balanced(text: str) -> bool:
    """Whether no `]` in it closes a bracket before it, as in `[a][b]`."""
    depth = 0
    for bracket in re.findall(r"[\[\]]", re.sub(_IN_LIST, "", text)):
        depth += 1 if bracket == "[" else -1
        if depth < 0:
            return False
    return True


def _split(text: str, mark: str = ",") -> list[str]:
    """At each `mark` that is outside brackets and quotes."""
    items, depth = [""], 0
    for token in re.findall(rf"{_IN_LIST}|.", text):
        depth += (token in ("(", "[", "{")) - (depth > 0 and token in (")", "]", "}"))
        if token == mark and not depth:
            items.append("")
        else:
            items[-1] += token
    items = [item.strip() for item in items]
    return items[:-1] if len(items) > 1 and not items[-1] else items
