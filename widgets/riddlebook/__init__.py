"""The widget model: what a game needs to describe itself.

This package runs at build time and in the reader's browser, so it imports the standard
library alone.
"""

from riddlebook import parts
from riddlebook._markup import Content, Element, tag
from riddlebook._model import Challenge, Refused, Timer, View
from riddlebook._words.whole_numbers import read_number
from riddlebook.guessing import guessing_game

__all__ = [
    "Challenge",
    "Content",
    "Element",
    "Refused",
    "Timer",
    "View",
    "guessing_game",
    "parts",
    "read_number",
    "tag",
]
