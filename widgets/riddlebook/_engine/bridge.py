"""The worker's side of a page: JSON requests in, JSON replies out.

The host's python/engine.ts describes what the page reads of each reply.
"""

import json
import sys
from importlib import import_module
from typing import Any

from riddlebook._engine import library, plain
from riddlebook._engine.game import Game
from riddlebook._engine.round import Frame, Replay, Round
from riddlebook._model import Refused
from riddlebook._words.language import Language
from riddlebook._words.locale import ENGLISH, Locale, using

Message = dict[str, Any]


class Table:
    """One widget on the page: its round in play, and what it needs of finished rounds."""

    def __init__(self, request: Message) -> None:
        self.game = Game(request["game"])
        self.options = self.game.options(plain.loads(request["options"]))
        restored = self._restore(request["now"]) if request.get("now") else None
        self.restored = restored is not None
        self.round = restored or self._fresh(request["seed"])
        self.finished: list[Any] = []  # Their last states.
        self.cleared: set[int] = set()  # The levels that they solved.
        # Asked even with no finished round, since a slice may have been cut without seeing one.
        if self.round.view().level or self.game.tally:
            for played in filter(None, map(self._restore, request["done"])):
                self._file(played)
        self._replay: Replay | None = None
        self._replayed: Message | None = None
        self._maths = import_module("riddlebook._engine.maths") if request.get("maths") else None

    def deal(self, request: Message) -> Message:
        """Start a new round, from a shared deal if the request has one."""
        if request.get("deal") is None:
            fresh = self._fresh(request["seed"])
            for move in request["moves"]:
                fresh.play(move)
        elif shared := self._restore(request):
            fresh = shared
        else:
            return {"refused": ""}
        if self.round.over:
            self._file(self.round)
        self.round, self._replay = fresh, None
        return self.reply()

    def move(self, request: Message) -> Message:
        try:
            self.round.as_meant(self.round.play, request["move"])
        except Refused as refusal:
            return {
                "refused": self._maths.marked_text(str(refusal)) if self._maths else str(refusal)
            }
        played = self.round.moves[-1]
        return self.reply() if played == request["move"] else {**self.reply(), "move": played}

    def undo(self, request: Message) -> Message:
        # A record that could not be restored has given way to a new round.
        if request["at"] < len(self.round.moves):
            self.round.undo(request["at"])
        self._replay = None
        return self.reply()

    def draft(self, request: Message) -> Message:
        reply: Message = self.round.as_meant(self.reply, request["move"])
        return reply

    def replay(self, request: Message) -> Message:
        """A frame of the round in play, or of the earlier `round` that the request holds."""
        earlier = request.get("round")
        if self._replay is None or earlier != self._replayed:
            played = self._restore(earlier) if earlier else self.round
            if not played:
                return {"refused": ""}
            self._replay = Replay(self.game, self.options, played.deal, played.moves)
            self._replayed = earlier
        return {"frame": self._marked(self._replay.frame(request["at"]))}

    def reply(self, draft: str | None = None) -> Message:
        played = self.round
        reply = {"frame": self._marked(played.frame(draft, self.finished)), "deal": played.deal}
        if played.over:
            reply["score"] = played.score
        if level := played.view().level:
            reply["cleared"] = min(len(self.cleared | _cleared_by(played)) / level[1], 1)
        return reply

    def _file(self, played: Round) -> None:
        if self.game.tally:
            self.finished.append(played.state)
        self.cleared |= _cleared_by(played)

    def _marked(self, frame: Frame) -> object:
        return self._maths.marked(frame) if self._maths else frame

    def _fresh(self, seed: int) -> Round:
        return Round(self.game, self.options, self.game.deal(self.options, seed))

    def _restore(self, record: Message) -> Round | None:
        """A saved or shared record may be damaged, or older than the game's rules."""
        try:
            played = Round(self.game, self.options, record["deal"], record["moves"])
            played.view()
        except Exception:
            return None
        return played


def _cleared_by(played: Round) -> set[int]:
    level = played.view().level
    return {level[0]} if level and played.score == 1 else set()


class Bridge:
    """One worker's tables, and the locale that they play in."""

    def __init__(self) -> None:
        self.locale = ENGLISH
        self.tables: dict[int, Table] = {}

    def handle(self, written: str) -> str:
        request = json.loads(written)
        try:
            with using(self.locale):
                return json.dumps(self._answer(request))
        except library.NotLoaded as missing:
            reply: Message = {"missing": missing.bundle}
        except (Exception, SystemExit) as error:
            reply = {"error": f"{type(error).__name__}: {error}"}
        # The table may be half way through a move. The page reopens it from its record.
        self.tables.pop(request.get("table"), None)
        return json.dumps(reply)

    def _answer(self, request: Message) -> object:
        match request["action"]:
            case "setup":
                language = Language(**request.get("language", {}))
                self.locale = Locale(request["strings"], language=language)
                library.watch_for(request["bundles"])
                sys.dont_write_bytecode = True
            case "mount":
                library.mount(request["bundle"], request["path"])
            case "sandbox":
                return import_module("riddlebook._sandbox").handle(request)
            case "open":
                opened = self.tables[request["table"]] = Table(request)
                return {**opened.reply(), "restored": opened.restored}
            case "close":
                self.tables.pop(request["table"], None)
            case action:
                act, table = _AT_A_TABLE[action], self.tables.get(request["table"])
                return act(table, request) if table else {"closed": True}
        return {}


_AT_A_TABLE = {
    "deal": Table.deal,
    "move": Table.move,
    "undo": Table.undo,
    "draft": Table.draft,
    "replay": Table.replay,
}
