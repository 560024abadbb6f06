"""Finds the `<spoiler>` tags in a paragraph. They mark words that a handout leaves out."""

import re
from collections.abc import Iterator

from mkdocs_riddlebook._mistakes import Mistake, Odds, Slip
from mkdocs_riddlebook._reading.page import Page
from mkdocs_riddlebook._reading.spans import Scanner, blanked
from riddlebook._inner import nearest

TAG = re.compile(r"<(?P<slash>/?) {0,9}spoiler(?![\w-])(?P<rest>[^<>]{0,99})>", re.IGNORECASE)
USE_A_BLOCK = "put whole paragraphs between `/// spoiler` and `///`"
_LOOKALIKE = re.compile(r"<(?P<tag>[Ss][A-Za-z]{4,8})>|\[(?i:spoiler)\](?=.{0,999}\[/)")

Tag = re.Match[str]


def pairs(page: Page, text: str, line: int) -> Iterator[tuple[Tag, Tag, int]]:
    """Each spoiler's tags, and the line of the first. Raises if they do not pair up."""
    if not (TAG.search(text) or _LOOKALIKE.search(text)):
        return
    prose, formulas = _sort(page, text)
    _suspect_lookalikes(page, prose, line)
    opener, opened_at, at = None, line, 0
    for tag in TAG.finditer(prose):
        line, at = line + text.count("\n", at, tag.start()), tag.start()
        if any(at in formula for formula in formulas):
            fix = "put the tags around the whole formula, outside its dollars"
            raise Mistake(f"`{tag[0]}` is inside a formula; {fix}", line)
        if tag["rest"].strip():
            raise Mistake(f"`{tag[0]}` has more than its name; write `<spoiler>…</spoiler>`", line)
        if not tag["slash"]:
            if opener:
                fix = "end the first with `</spoiler>`"
                raise Mistake(f"`<spoiler>` opens inside another spoiler; {fix}", line)
            opener, opened_at = tag, line
        elif not opener:
            fix = f"open it with `<spoiler>` in the same paragraph, or {USE_A_BLOCK}"
            raise Mistake(f"`</spoiler>` closes nothing; {fix}", line)
        elif not text[opener.end() : at].strip():
            raise Mistake("the spoiler is empty; put the words between its tags", line)
        else:
            yield opener, tag, opened_at
            opener = None
    if opener:
        fix = f"end it with `</spoiler>` in the same paragraph, or {USE_A_BLOCK}"
        raise Mistake(f"`<spoiler>` is never closed; {fix}", opened_at)


def unmarked(page: Page, text: str) -> str:
    """Less its tags, so that marking a question's words keeps the work that readers have saved."""
    if TAG.search(text):
        for tag in reversed([*TAG.finditer(_sort(page, text)[0])]):
            text = text[: tag.start()] + text[tag.end() :]
    return text


def out_of_place(where: str) -> Mistake:
    return Mistake(f"`<spoiler>` cannot be in {where}, which is plain text; reword it")


def _sort(page: Page, text: str) -> tuple[str, list[range]]:
    """`text` less its code, and where its formulas are."""
    scanner = Scanner(text, page.names.is_module, True, page.brackets_maths)
    maths = [range(s.start, s.end) for s in scanner.spans() if s.is_formula]
    return blanked(text, scanner.code), maths


def _suspect_lookalikes(page: Page, prose: str, line: int) -> None:
    at = 0
    for found in _LOOKALIKE.finditer(prose):
        name = (found["tag"] or "").lower()
        if not name or (name != "spoiler" and nearest(name, ["spoiler"], 0.8)):
            line, at = line + prose.count("\n", at, found.start()), found.start()
            message = (
                f"`{found[0]}` would leave its words on a handout; write `<spoiler>…</spoiler>`"
            )
            page.suspect(Slip(message, Odds.LIKELY), line)
