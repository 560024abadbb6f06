"""The `widget` block: a round that the reader plays."""

import json
from html import escape

from mkdocs_riddlebook._blocks.playing import find_game, heading
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._rendering import search
from mkdocs_riddlebook._workshop.jobs import games


def render(block: Block) -> list[str]:
    build, settings = block.build, block.yaml()
    name, module = find_game(build, settings)
    title = settings.text("title")
    with settings.locating():
        code = build.ship([module])
        request = games.Request(module, settings.options())
        # The test suite plays the stock games at length, so each gets one round in a build.
        rounds = int(module not in build.played) if games.is_stock(module) else games.ROUNDS
        made = build.run_cached(
            f"the game `{name}`",
            [module],
            games.open_game,
            request,
            rounds,
            in_browser=True,
            stock=games.is_stock(module),
        )
    build.played.add(module)
    options, version, chance, frame = games.Opening(*made)
    block.page.counts["game"] += 1

    setup = json.dumps({"game": module, "options": options, "code": code, "chance": chance})
    outcome = frame["outcome"]
    attributes = block.attributes(
        "rb-game", widget=name, state="waiting", outcome=outcome, setup=setup
    )
    game = module.rpartition(".")[2]
    progress = block.progress(
        [game, options, title or ""], [game, options, str(version)], task=outcome is not None
    )
    loading = escape(block.text("page.loading"))
    board = (
        f'<div class="rb-picture">{frame["picture"]}</div>'
        f'<p class="rb-say" role="status"><span>{escape(frame["say"])}</span></p>'
        f'<div class="rb-controls" tabindex="-1">{frame["controls"]}</div>'
        f'<div class="rb-notes">{frame["notes"]}</div>'
        f'<div class="rb-foot"><p class="rb-wait"><span>{loading}</span>'
        f'<progress value="0.05" aria-label="{loading}"></progress></p></div>'
        f'<p class="rb-no-script">{escape(block.text("page.needs_script"))}</p>'
    )
    return block.html(
        f'<div {attributes} {progress} role="group" aria-label="{escape(title or name)}">'
        f"{heading(title)}{search.unlisted(board)}</div>"
    )
