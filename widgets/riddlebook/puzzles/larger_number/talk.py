"""The rules of the talk between Martina and Olivia, and what each statement gives away.

Every strategy here comes down to a cut: the speaker claims the larger number when her own
reaches the cut. So what both know is always a box in the unit square.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple, get_args

Player = Literal["martina", "olivia"]
Ending = Literal["either", "olivia", "martina"]
Strategy = Literal["truthful", "ladder", "spelt", "step"]

PLAYERS: tuple[Player, ...] = get_args(Player)
ENDINGS: tuple[Ending, ...] = get_args(Ending)
STRATEGIES: tuple[Strategy, ...] = get_args(Strategy)

# The exact odds take a few seconds at this size, and grow as its square.
MOST_BINS = 1000

ZERO, ONE = Fraction(0), Fraction(1)


def other(player: Player) -> Player:
    return "olivia" if player == "martina" else "martina"


def speaker_after(statements: int) -> Player:
    return PLAYERS[statements % 2]


@dataclass(frozen=True)
class Rules:
    """How both players speak, and whose agreement ends the talk. Only the ladder has `bins`."""

    strategy: Strategy = "truthful"
    ending: Ending = "either"
    bins: int = 10

    def __post_init__(self) -> None:
        for name, known in (("strategy", STRATEGIES), ("ending", ENDINGS)):
            if (given := getattr(self, name)) not in known:
                raise ValueError(f"`{name}` is {given!r}; use one of {', '.join(known)}")
        if self.strategy == "spelt" and self.ending != "olivia":
            raise ValueError("spelt digits work only when Olivia ends; set `ending` to olivia")
        if type(self.bins) is not int or not 1 <= self.bins <= MOST_BINS:
            raise ValueError(f"`bins` is {self.bins!r}; give a whole number from 1 to {MOST_BINS}")

    def ends(self, speaker: Player, named: Player, heard: Player | None) -> bool:
        """Whether the talk is over once `speaker` answers `heard` by naming `named`."""
        return named == heard and self.ending in ("either", speaker)


class Span(NamedTuple):
    """The numbers from `low` up to, but not including, `high`."""

    low: Fraction
    high: Fraction

    @property
    def width(self) -> Fraction:
        return self.high - self.low

    @property
    def middle(self) -> Fraction:
        return (self.low + self.high) / 2


class Box(NamedTuple):
    """What both players know of the two numbers."""

    martina: Span
    olivia: Span

    def of(self, player: Player) -> Span:
        return self.martina if player == "martina" else self.olivia

    @property
    def area(self) -> Fraction:
        return self.martina.width * self.olivia.width

    def area_won_by(self, player: Player) -> Fraction:
        """The area of the part in which `player` holds the larger number."""
        (a, b), (c, d) = self.of(player), self.of(other(player))

        def triangle(side: Fraction) -> Fraction:
            return max(side, ZERO) ** 2 / 2

        # Each corner spans a triangle with the diagonal; the box is their signed sum.
        return triangle(b - c) - triangle(a - c) - triangle(b - d) + triangle(a - d)


SQUARE = Box(Span(ZERO, ONE), Span(ZERO, ONE))


class Talk(NamedTuple):
    """`said` holds whom each statement named. `boxes` holds the square, then what each left."""

    rules: Rules
    said: tuple[Player, ...] = ()
    boxes: tuple[Box, ...] = (SQUARE,)

    @property
    def speaker(self) -> Player:
        """Whose turn it is."""
        return speaker_after(len(self.said))

    @property
    def box(self) -> Box:
        return self.boxes[-1]

    @property
    def verdict(self) -> Player | None:
        """Whom they settled on, or `None` while the talk goes on."""
        if len(self.said) < 2:
            return None
        heard, named = self.said[-2:]
        return named if self.rules.ends(other(self.speaker), named, heard) else None

    @property
    def cut(self) -> Fraction:
        """The least number with which the speaker now claims the larger one."""
        strategy, speaker = self.rules.strategy, self.speaker
        if strategy == "truthful":
            return self.box.of(other(speaker)).middle
        if strategy == "ladder":
            return self._rung()
        if strategy == "spelt" and speaker == "olivia":
            # She agrees only with what she was sure of before this digit.
            known = self.boxes[-2].martina
            return known.low if self.said[-1] == "martina" else known.high
        return self.box.of(speaker).middle  # Her next binary digit.

    def statement(self, number: Fraction) -> Player:
        """Whom the speaker names when she holds `number`."""
        return self.speaker if number >= self.cut else other(self.speaker)

    def after(self, named: Player) -> "Talk":
        """The talk one statement on. One that the strategy rules out gives nothing away."""
        span, box = self._span_left(named), self.box
        if span.low < span.high:
            box = Box(span, box.olivia) if self.speaker == "martina" else Box(box.martina, span)
        return Talk(self.rules, (*self.said, named), (*self.boxes, box))

    def replies(self) -> list["Talk"]:
        """The talks, one statement on, that the strategy can lead to."""
        return [self.after(named) for named in PLAYERS if self._span_left(named).width > 0]

    def _span_left(self, named: Player) -> Span:
        low, high = self.box.of(self.speaker)
        if named == self.speaker:
            return Span(max(low, self.cut), high)
        return Span(low, min(high, self.cut))

    def _rung(self) -> Fraction:
        for turn, named in enumerate(self.said):
            if named != speaker_after(turn):
                # A concession stands. Otherwise both could say "yours" for ever.
                return ZERO if named == self.speaker else ONE
        return min(ONE, Fraction(len(self.said) // 2 + 1, self.rules.bins))


def talk_between(martina: Fraction, olivia: Fraction, rules: Rules, most: int = 100) -> Talk:
    """The whole talk about two numbers. It breaks off, unsettled, after `most` statements.

    A code needs that limit when the numbers tie or their digits run out.
    """
    for number in (martina, olivia):
        if not 0 <= number < 1:
            raise ValueError(f"a number is {number}; give one that is at least 0 and below 1")
    talk = Talk(rules)
    while talk.verdict is None and len(talk.said) < most:
        talk = talk.after(talk.statement(martina if talk.speaker == "martina" else olivia))
    return talk


def finished_talks(rules: Rules, most: int) -> Iterator[Talk]:
    """Every talk that settles within `most` statements, shortest first. Their boxes are tiles."""
    unsettled = [Talk(rules)]
    for _ in range(most):
        replies = [reply for talk in unsettled for reply in talk.replies()]
        yield from (talk for talk in replies if talk.verdict)
        unsettled = [talk for talk in replies if not talk.verdict]
