"""Plays a reader's function through a game's `Challenge`, and scores it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from itertools import islice
from random import Random
from typing import Any

from riddlebook._engine import plain
from riddlebook._engine.game import Game
from riddlebook._engine.round import stills
from riddlebook._model import Challenge, Refused
from riddlebook._sandbox.program import FAULTS, Output, Program, main_module, printing_to, shown
from riddlebook._sandbox.report import Report
from riddlebook._sandbox.strategy.chart import chart, figure
from riddlebook._sandbox.strategy.players import Players
from riddlebook._words.locale import text
from riddlebook._words.whole_numbers import Repeated

MOST_DEALS = 5_000
DRAWS = 2_000
MOST_MOVES = 1_000
HOPELESS_ROUNDS = 50
REPLAYED_MOVES = 100
STANDARD_ERRORS = 3


@dataclass
class Played:
    deal: str
    state: Any
    moves: list[str] = field(default_factory=list)
    opening: int | None = None  # How many moves came before the strategy was first asked.
    printed: str = ""
    cut_off: bool = False


class _Halt(BaseException):
    """Carries a strategy's fault out through the game's own code."""

    def __init__(self, report: Report) -> None:
        self.report = report


class Trial:
    """One strategy against one game. An error in the game's own code is raised, not reported."""

    def __init__(self, game: Game, options: Any, source: str) -> None:
        if game.challenge is None:
            raise TypeError("the game has no `challenge`")
        self.game, self.options, self.program = game, options, Program(source)
        self.challenge: Challenge = game.challenge
        if (most := self.challenge.cut_off) is not None and not 1 <= most <= MOST_MOVES:
            raise ValueError(f"`cut_off` is {most}; give a number of moves from 1 to {MOST_MOVES}")
        self.best = _exact(self.challenge.best(options))
        self.score: Fraction | None = None
        self.rounds_cut_off = 0
        self.raised = False
        self.on_round: Callable[[int], object] = lambda finished: None
        self.deals, self.drawn = _deals(game, options)
        self._sign = -1 if self.challenge.lower_wins else 1

    def run(self, output: Output) -> Report:
        """`output` gets what the source prints as it loads, and in the round that is replayed."""
        with main_module() as names, printing_to(output):
            try:
                self.program.run(names)
            except FAULTS as error:
                return self._explain(error)
            strategy = names.get(self.challenge.function)
            if not callable(strategy):
                self.raised = True
                return Report("unmarked", text("code.no_function", name=self.challenge.function))
            report, played = self._play_all(strategy)
        output.add(played.printed)
        self._add_replay(report, played)
        return report

    def _play_all(self, strategy: Callable[..., object]) -> tuple[Report, Played]:
        scores: list[Fraction] = []
        worst: tuple[Fraction, Played] | None = None
        for deal in self.deals:
            played, fault = self._play_apart(deal, strategy)
            if fault:
                return fault, played
            scores.append(_exact(self.challenge.score(played.state)))
            self.rounds_cut_off += played.cut_off
            # These are the slowest rounds, so the reader is spared thousands more of them.
            if self.rounds_cut_off == len(scores) == HOPELESS_ROUNDS:
                say = text("code.all_cut_off", n=HOPELESS_ROUNDS, moves=self.challenge.cut_off)
                return Report("wrong", say), played
            self.on_round(len(scores))
            if worst is None or self._sign * scores[-1] < self._sign * worst[0]:
                worst = scores[-1], played
        if worst is None:
            raise ValueError("the game has no deals")
        self.score = worst[0] if self.challenge.judge == "worst" else _mean(scores)
        return self._judge(self.score, scores), worst[1]

    def _play_apart(
        self, deal: str, strategy: Callable[..., object]
    ) -> tuple[Played, Report | None]:
        def shared(state: Any) -> Callable[..., object]:
            return strategy

        if (player := self.challenge.player) is None:
            return self._play(deal, shared)
        players = Players(self.program, self.challenge.function)
        played, fault = self._play(deal, lambda state: partial(players.ask, player(state)))
        players.leave()
        # An error that goes away when they share one copy came of passing notes.
        if fault and self.raised and not self._play(deal, shared)[1]:
            fault.say = f"{text('code.apart')} {fault.say}"
        return played, fault

    def _play(
        self, deal: str, strategy_at: Callable[[Any], Callable[..., object]]
    ) -> tuple[Played, Report | None]:
        played = Played(deal, self.game.start(self.options, plain.loads(deal)))

        def ask(*known: object, **named: object) -> object:
            if played.opening is None:
                played.opening = len(played.moves)
            strategy = strategy_at(played.state)
            try:
                move = strategy(*known, **named)
            except FAULTS as error:
                raise _Halt(self._explain(error)) from None
            if move is None or move is ...:
                given = [*map(shown, known), *(f"{k}={shown(v)}" for k, v in named.items())]
                call = f"{self.challenge.function}({', '.join(given)})"
                raise _Halt(Report("unmarked", text("code.no_result", expression=call)))
            return move

        fault = None
        with printing_to(Output()) as printed:
            try:
                self._finish(played, ask)
            except _Halt as halt:
                fault = halt.report
        played.printed = printed.getvalue()
        return played, fault

    def _finish(self, played: Played, ask: Callable[..., object]) -> None:
        while not self._is_over(played.state):
            if len(played.moves) - (played.opening or 0) == self.challenge.cut_off:
                played.cut_off = True
                return
            if len(played.moves) - (played.opening or 0) == MOST_MOVES:
                raise _Halt(Report("wrong", text("code.endless", n=MOST_MOVES)))
            move = self.challenge.move(played.state, ask)
            written = shown(move) if type(move) is int else str(move)
            try:
                played.state = self.game.update(played.state, written)
            except Refused as refusal:
                key = "code.repeated" if isinstance(refusal, Repeated) else "code.refused"
                say = text(key, move=shown(move), reason=str(refusal))
                raise _Halt(Report("wrong", say)) from None
            played.moves.append(written)

    def _is_over(self, state: Any) -> bool:
        # Drawing a view after every move is most of the work, so ask the state first.
        if getattr(state, "outcome", None) == "playing":
            return False
        return self.game.view(state, None).outcome in ("won", "lost")

    def _explain(self, error: BaseException) -> Report:
        report = self.program.explain(error)
        self.raised = report.result == "wrong"
        return report

    def _judge(self, score: Fraction, scores: list[Fraction]) -> Report:
        challenge, best = self.challenge, self.best
        lead = self._sign * (score - best)
        if self._is_best(lead, scores):
            verdict = "best_drawn" if self.drawn else "best_reached"
        else:
            verdict = "best_beaten" if lead > 0 else "best_missed"
        say = _sentences(
            text("code.score", label=challenge.label, score=figure(score, best)),
            self.rounds_cut_off
            and text("code.cut_off", n=self.rounds_cut_off, moves=challenge.cut_off),
            text(f"code.{verdict}", best=figure(best, score)),
        )
        note = _sentences(
            text("code.drawn_rounds" if self.drawn else "code.every_round", n=len(scores)),
            challenge.cut_off and text("code.cut_off_rule", moves=challenge.cut_off),
            challenge.player and text("code.apart_rule"),
            text("code.lower_wins" if challenge.lower_wins else "code.higher_wins"),
        )
        report = Report("right", say, chart=chart(challenge.label, note, score, best, scores))
        if verdict in ("best_beaten", "best_missed"):
            report.result = "unmarked" if lead > 0 else "wrong"
            report.share = _share(score, best)
        return report

    def _is_best(self, lead: Fraction, scores: list[Fraction]) -> bool:
        if lead == 0 or not self.drawn:
            return lead == 0
        if self.challenge.judge == "worst":
            return lead > 0  # The draws may have missed the hardest deal.
        if max(self._sign * (score - self.best) for score in scores) == 0:
            return False  # No round beats the best average, so a shortfall is not bad luck.
        mean, rounds = _mean(scores), len(scores)
        variance = _mean([(score - mean) ** 2 for score in scores])
        # When all rounds score alike, a rare other score may just not have come up.
        error_squared = variance / rounds or (mean / rounds) ** 2
        return lead**2 <= STANDARD_ERRORS**2 * error_squared

    def _add_replay(self, report: Report, played: Played) -> None:
        moves = played.moves
        if played.opening in (None, len(moves)):
            return
        kept = moves[: (played.opening or 0) + REPLAYED_MOVES]
        report.replay = stills(self.game, self.options, played.deal, kept)[played.opening :]
        report.replay_title = text("code.worst_round" if report.chart else "code.this_round")
        if kept != moves:
            title = report.replay_title
            report.replay_title = text("code.first_moves", title=title, n=REPLAYED_MOVES)


def _deals(game: Game, options: Any) -> tuple[list[str], bool]:
    """The deals to play, and whether they are only a sample."""
    if not game.has_chance:
        return [game.deal(options, 0)], False
    every = list(islice(game.every_deal(options), MOST_DEALS + 1))
    if not 0 < len(every) <= MOST_DEALS:
        return [game.deal(options, seed) for seed in range(DRAWS)], True
    Random(0).shuffle(every)  # In their own order, counting the rounds would give the secret.
    return every, False


def _share(score: Fraction, best: Fraction) -> float:
    """The smaller over the larger, in whole hundredths. Only positive results have a ratio."""
    low, high = sorted((score, best))
    return 100 * low // high / 100 if low > 0 else 0


def _sentences(*said: object) -> str:
    return " ".join(str(each) for each in said if each)


def _exact(score: float | Fraction) -> Fraction:
    return Fraction(score).limit_denominator(10**9) if isinstance(score, float) else Fraction(score)


def _mean(numbers: list[Fraction]) -> Fraction:
    return sum(numbers, Fraction()) / len(numbers)
