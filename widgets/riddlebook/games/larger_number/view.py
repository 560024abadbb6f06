"""How a round of the larger-number game looks and what it announces."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from riddlebook import Content, View, parts, strings_of, tag
from riddlebook.puzzles.larger_number.talk import (
    PLAYERS,
    SQUARE,
    Player,
    Talk,
    other,
    speaker_after,
)

from . import square as picture
from .rules import MOST_STATEMENTS, State, words
from .setup import describe, menus, moves_to

text = strings_of(__name__)

RECENT_STATEMENTS = 10
RECENT_ROUNDS = 20
WARNING_STATEMENTS = 10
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
        return View(
            f"{text('you_are', name=_name(options.role))} {describe(options)}",
            picture=_board(state, Talk(options.rules)),
            # Start comes first, so that on a phone the board is in view when it is pressed.
            controls=[parts.choices({"start": text("start")}), menus(options)],
        )
    return View(
        _news(state, talk) if outcome == "playing" else _result(state, talk),
        picture=_Later(_board, state, talk),
        controls=_Later(_controls, state, talk),
        notes=_Later(_history, state, talk),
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
    score = text("tally", wins=sum(wins), n=len(wins), share=f"{sum(wins) / len(wins):.0%}")
    return tag(
        "p", tag("span", score), tag("span", marks, aria_hidden=True), class_="rb-larger-tally"
    )


def _name(player: Player) -> str:
    return text(f"role_{player}")


def _number(state: State, player: Player) -> str:
    return picture.written(state.rank(player), state.options.distribution)


def _cuts(state: State, *ranks: Fraction) -> list[str]:
    """`ranks` with enough places to tell them from each other and from the reader's number."""
    apart = {*ranks, state.rank(state.options.role)}
    distribution = state.options.distribution
    for places in range(4, 12):
        if len({picture.written(rank, distribution, places) for rank in apart}) == len(apart):
            break
    return [picture.written(rank, distribution, places) for rank in ranks]


def _span(state: State, talk: Talk, player: Player) -> str:
    low, high = _cuts(state, *talk.box.of(player))
    return text("parts.run", low=low, high=high)


def _last_statement(talk: Talk) -> str:
    return text(f"says_{words(talk)[-1]}", name=_name(other(talk.speaker)))


def _first_slip(state: State, talk: Talk) -> int | None:
    """The first of the reader's turns, from 1, on which she left the strategy."""
    role = state.options.role
    for n in range(PLAYERS.index(role), len(talk.said), 2):
        before = Talk(talk.rules, talk.said[:n], talk.boxes[: n + 1])
        if before.statement(state.rank(role)) != talk.said[n]:
            return n // 2 + 1
    return None


def _news(state: State, talk: Talk) -> str:
    if state.both:
        return _last_statement(talk) if talk.said else text("both")
    role = state.options.role
    news = []
    if len(talk.said) < 2:
        news.append(text("your_number_is", number=_number(state, role)))
    if not talk.said:
        return " ".join([*news, text("you_start")])
    news += [_last_statement(talk), text("hers", span=_span(state, talk, other(role)))]
    if _first_slip(state, talk) == len(talk.said) // 2:
        news.append(text("misled"))
    if talk.said[-2:] == talk.said[-1:] * 2:
        news.append(text("goes_on", partner=_name(other(role)), name=_name(role)))
    if (left := MOST_STATEMENTS - len(talk.said)) <= WARNING_STATEMENTS:
        news.append(text("statements_left", n=left))
    return " ".join([*news, text("your_turn")])


def _result(state: State, talk: Talk) -> str:
    numbers = text("numbers", **{player: _number(state, player) for player in PLAYERS})
    if talk.verdict is None:
        return f"{text('unsettled', n=len(talk.said))} {numbers}"
    partner_ended = state.both or talk.speaker == state.options.role
    news = [_last_statement(talk)] if partner_ended else []
    news += [text(state.outcome, name=_name(talk.verdict)), numbers]
    if state.outcome == "lost" and not state.both:
        slip = _first_slip(state, talk)
        kind = "belief" if talk.rules.strategy == "truthful" else "code"
        news.append(text(f"slip_{kind}", turn=slip) if slip else text(f"no_slip_{kind}"))
    return " ".join(news)


def _board(state: State, talk: Talk) -> Content:
    role, over = state.options.role, state.outcome != "playing"
    seen = PLAYERS if over or state.both else (role,) if state.talk else ()

    def card(player: Player) -> Content:
        yours = player == role and not state.both
        return tag(
            "p",
            tag("span", text("you_card", name=_name(player)) if yours else _name(player)),
            " ",
            tag("b", _number(state, player) if player in seen else "?"),
            " ",
            None if state.both else [tag("span", text("known")), " ", tag("span", span(player))],
            class_="rb-larger-yours" if yours else None,
        )

    def span(player: Player) -> str:
        return _span(state, talk, player)

    earlier = dict.fromkeys(box for box in talk.boxes[:RECENT_STATEMENTS] if box != SQUARE)
    square = picture.square(
        state.options.distribution,
        text("square", **{player: span(player) for player in PLAYERS}),
        under=[picture.outlines(earlier), picture.shaded(talk.box)],
        over=[
            [picture.line_at(player, state.rank(player)) for player in seen],
            picture.point(*state.ranks) if seen == PLAYERS else None,
        ],
    )
    cards = tag("div", map(card, PLAYERS), class_="rb-larger-cards")
    return tag("div", cards, square, class_="rb-larger-board")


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
            return text("advice_conceded", name=_name(other(conceder)))
        return text("advice_rung", cut=_cuts(state, talk.cut)[0])
    if strategy == "spelt" and role == "olivia":
        known = talk.boxes[-2].martina
        sure = not known.low <= state.rank(role) < known.high
        return text("advice_sure", name=_name(state.larger)) if sure else text("advice_unsure")
    place = len(talk.said) // 2 + 1
    digits = "".join(
        str(int(state.rank(role) * 2**n) % 2) for n in range(1, max(place + 2, FEWEST_DIGITS) + 1)
    )
    spoken_digits = digits[: place - 1]
    opening = f"0.{spoken_digits}" if place <= MOST_DIGITS else f"…{spoken_digits[-MOST_DIGITS:]}"
    binary = tag("code", opening, tag("mark", digits[place - 1]), f"{digits[place:]}…")
    source = "number" if state.options.distribution == "uniform" else "rank"
    rule = text("advice_digit", digit=digits[place - 1])
    return [text(f"binary_{source}"), " ", binary, " ", rule]


def _history(state: State, talk: Talk) -> Content:
    entries: list[Content] = [
        [tag("b", _name(speaker_after(n))), " ", text(f"chip_{word}")]
        for n, word in enumerate(words(talk))
    ]
    return parts.history(entries[-RECENT_STATEMENTS:], label=text("history"))


def _again(state: State, talk: Talk) -> Content:
    setup = moves_to(state.options)
    change = parts.new_round(text("change"), *setup, quiet=True) if setup else None
    return tag(
        "div", parts.new_round(None, *setup, "start"), change, class_="rb-row rb-larger-pair"
    )
