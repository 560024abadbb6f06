"""Has the site's games played on the reader's Python, and publishes their slices."""

import json
import logging
import re
import threading
from collections.abc import Iterator, Mapping, Sequence
from html import escape

from mkdocs_riddlebook._evaluating.build import Build
from mkdocs_riddlebook._mistakes import Entry, counted
from mkdocs_riddlebook._site.runtime import archive
from mkdocs_riddlebook._site.sources import digest
from mkdocs_riddlebook._slicing.client import CannotRun, Client
from mkdocs_riddlebook._slicing.order import (
    Marker,
    Order,
    Outcome,
    Solution,
    Supplies,
    Tried,
    Widget,
)

log = logging.getLogger("mkdocs.plugins.riddlebook")
_GAME = "the game", "make it work there, or raise `Refused` if that move is not allowed"
_TRIED: dict[type, str] = {Solution: "solution", Marker: "marker"}
_ROOT = re.compile(r' data-widget="[^"]*" data-game="([^"]*)"')


class Slices:
    """Pages that have the same games share one slice, whatever their options."""

    def __init__(self, build: Build) -> None:
        self._build = build
        self._of_games: dict[frozenset[str], dict[str, str]] = {}  # Each game's `data-slice`.
        on_pages: dict[str, list[Widget]] = {}
        self._orders: list[Order] = []
        for wanted, places in build.for_readers_python.items():
            if isinstance(wanted, Tried):
                self._orders.append(wanted)
            for path, _ in places if isinstance(wanted, Widget) else ():
                on_pages.setdefault(path, []).append(wanted)  # type: ignore[arg-type]
        shared: dict[frozenset[str], set[Widget]] = {}
        for widgets in on_pages.values():
            shared.setdefault(frozenset(each.game for each in widgets), set()).update(widgets)
        self._orders += [tuple(sorted(widgets)) for widgets in shared.values()]
        given = json.dumps([build.options.locale, build.assets.bundles])
        setting = digest(build.sources.digest([]), build.runtime.read("slicing.json"), given)
        self._client = Client(build.cache, setting, self._supplies)

    def publish(self) -> None:
        outcomes, missing = self._kept()
        if missing:
            log.info("riddlebook: trying %s on the reader's Python", _described(missing))
            outcomes |= self._carry_out(missing)
        for order in self._orders:
            if outcome := outcomes.get(order):
                self._build.findings.mistakes += self._mistakes(order, outcome)
                if not isinstance(order, Tried):
                    self._publish(order, outcome)

    def check(self, background: "Background", *, is_first: bool) -> None:
        """For `mkdocs serve`, which publishes no slice and waits for none."""
        outcomes, missing = self._kept()
        for order, outcome in outcomes.items():
            self._build.findings.mistakes += self._mistakes(order, outcome)
        background.take(self, missing, is_first=is_first)

    def check_now(self, order: Order) -> None:
        if not self._client.kept(order):
            for outcome in self._carry_out([order]).values():
                for mistake in self._mistakes(order, outcome):
                    log.error("riddlebook found a mistake:\n%s", mistake)

    def add_to(self, html: str) -> str:
        """A page that only quotes others' games takes any slice that has them."""
        games = frozenset(_ROOT.findall(html)) if self._of_games else frozenset()
        if not games:
            return html
        known = self._of_games.get(games) or {
            game: each for slices in self._of_games.values() for game, each in slices.items()
        }
        return _ROOT.sub(lambda root: root[0] + known.get(root[1], ""), html)

    def _kept(self) -> tuple[dict[Order, Outcome], list[Order]]:
        kept = {order: outcome for order in self._orders if (outcome := self._client.kept(order))}
        return kept, [order for order in self._orders if order not in kept]

    def _carry_out(self, orders: Sequence[Order]) -> Mapping[Order, Outcome]:
        outcomes: dict[Order, Outcome] = {}
        try:
            self._client.carry_out(orders, outcomes)
        except CannotRun as reason:
            untried = _described([order for order in orders if order not in outcomes])
            log.info(
                "riddlebook: could not try %s on the reader's Python (%s). Such games get the whole"
                " runtime; set `slices: false` to stop trying",
                *(untried, reason),
            )
        return outcomes

    def _supplies(self) -> Supplies:
        build = self._build
        package = archive(build.runtime.riddlebook(for_build=True), packed=False)
        files = {name: file for name, file in build.assets.files.items() if name.endswith(".zip")}
        strings, language = build.options.locale.strings, build.options.locale.language
        return Supplies(package, dict(strings), language._asdict(), build.assets.bundles, files)

    def _mistakes(self, order: Order, outcome: Outcome) -> Iterator[Entry]:
        major, minor, _ = self._build.runtime.python["python"]
        there = f"on the reader's Python ({major}.{minor}, 32 bits, with no threads or processes)"
        for index, what in outcome.faults:
            wanted = order if isinstance(order, Tried) else order[index]
            noun = _TRIED.get(type(order))
            subject, fix = (f"the {noun}", "make it work there too") if noun else _GAME
            for place in self._build.for_readers_python[wanted]:
                yield Entry(*place, f"{there}, {subject} {what}; {fix}")

    def _publish(self, widgets: tuple[Widget, ...], outcome: Outcome) -> None:
        games = frozenset(widget.game for widget in widgets)
        for game, reason in outcome.left_out.items():
            widget = next(widget for widget in widgets if widget.game == game)
            entry = Entry(*self._build.for_readers_python[widget][0], "")
            log.info("riddlebook: %sthe game gets the whole runtime, since it %s", entry, reason)
        if outcome.packed:
            asset = self._build.assets.add("slice.wasm.gz", outcome.packed)
            value = escape(json.dumps({**asset, "bundles": outcome.bundles}, separators=(",", ":")))
            sliced = games - outcome.left_out.keys()
            self._of_games[games] = dict.fromkeys(sliced, f' data-slice="{value}"')


class Background:
    """Works through the latest build's orders, one at a time."""

    def __init__(self) -> None:
        self._waiting: list[tuple[Slices, Order]] = []
        self._lock, self._is_working = threading.Lock(), False

    def take(self, slices: Slices, orders: Sequence[Order], *, is_first: bool) -> None:
        """Those of a build's later languages wait behind its first's."""
        with self._lock:
            earlier = [] if is_first else self._waiting
            self._waiting = [(slices, order) for order in orders] + earlier
            if orders and not self._is_working:
                self._is_working = True
                threading.Thread(target=self._work, daemon=True).start()

    def _work(self) -> None:
        while True:
            with self._lock:
                self._is_working = bool(self._waiting)
                if not self._waiting:
                    return
                slices, order = self._waiting.pop()
            slices.check_now(order)


def _described(orders: Sequence[Order]) -> str:
    games = {widget.game for order in orders if not isinstance(order, Tried) for widget in order}
    tried = [(sum(type(order) is kind for order in orders), noun) for kind, noun in _TRIED.items()]
    return " and ".join(counted(n, noun) for n, noun in [(len(games), "game"), *tried] if n)
