"""The `widget` block: a round that the reader plays."""

import json
from typing import NamedTuple

from mkdocs_riddlebook._blocks.game_maths import as_html, has_maths
from mkdocs_riddlebook._blocks.kind import Kind
from mkdocs_riddlebook._blocks.playing import Played, find_game, read_settings, request
from mkdocs_riddlebook._evaluating.asker import Asker
from mkdocs_riddlebook._reading.settings import Settings
from mkdocs_riddlebook._reading.syntax import Signs, Syntax
from mkdocs_riddlebook._rendering.elements import Html, unlisted
from mkdocs_riddlebook._rendering.spot import Spot
from mkdocs_riddlebook._site.assets import Asset
from mkdocs_riddlebook._slicing import order
from mkdocs_riddlebook._workshop.jobs import games
from riddlebook import Content, tag


class Widget(NamedTuple):
    game: Played
    code: Asset | None
    opening: games.Opening  # Its frame is all HTML.
    maths: bool


def evaluate(settings: Settings, ask: Asker) -> Widget:
    build, game = ask.build, find_game(ask, settings)
    # The test suite plays the stock games at length, so each gets one round in a build.
    rounds = int(game.module not in build.played) if games.is_stock(game.module) else games.ROUNDS
    with settings.locating():
        code = build.shipping.ship([game.module])
        made = game.run(ask, games.open_game, request(ask, game, settings), rounds, in_browser=True)
        opening = games.Opening(*made)
        maths = has_maths(ask, game.module, opening.seen)
    build.played.add(game.module)
    ask.count("game")
    name = settings.text("name")
    wanted = order.Widget(game.module, opening.options, code["file"] if code else None, maths)
    ask.try_on_readers_python(wanted, name.line if name else 1)
    return Widget(game, code, opening._replace(frame=as_html(ask, opening.frame, maths)), maths)


def render(widget: Widget, spot: Spot) -> Content:
    game, code, opening, maths = widget
    frame, chance = opening.frame, opening.chance
    loading = spot.text("page.loading")
    wait = tag("span", loading), tag("progress", value=0, aria_label=loading)
    board = unlisted(
        tag("div", Html(frame["picture"]), class_="rb-picture"),
        tag(
            "p", tag("span", Html(frame["say"]), class_="rb-first"), class_="rb-say", role="status"
        ),
        tag("div", Html(frame["controls"]), class_="rb-controls", tabindex=-1),
        _undo_button(spot) if opening.undoes else None,
        tag("div", Html(frame["notes"]), class_="rb-notes"),
        tag("p", wait, class_="rb-wait", hidden=True),
        tag("div", class_="rb-foot", data_shares="" if chance and frame["outcome"] else None),
        tag("p", spot.text("page.needs_script"), class_="rb-no-script"),
    )
    setup = {"game": game.module, "options": opening.options, "code": code, "chance": chance}
    if maths:
        setup["maths"] = True
    if opening.shown_deal is not None:
        setup["shownDeal"] = opening.shown_deal
    # A stock game's name is English, and would be read out as if it were the page's language.
    is_foreign = games.is_stock(game.module) and not spot.locale.language.is_english
    untitled = spot.text("page.game") if is_foreign else game.name
    return spot.root(
        "div",
        "rb-game",
        game.heading(),
        board,
        filing=game.filing(
            opening.filed, opening.version, task=frame["outcome"] is not None, levels=opening.levels
        ),
        data_widget=game.name,
        data_game=game.module,
        data_state="waiting",
        data_outcome=frame["outcome"],
        data_setup=json.dumps(setup),
        role="group",
        aria_label=game.typeset.spoken or untitled,
    )


def _undo_button(spot: Spot) -> Content:
    look = "rb-button rb-quiet rb-undo rb-live"
    return tag("button", spot.text("page.undo"), type="button", class_=look, aria_disabled=True)


KINDS = [
    Kind(Syntax("widget", "settings", signs=Signs(game="name")), read_settings, evaluate, render)
]
