"""The `walkthrough` block: a round that the build plays, frame by frame."""

from html import escape

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._blocks.playing import find_game, heading
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._reading.settings import Settings
from mkdocs_riddlebook._reading.structure import Line
from mkdocs_riddlebook._rendering import search
from mkdocs_riddlebook._workshop.jobs import games


def render(block: Block) -> list[str]:
    build, settings = block.build, block.yaml()
    name, module = find_game(build, settings)
    title = settings.text("title")
    settings.require("steps", "[{move: 50}]")
    steps = settings.each(
        "steps", lambda at: build.workshop.run(f"`{at.name}`", games.steps_in, at)
    )
    if not 0 < len(steps) <= _limits.WALKTHROUGH_STEPS:
        message = f"it has {len(steps)} steps; give it 1 to {_limits.WALKTHROUGH_STEPS}"
        raise Mistake(message, settings.line("steps"))
    for step in steps:
        step.allow_only(("move", "caption"))
    # A first step with no move captions the opening frame.
    opening = [] if "move" in steps[0] else _caption(steps.pop(0))
    moves = []
    for step in steps:
        step.require("move", "50")
        moves.append(step.text("move"))

    with settings.locating():
        request = games.Request(module, settings.options())
        try:
            what, stock = f"the game `{name}`", games.is_stock(module)
            frames = build.run_cached(what, [module], games.walk, request, moves, stock=stock)
        except Mistake as mistake:
            lines = {f"move {index}": step.line("move") for index, step in enumerate(steps)}
            mistake.line = lines.get(mistake.key or "")
            raise
    block.page.counts["game"] += 1

    attributes = block.attributes("rb-still", walkthrough=name)
    output = block.html(f'<div {attributes}>{heading(title)}<ol class="rb-steps">')
    for frame, caption in zip(frames, [opening, *map(_caption, steps)], strict=True):
        # Any controls in the picture are for show.
        inert = " inert" * any(tag in frame["picture"] for tag in ("<input", "<select"))
        picture = frame["picture"].replace("<button ", "<button inert ")
        still = (
            f'<div class="rb-picture"{inert}>{picture}</div>'
            f'<p class="rb-say">{escape(frame["say"])}</p>'
        )
        output += block.html(f'<li>{search.unlisted(still)}<div class="rb-caption">')
        output += block.markdown(caption) + block.html("</div></li>")
    return output + block.html("</ol></div>")


def _caption(step: Settings) -> list[Line]:
    line = step.line("caption") or 0
    return [Line(line, text) for text in (step.markdown("caption") or "").splitlines()]
