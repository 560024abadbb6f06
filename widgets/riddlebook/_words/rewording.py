"""Puts the numbers that a reader typed into English, for an author's code that asks for them.

A move is saved as it is reworded, so it means the same whatever language it is replayed in. Text
that the code never reads as a number stays as it was typed. An English page never loads this.
"""

import re
from collections.abc import Callable, Container
from typing import TypeVar

from riddlebook._model import Refused
from riddlebook._words.local_numerals import read_local
from riddlebook._words.locale import ENGLISH, current, text
from riddlebook._words.whole_numbers import listener, whole_in

Result = TypeVar("Result")
_GOES_ON = r"[.,]?\d"


class _Reworded(BaseException):
    """Not an `Exception`, so that the author's code lets it through."""


def in_english(
    use: Callable[[str], Result], entry: str, start: int = 0, fixed: Container[int] = ()
) -> Result:
    """Calls `use` with `entry`, and afresh whenever a number in that has had to be reworded.

    It was typed from `start` on, apart from its `fixed` lines.
    """
    lines = entry[start:].split("\n") if fixed else [entry[start:]]

    def listen(typed: str, allowed: tuple[int, int] | None) -> None:
        if typed.isascii() and typed.isdigit():
            return
        for at, line in enumerate(lines):
            around = at not in fixed and _around(typed.strip(), line)
            if around and (english := _reworded(typed, allowed)):
                lines[at] = english.join(around)
                raise _Reworded

    token = listener.set(listen)
    try:
        while True:
            try:
                return use(entry[:start] + "\n".join(lines))
            except _Reworded:
                pass
    finally:
        listener.reset(token)


def _around(number: str, line: str) -> tuple[str, str] | None:
    """What lies either side of `number`, at the first place where it is not part of a longer one.

    No pattern is made of what was typed: a slice could compile only those that it had seen.
    """
    at = -1
    while (at := line.find(number, at + 1)) >= 0:
        before, after = line[:at], line[at + len(number) :]
        if not (re.match(_GOES_ON, before[::-1]) or re.match(_GOES_ON, after)):
            return before, after
    return None


def _reworded(typed: str, allowed: tuple[int, int] | None) -> str | None:
    """In a form that every language reads alike, if English would read `typed` otherwise."""
    own, english = current().read(typed), ENGLISH.read(typed)
    if not own or own.scaled or own.places is None:
        return None
    if allowed is None and own.places == 1 and english and english.decimal_comma:
        return None  # `5,0` may be a pair.
    whole = whole_in(own)
    if whole is None and allowed is not None:
        other = whole_in(read_local(typed, current().language, second=True))
        if other is None and own.value.denominator == 1:
            other = whole_in(english)  # Nobody writes 1 as `1,000`.
        if other is not None and allowed[0] <= other <= allowed[1]:
            raise Refused(text("parts.two_ways", number=other, digits=str(other)))
    if whole == whole_in(english) and (english or allowed is None):
        return None
    return ENGLISH.decimal(own.value, max(own.places, 4)) if whole is None else str(whole)
