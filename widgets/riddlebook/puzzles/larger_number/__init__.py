"""Whose number is larger? Two players, two secret numbers, and talk that only names a player."""

from riddlebook.puzzles.larger_number.exact import Odds, odds
from riddlebook.puzzles.larger_number.talk import (
    Box,
    Rules,
    Span,
    Talk,
    finished_talks,
    talk_between,
)

__all__ = ["Box", "Odds", "Rules", "Span", "Talk", "finished_talks", "odds", "talk_between"]
