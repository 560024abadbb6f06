"""A stock game with an option and some words added."""

from dataclasses import dataclass, replace

import riddlebook.parts
from riddlebook.games import hot_cold

deal, start, update = hot_cold.deal, hot_cold.start, hot_cold.update


@dataclass(frozen=True)
class Options(hot_cold.Options):
    cheer: str = "Go on!"


def view(state, draft):
    plain = hot_cold.view(state, draft)
    entry = riddlebook.parts.number_entry(low=1, high=state.options.high, label="Try", submit="Go")
    return replace(plain, say=f"{state.options.cheer} {plain.say}", controls=entry)
