"""A round is its options, deal and moves. Everything else is replayed from those."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypedDict

from riddlebook import parts
from riddlebook._engine import plain
from riddlebook._engine.game import Game
from riddlebook._engine.past import Past
from riddlebook._markup import to_html
from riddlebook._model import Outcome, Refused, Timer, View
from riddlebook._words.locale import current, text, using


class Frame(TypedDict):
    """A view as the page receives it: `say` is text and the other strings are HTML."""

    say: str
    picture: str
    controls: str
    notes: str
    outcome: Outcome | None
    timer: Timer | None
    settings: list[str] | None
    undo: int | None  # How many moves an undo would leave, if there can be one.


class Round:
    """`deal` is written as JSON. A move in `moves` that the game refuses raises `Refused`."""

    def __init__(self, game: Game, options: Any, deal: str, moves: Iterable[str] = ()) -> None:
        self.game = game
        self.deal = deal
        self.moves: list[str] = []
        self.state = game.start(options, plain.loads(deal))
        self._view: View | None = None
        self._past = Past(game) if game.undoes else None
        for move in moves:
            self.replay(move)

    @property
    def over(self) -> bool:
        return self.view().outcome in ("won", "lost")

    @property
    def score(self) -> float:
        """From 0 to 1, and 0 until the round is over."""
        view = self.view()
        if self.over and view.score is not None:
            return float(view.score)
        return 1 if view.outcome == "won" else 0  # Writing a float would add to every slice.

    def play(self, move: str) -> None:
        """Make a move, or raise `Refused` and change nothing."""
        if self.over:
            raise Refused(text("parts.over"))
        self._apply(move)

    def as_meant(self, use: Callable[[str], Any], move: str) -> Any:
        """Calls `use` with a move from the page, once any typed number in it is in English."""
        if current().language.is_english:
            return use(move)
        from riddlebook._engine.typed import as_meant

        return as_meant(use, move, self.view())

    @property
    def undo_point(self) -> int | None:
        """How many moves came before the reader's last. A win is final."""
        if self._past is None or self.view().outcome == "won":
            return None
        return self._past.before_last_choice()

    def undo(self, at: int) -> None:
        """Keep only the first `at` moves."""
        assert self._past is not None
        self.return_to(self._past.cut(at))
        del self.moves[at:]

    def replay(self, move: str) -> None:
        """Make a move from a record. That holds only accepted moves, so no view is needed."""
        with using(current()._replace(zero_may_lead_group=True)):
            self._apply(move)

    def return_to(self, state: Any) -> None:
        """Look at an earlier state. The record stays as it is."""
        self.state, self._view = state, None

    def view(self, draft: str | None = None) -> View:
        if draft is not None:
            try:
                return self._draw(draft)
            except Refused:
                pass  # A draft is only being considered, so a bad one is just not shown.
        if self._view is None:
            self._view = self._draw(None)
        return self._view

    def frame(self, draft: str | None = None, finished: Sequence[Any] | None = ()) -> Frame:
        """`finished` holds the last states of earlier rounds; `None` makes a still."""
        view = self.view(draft)
        over = view.outcome in ("won", "lost")
        notes = to_html(view.notes)
        if self.game.tally and finished is not None:
            states = (*finished, self.state) if over else tuple(finished)
            notes += to_html(self.game.tally(self.state, states))
        settings = list(map(str, self.game.settings(self.state))) if self.game.settings else None
        again = over and (view.again or parts.new_round(None, *settings or ()))
        return {
            "say": view.say,
            "picture": to_html(view.picture),
            "controls": to_html(again or view.controls),
            "notes": notes,
            "outcome": view.outcome,
            "timer": view.timer,
            "settings": settings,
            "undo": self.undo_point if finished is not None else None,
        }

    def _apply(self, move: str) -> None:
        state = self.game.update(self.state, move)
        if state is None:
            raise TypeError("update returned None; return the next state, or raise Refused")
        if self._past is not None:
            self._past.add(self.state, move, self._view)
        self.state, self._view = state, None
        self.moves.append(move)

    def _draw(self, draft: str | None) -> View:
        view = self.game.view(self.state, draft)
        if not isinstance(view, View):
            raise TypeError(f"view returned a {type(view).__name__}; return a riddlebook.View")
        return view


class Replay:
    """A record's frames, each drawn on demand with the coming move as its draft."""

    def __init__(self, game: Game, options: Any, deal: str, moves: Sequence[str]) -> None:
        self._moves = moves
        self._round = Round(game, options, deal)
        # As far as anyone has looked, so that a step either way costs at most one move.
        self._states = [self._round.state]
        # A game that changes its state in place spoils those, but not the frames already drawn.
        self._frames: dict[int, Frame] = {}

    def frame(self, at: int) -> Frame:
        """The frame after `at` moves."""
        if not 0 <= at <= len(self._moves):
            raise IndexError(f"a round of {len(self._moves)} moves has no frame {at}")
        if at not in self._frames:
            self._frames[at] = self._draw(at)
        return self._frames[at]

    def _draw(self, at: int) -> Frame:
        played, states = self._round, self._states
        played.return_to(states[min(at, len(states) - 1)])
        for move in self._moves[len(states) - 1 : at]:
            played.replay(move)
            states.append(played.state)
        has_draft = at < len(self._moves) and played.game.foreshadows
        return played.frame(self._moves[at] if has_draft else None, None)


def stills(game: Game, options: Any, deal: str, moves: Sequence[str]) -> list[Frame]:
    """The opening frame and one after each move."""
    return list(map(Replay(game, options, deal, moves).frame, range(len(moves) + 1)))
