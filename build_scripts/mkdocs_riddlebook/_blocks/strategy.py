"""The `strategy` block: the reader writes a function, and it plays every round of a game."""

from functools import partial

from mkdocs_riddlebook._blocks.code import editable, hidden_solution, modules_for
from mkdocs_riddlebook._blocks.playing import find_game, heading
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._workshop.jobs import games, strategies


def render(block: Block) -> list[str]:
    build, settings = block.build, block.yaml()
    name, module = find_game(build, settings)
    title = settings.text("title")
    with settings.locating():
        build.ship([module])
        function, taken, version = build.run_cached(
            f"the game `{name}`", [module], strategies.outline, module, stock=games.is_stock(module)
        )
    if "starter" not in taken:
        settings.require("starter", f"|`, and under it `def {function}(...):")
    written = {key: settings.markdown(key) for key in strategies.KEYS if key not in taken}
    starter = (written.get("starter") or f"def {function}(*known):\n    ...").strip("\n")
    solution = (written.get("solution") or "").strip("\n")

    modules = [module]
    for key, source in (("starter", starter), ("solution", solution)):
        modules += modules_for(build, source, (settings.line(key) or block.line) + 1)
    with settings.locating():
        code = build.ship(modules, lazy_too=False)
        request = games.Request(module, settings.options())
    run = partial(build.run_cached, in_browser=True)
    with settings.locating("starter"):
        options = run("the starter", modules, strategies.try_starter, request, starter)
    if solution:
        with settings.locating("solution"):
            run("the solution", modules, strategies.try_solution, request, solution)
    block.page.counts["code block"] += 1

    game = module.rpartition(".")[2]
    # An open-ended extra: a lesson's card can be complete without it.
    progress = block.progress(
        [game, options, title or ""], [game, options, str(version)], task=False
    )
    setup = {"source": starter, "game": module, "options": options, "code": code}
    return [
        *editable(block, "strategy", progress, setup, heading(title)),
        *(hidden_solution(block, solution) if solution else []),
        *block.html("</div>"),
    ]
