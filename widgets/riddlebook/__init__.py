from riddlebook import gestures, parts
from riddlebook._explorer import explorer
from riddlebook._markup import Content, Element, tag
from riddlebook._model import Challenge, Outcome, Refused, Timer, View
from riddlebook._words.game_strings import strings_of
from riddlebook._words.locale import write_number
from riddlebook._words.whole_numbers import read_number, whole_number
from riddlebook.guessing import guessing_game

__all__ = [
    "Challenge",
    "Content",
    "Element",
    "Outcome",
    "Refused",
    "Timer",
    "View",
    "explorer",
    "gestures",
    "guessing_game",
    "parts",
    "read_number",
    "strings_of",
    "tag",
    "whole_number",
    "write_number",
]


# Not in `__all__`, where `import *` would have it replace an author's own `show`.
def show(*things: object) -> None:
    """Put parts, tags or text in the output of a run block or an exercise."""
    from riddlebook import _show  # Not at the top, as no game needs it.

    _show.show(things)
