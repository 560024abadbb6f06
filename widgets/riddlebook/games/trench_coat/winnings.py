"""Sums of money, as the trench coat and its explorer show them."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from riddlebook import Content, tag

CURRENCY = "$"


class Purse(NamedTuple):
    """Whose winnings these are, their size, how that is written, and a line of detail."""

    owner: str
    size: int | Fraction
    written: str
    detail: str


def dollars(amount: int) -> str:
    return f"{CURRENCY}{amount:,}"


def money(amount: Fraction) -> str:
    """To the cent, rounded half up. A float would turn 380.695 into 380.69."""
    whole, cents = divmod((200 * amount + 1) // 2, 100)
    return f"{dollars(whole)}.{cents:02}"


def compare(heading: str, purses: Sequence[Purse]) -> Content:
    """One labelled bar for each purse, to the scale of the fullest."""
    fullest = max(purse.size for purse in purses) or 1

    def row(purse: Purse) -> Content:
        track = tag("rect", width="100%", height=10, rx=5)
        bar = tag("rect", width=f"{float(100 * purse.size / fullest):.1f}%", height=10, rx=5)
        return tag(
            "div",
            tag("dt", purse.owner),
            tag("dd", purse.written, class_="rb-coat-sum"),
            tag("dd", tag("svg", track, bar, height=10, aria_hidden=True), purse.detail),
        )

    return tag("div", tag("p", heading), tag("dl", map(row, purses)), class_="rb-coat-purses")
