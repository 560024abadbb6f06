"""How often Martina and Olivia settle on the right player, exactly."""

from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple, TypeVar

from riddlebook.puzzles.larger_number.talk import (
    ONE,
    PLAYERS,
    ZERO,
    Box,
    Player,
    Rules,
    Span,
    Talk,
    finished_talks,
    other,
)

Position = TypeVar("Position", bound=Hashable)


class Odds(NamedTuple):
    """The chance of settling on the right player, and the mean number of statements."""

    right: Fraction
    statements: Fraction


class _End(NamedTuple):
    """The end of a talk, with the chance that its verdict is right."""

    right: Fraction


# One way on from a position: its chance, the statements that it takes, and where it leads.
Branch = tuple[Fraction, int, Position | _End]


@lru_cache(maxsize=64)
def odds(rules: Rules) -> Odds:
    """The odds for two independent draws from one continuous distribution."""
    if rules.strategy == "truthful":
        return _solve(Talk(rules), _truthful_branches)
    if rules.strategy == "ladder":
        return _ladder_odds(rules)
    return _solve(_Digits(None, None), partial(_digit_branches, rules))


def _ladder_odds(rules: Rules) -> Odds:
    right = statements = ZERO
    # Martina concedes on the top rung at the latest, and two more statements end any talk.
    for talk in finished_talks(rules, 2 * rules.bins + 1):
        right += talk.box.area_won_by(talk.said[-1])
        statements += talk.box.area * len(talk.said)
    return Odds(right, statements)


def _truthful_branches(talk: Talk) -> Iterator[Branch[Talk]]:
    for reply in talk.replies():
        box, verdict = reply.box, reply.verdict
        onward = _End(box.area_won_by(verdict) / box.area) if verdict else _zoomed(reply)
        yield box.area / talk.box.area, 1, onward


def _zoomed(talk: Talk) -> Talk:
    """The talk with its box enlarged to span the square, and all but its end forgotten.

    Beliefs are the same at every scale, so endlessly many talks zoom to a few positions.
    """
    low = min(span.low for span in talk.box)
    size = max(span.high for span in talk.box) - low
    box = Box(*(Span((span.low - low) / size, (span.high - low) / size) for span in talk.box))
    kept = 1 if talk.speaker == "olivia" else 2  # So that it stays the same player's turn.
    return Talk(talk.rules, talk.said[-kept:], (box,))


class _Digits(NamedTuple):
    """Who is ahead on the binary digits so far, and whom Olivia last named."""

    ahead: Player | None
    heard: Player | None


def _digit_branches(rules: Rules, position: _Digits) -> Iterator[Branch[_Digits]]:
    """The next digit of each number, as the player whom its holder would name for it."""
    chance = Fraction(1, 4)
    for by_martina, by_olivia in product(PLAYERS, repeat=2):
        # A 1 and a 0 name the same player: the holder of the 1.
        ahead = position.ahead or (by_martina if by_martina == by_olivia else None)
        reply = (position.ahead or other(by_martina)) if rules.strategy == "spelt" else by_olivia
        right = Fraction(by_martina == ahead) if ahead else ONE / 2
        if rules.ends("martina", by_martina, position.heard):
            yield chance, 1, _End(right)
        elif rules.ends("olivia", reply, by_martina):
            yield chance, 2, _End(right)
        else:
            yield chance, 2, _Digits(ahead, reply)


def _solve(first: Position, branches: Callable[[Position], Iterator[Branch[Position]]]) -> Odds:
    """The odds from `first`, where only finitely many positions can be reached.

    A position's odds are a sum of its own gains and shares of other positions' odds.
    Substituting one position into the rest, again and again, leaves gains alone.
    """
    sums: dict[Position, dict[Position | str, Fraction]] = {}

    def add(position: Position, term: Position | str, amount: Fraction) -> None:
        sums[position][term] = sums[position].get(term, ZERO) + amount

    def visit(position: Position) -> None:
        sums[position] = {"right": ZERO}
        for chance, statements, onward in branches(position):
            add(position, "statements", chance * statements)
            if isinstance(onward, _End):
                add(position, "right", chance * onward.right)
            else:
                add(position, onward, chance)
                if onward not in sums:
                    visit(onward)

    visit(first)
    for position, terms in sums.items():
        leaves = 1 - terms.pop(position, ZERO)
        for term in terms:
            terms[term] /= leaves
        for user in sums:
            if share := sums[user].pop(position, ZERO):
                for term, amount in terms.items():
                    add(user, term, share * amount)
    return Odds(sums[first]["right"], sums[first]["statements"])
