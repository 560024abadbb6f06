"""Tells the reader about a run that she did not see."""

import ast
from collections.abc import Sequence
from importlib import import_module
from itertools import zip_longest

from riddlebook._markup import Content, Element, tag
from riddlebook._sandbox.checks.take import Piece, Take
from riddlebook._sandbox.program import shortened
from riddlebook._words.locale import text

FIRST_LINES, LAST_LINES = 12, 24
MOST_LISTED = 12


def plain_fault(take: Take) -> str:
    """What is wrong with the run, whatever the check was looking for."""
    if take.unread and not take.prompts:
        return text("checks.never_asked")
    return take.verdict.say if take.verdict and not take.verdict.same else ""


def mismatch(operator: ast.cmpop, wanted: str, found: str) -> str:
    """Why `wanted in found` or the like is false, if there are plain words for that."""
    match operator:
        case ast.NotIn():
            return text("checks.unwanted", words=shortened(wanted.strip()))
        case ast.In() | ast.Eq() if not found:
            return text("checks.silent")
        case ast.In():
            said = text("checks.missing", words=shortened(wanted.strip()))
            is_near = _squeezed(wanted) in _squeezed(found)
        case ast.Eq():
            said, is_near = _difference(wanted, found), _squeezed(wanted) == _squeezed(found)
        case _:
            return ""
    return f"{said} {text('checks.nearly')}" if said and is_near else said


def cause(take: Take) -> str:
    """The input that came just before an error."""
    if not take.typed:
        return ""
    line = shortened(take.typed[-1])
    return text("checks.last_typed", line=line) if line else text("checks.last_empty")


def account(take: Take) -> str:
    """As HTML."""
    called = tag("p", text("checks.called", call=take.call), class_="rb-label")
    unlike = take.verdict and not take.verdict.same and take.verdict.picture
    start = "".join(str(each) for each in (take.call and called, _terminal(take)) if each)
    return start + (unlike or drawing(take))


def drawing(take: Take) -> str:
    if not (take.console.sketch and take.console.sketch.marks):
        return ""
    return str(import_module("riddlebook._sandbox.checks.sketching").still(take) or "")


def listed(lines: Sequence[str]) -> str:
    quoted = [text("checks.line", line=shortened(line)) for line in lines[:MOST_LISTED]]
    return ", ".join(quoted + ["…"] * (len(lines) > MOST_LISTED))


def _difference(wanted: str, found: str) -> str:
    for right, hers in zip_longest(wanted.splitlines(), found.splitlines()):
        if right is None:
            return text("checks.too_long", found=shortened(hers))
        if hers is None:
            return text("checks.too_short", wanted=shortened(right))
        if right != hers:
            return text("checks.differs", wanted=shortened(right), found=shortened(hers))
    return ""


def _squeezed(words: str) -> str:
    return "".join(words.casefold().split())


def _terminal(take: Take) -> Element | None:
    typed, unread = take.typed, [] if take.error else take.unread
    if not (take.transcript.strip() or typed or unread):
        return None
    label = text("checks.typing", lines=listed(typed)) if typed else text("checks.untyped")
    screen = tag(
        "pre", *_screen(take.pieces), class_="rb-output", role="group", tabindex=0, aria_label=label
    )
    return tag(
        "div",
        tag("p", label, class_="rb-label"),
        screen if take.transcript.strip() else None,
        tag("p", text("checks.unread", lines=listed(unread)), class_="rb-about")
        if unread
        else None,
        class_="rb-take",
    )


def _screen(pieces: Sequence[Piece]) -> list[Content]:
    """A long one keeps its start and its end."""
    lines: list[list[Content]] = [[]]
    for piece in pieces:
        if piece.is_typed:
            lines[-1].append(tag("kbd", piece.text, class_="rb-typed"))
            continue
        first, *rest = piece.text.split("\n")
        lines[-1].append(first)
        lines += ([each] for each in rest)
    while len(lines) > 1 and not any(lines[-1]):
        lines.pop()
    if (n := len(lines) - FIRST_LINES - LAST_LINES) > 1:
        lines[FIRST_LINES:-LAST_LINES] = [[tag("em", text("checks.left_out", n=n))]]
    return [each for line in lines for each in (*line, "\n")][:-1]
