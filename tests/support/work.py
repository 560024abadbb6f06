"""Counts the work of reading a page, which unlike its seconds is the same on every run.

It sees lines of Python, the stretches that patterns search, and the slices and searches of a
scanner's text. It cannot see backtracking inside one match.
"""

import re
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from types import SimpleNamespace

import pytest

from mkdocs_riddlebook._reading.spans import Scanner

READERS = ("mkdocs_riddlebook._reading.", "mkdocs_riddlebook._rendering.")


@dataclass
class Work:
    lines: int = 0
    characters: int = 0


class Match:
    """One whose `re` is the counted pattern, as the code that asked for it expects."""

    def __init__(self, match, pattern):
        self._match, self.re = match, pattern

    def __getattr__(self, name):
        return getattr(self._match, name)

    def __getitem__(self, group):
        return self._match[group]


class Pattern:
    def __init__(self, pattern, work):
        self._pattern, self._work = pattern, work

    def __getattr__(self, name):
        """`sub`, `findall` and the like go through the whole text."""
        found = getattr(self._pattern, name)

        def whole(*arguments, **named):
            self._work.characters += len(arguments[name.startswith("sub")])
            return found(*arguments, **named)

        return whole if callable(found) else found

    def match(self, text, at=0, *end):
        match = self._pattern.match(text, at, *end)
        self._work.characters += match.end() - at if match else 1
        return match and Match(match, self)

    def search(self, text, at=0, *end):
        return next(self.finditer(text, at, *end), None)

    def finditer(self, text, at=0, end=sys.maxsize):
        for match in self._pattern.finditer(text, at, end):
            self._work.characters += match.end() - at
            at = match.end()
            yield match
        self._work.characters += min(end, len(text)) - at


def counted_re(work):
    def compile_(pattern, flags=0):
        return Pattern(re.compile(pattern, flags), work)

    def function(name):
        return lambda pattern, *rest, flags=0, **named: getattr(compile_(pattern, flags), name)(
            *rest, **named
        )

    names = ("match", "fullmatch", "search", "finditer", "findall", "split", "sub")
    return SimpleNamespace(**vars(re) | {"compile": compile_} | {n: function(n) for n in names})


def counted_text(text, work):
    class Text(str):
        def __getitem__(self, part):
            work.characters += len(found := text[part])
            return found

        def find(self, sought, at=0, end=sys.maxsize):
            found = text.find(sought, at, end)
            work.characters += (min(end, len(text)) if found < 0 else found) - at
            return found

        def rfind(self, sought, at=0, end=sys.maxsize):
            found = text.rfind(sought, at, end)
            work.characters += min(end, len(text)) - max(found, at)
            return found

    return Text(text)


@contextmanager
def counting(modules=READERS):
    work, start, tracer = Work(), Scanner.__init__, sys.gettrace()

    def count_line(*_):
        work.lines += 1
        return count_line

    def follow(frame, *_):
        return count_line if frame.f_globals.get("__name__", "").startswith(modules) else None

    def start_counted(scanner, text, *rest, **named):
        start(scanner, counted_text(text, work), *rest, **named)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Scanner, "__init__", start_counted)
        for module in [each for name, each in sys.modules.items() if name.startswith(READERS)]:
            for name, value in list(vars(module).items()):
                if isinstance(value, re.Pattern):
                    patch.setattr(module, name, Pattern(value, work))
                elif value is re:
                    patch.setattr(module, name, counted_re(work))
        sys.settrace(follow)
        try:
            yield work
        finally:
            sys.settrace(tracer)
