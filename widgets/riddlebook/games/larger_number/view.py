"""A round of the larger-number game on the page: its frame, controls and tally."""

from collections.abc import Callable, Iterator, Sequence

from riddlebook import Content, View, parts, strings_of, tag, write_number
from riddlebook.puzzles.larger_number.talk import Talk, other, speaker_after

from .board import board
from .news import news, result
from .rules import State, words
from .setup import describe, menus, moves_to
from .speech import name
from .written import cuts

text = strings_of(__name__)

RECENT_ROUNDS = 20
FEWEST_DIGITS, MOST_DIGITS = 6, 12


class _Later:
    """Content that is drawn only if shown. A reader's strategy plays thousands of unseen frames."""

    def __init__(self, draw: Callable[[State, Talk], Content], state: State, talk: Talk) -> None:
        self._draw, self._state, self._talk = draw, state, talk

    def __iter__(self) -> Iterator[Content]:
        yield self._draw(self._state, self._talk)


def view(state: State, draft: str | None) -> View:
    options, talk, outcome = state.options, state.talk, state.outcome
    if talk is None:
        opening = state.notice or text("you_are", name=name(options.role))
        # A saved round may have chosen a code, and then the menu is its only way back.
        plain = "codes" in options.hide and options.strategy == "truthful"
        return View(
            f"{opening} {describe(options)}",
            picture=board(state, Talk(options.rules)),
            # Start comes first, so that on a phone the board is in view when it is pressed.
            controls=[
                parts.choices({"start": text("start")}),
                menus(options, without="strategy" if plain else None),
            ],
        )
    return View(
        news(state, talk) if outcome == "playing" else result(state, talk),
        picture=_Later(board, state, talk),
        controls=_Later(_controls, state, talk),
        outcome=outcome,
        again=_Later(_again, state, talk),
    )


def tally(state: State, finished: Sequence[State]) -> Content:
    """The score under the present rules. Rounds under other rules would blur it."""
    rules = state.options.rules
    wins = [r.outcome == "won" for r in finished if r.options.rules == rules and not r.both]
    if not wins:
        return None
    marks = [
        tag("i", "✓" if won else "✗", class_=None if won else "rb-larger-miss")
        for won in wins[-RECENT_ROUNDS:]
    ]
    share = write_number(sum(wins) / len(wins), ".0%")
    score = text("tally", wins=sum(wins), n=len(wins), share=share)
    return tag(
        "p", tag("span", score), tag("span", marks, aria_hidden=True), class_="rb-larger-tally"
    )


def _controls(state: State, talk: Talk) -> Content:
    buttons = [parts.button(text(f"button_{move}"), move) for move in ("mine", "yours")]
    return [
        tag("p", _advice(state, talk), class_="rb-larger-advice"),
        tag("div", buttons, class_="rb-row rb-larger-pair"),
    ]


def _advice(state: State, talk: Talk) -> Content:
    """A reminder of the code. Beliefs get none: working them out is the game."""
    strategy, role = talk.rules.strategy, state.options.role
    if strategy == "truthful" or state.both:
        return text("advice_truthful")
    if strategy == "ladder":
        if "yours" in (spoken := words(talk)):
            conceder = speaker_after(spoken.index("yours"))
            return text("advice_conceded", name=name(other(conceder)))
        return text("advice_rung", cut=cuts(state, talk.cut)[0])
    if strategy == "spelt" and role == "olivia":
        known = talk.boxes[-2].martina
        sure = not known.low <= state.rank(role) < known.high
        return text("advice_sure", name=name(state.larger)) if sure else text("advice_unsure")
    place = len(talk.said) // 2 + 1
    digits = "".join(
        str(int(state.rank(role) * 2**n) % 2) for n in range(1, max(place + 2, FEWEST_DIGITS) + 1)
    )
    spoken_digits = digits[: place - 1]
    zero_point = write_number(0, ".1f")[:-1]
    opening = (zero_point if place <= MOST_DIGITS else "…") + spoken_digits[-MOST_DIGITS:]
    binary = tag("code", opening, tag("mark", digits[place - 1]), f"{digits[place:]}…")
    source = "number" if state.options.distribution == "uniform" else "rank"
    rule = text("advice_digit", digit=digits[place - 1])
    return [text(f"binary_{source}"), " ", binary, " ", rule]


def _again(state: State, talk: Talk) -> Content:
    setup = moves_to(state.options)
    change = parts.new_round(text("change"), *setup, quiet=True) if setup else None
    return tag(
        "div", parts.new_round(None, *setup, "start"), change, class_="rb-row rb-larger-pair"
    )
