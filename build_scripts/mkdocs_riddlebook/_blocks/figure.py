"""The `figure` block: a matplotlib figure, inlined so that it can follow the theme."""

from html import escape
from typing import NamedTuple

from mkdocs_riddlebook._blocks.kind import Kind
from mkdocs_riddlebook._evaluating.asker import Asker
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._reading.settings import Settings
from mkdocs_riddlebook._reading.structure import Line
from mkdocs_riddlebook._reading.syntax import Signs, Syntax
from mkdocs_riddlebook._rendering.elements import Html, Inline, unlisted
from mkdocs_riddlebook._rendering.spot import Spot
from mkdocs_riddlebook._workshop.jobs import figures, variants
from mkdocs_riddlebook._workshop.jobs.svg import ID_MARK
from riddlebook import Content, tag


class Figure(NamedTuple):
    svg: str
    alt: str
    caption: Line | None


def read(block: Block) -> Settings:
    block.settings.require("draw", "module.function")
    block.settings.require("alt", "what the figure shows, for readers who cannot see it")
    return block.settings


def evaluate(settings: Settings, ask: Asker) -> Figure:
    name = settings.name("draw")
    assert name
    draw, alt = ask.reference(name), ask.shown(settings.text("alt"))
    caption = settings.markdown("caption")
    arguments = ask.data(settings.other_than("draw", "alt", "caption"))
    with settings.locating("draw"):
        if variant := ask.variant:
            wanted = ask.run(name, variants.wanted_by, list(arguments), sorted(ask.fields))
            arguments |= {key: variant.reference(value) for key, value in wanted.items()}
        svg = ask.build.run_cached(f"`{draw.name}`", [], figures.draw, draw, arguments)
    ask.count("figure")
    return Figure(svg, alt, caption)


def render(figure: Figure, spot: Spot) -> Content:
    caption = figure.caption
    return spot.root(
        "figure",
        "rb-figure",
        inlined(figure.svg, figure.alt, spot),
        tag("figcaption", Inline(caption)) if caption and caption.text else None,
    )


def inlined(svg: str, alt: str, spot: Spot) -> Content:
    """With ids of its own, and `alt` in its place for screen readers and the search index."""
    svg = svg.replace(ID_MARK, f"{spot.new_id()}-")
    svg = svg.replace("<svg ", f'<svg role="img" aria-label="{escape(alt)}" ', 1)
    return unlisted(Html(svg), instead=f"{alt} ")


_SYNTAX = Syntax("figure", "settings", signs=Signs(reference="draw"), repeatable=True)
KINDS = [Kind(_SYNTAX, read, evaluate, render)]
