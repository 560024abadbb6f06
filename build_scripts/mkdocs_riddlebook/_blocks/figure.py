"""The `figure` block: a matplotlib figure, inlined so that it can follow the theme."""

from html import escape

from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._rendering import search
from mkdocs_riddlebook._workshop.jobs import figures
from mkdocs_riddlebook._workshop.jobs.svg import ID_MARK


def render(block: Block) -> list[str]:
    settings, page = block.yaml(), block.page
    settings.require("draw", "module.function")
    settings.require("alt", "what the figure shows, for readers who cannot see it")
    draw, alt = settings.reference("draw"), settings.text("alt") or ""
    caption = settings.markdown("caption")
    assert draw
    with settings.locating("draw"):
        what = f"`{draw.name}`"
        arguments = settings.rest()
        svg = block.build.run_cached(what, [], figures.draw, draw, arguments)
    page.counts["figure"] += 1
    svg = svg.replace(ID_MARK, f"rb{page.next_number()}-")
    svg = svg.replace("<svg ", f'<svg role="img" aria-label="{escape(alt)}" ', 1)
    start = f"<figure {block.attributes('rb-figure')}>{search.unlisted(svg, alt + ' ')}"
    if not caption:
        return block.html(f"{start}</figure>")
    line = settings.line("caption") or block.line
    return block.around(f"{start}<figcaption>", caption, "</figcaption></figure>", line)
