"""A stock game under another name."""

from riddlebook.games.trench_coat import (
    Options,
    challenge,
    deal,
    deals,
    hint,
    start,
    tally,
    update,
    view,
)

__all__ = ["Options", "challenge", "deal", "deals", "hint", "start", "tally", "update", "view"]
