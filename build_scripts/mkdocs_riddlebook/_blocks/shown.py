"""The figures and parts that a run block has shown."""

from collections.abc import Sequence
from typing import NamedTuple

from mkdocs_riddlebook._blocks import game_maths
from mkdocs_riddlebook._blocks.figure import inlined
from mkdocs_riddlebook._evaluating.asker import Asker
from mkdocs_riddlebook._maths.typesetter import BadTex
from mkdocs_riddlebook._mistakes import Mistake, Odds, Slip
from mkdocs_riddlebook._rendering.elements import Html, unlisted
from mkdocs_riddlebook._rendering.spot import Spot
from mkdocs_riddlebook._rendering.still import labels_in, stilled
from mkdocs_riddlebook._workshop.jobs.plots import FIGURE_MARK, Plotted
from riddlebook import Content, tag
from riddlebook._inner import OR_TYPESET

_NEVER_SHOWN = "the code draws a figure that is never shown; add `plt.show()` after it"


class Pictures(NamedTuple):
    each: list[tuple[str, str | None]]  # HTML, with its description if it is a figure.

    def render(self, spot: Spot) -> list[Content]:
        return [
            _part(html, spot) if alt is None else _figure(html, alt, spot)
            for html, alt in self.each
        ]


def evaluate(ask: Asker, htmls: Sequence[str], plotted: Plotted, alt: str, line: int) -> Pictures:
    for note in plotted.notes:
        ask.note(note, line)
    # A later block may yet show it, which takes the note back.
    for number in plotted.waiting:
        ask.page.suspect(Slip(_NEVER_SHOWN, Odds.POSSIBLE, (f"figure {number}",)), line)
    ask.page.live.update(f"figure {number}" for number in plotted.settled)
    alts = iter(_alts(ask, plotted.descriptions, alt, line))
    return Pictures(
        [
            (html.removeprefix(FIGURE_MARK), next(alts))
            if html.startswith(FIGURE_MARK)
            else (_typeset(ask, html), None)
            for html in htmls
        ]
    )


def _alts(ask: Asker, descriptions: list[str], alt: str, line: int) -> list[str]:
    count, given = len(descriptions), [each.strip() for each in alt.split(" | ")]
    for _ in descriptions:
        ask.count("figure")
    if not count:
        return []
    if not alt.strip():
        wanted = " | ".join(["what it shows"] * min(count, 3) + ["…"] * (count > 3))
        ask.note(
            f'a figure has no description for readers who cannot see it; add `alt="{wanted}"` '
            f"after `run`. For now they get: {descriptions[0]}",
            line,
        )
        return descriptions
    if count == 1:
        return [alt]
    if len(given) == count and all(given):
        return given
    if len(given) > 1:
        ask.note(f"`alt` has {len(given)} descriptions for {count} figures; give one each", line)
    return [
        ask.locale.text("showing.one_of", alt=alt.rstrip(". "), number=at, n=count, description=own)
        for at, own in enumerate(descriptions, 1)
    ]


def _typeset(ask: Asker, html: str) -> str:
    chosen = html.split(OR_TYPESET)[-1 if ask.build.options.maths else 0]
    try:
        return game_maths.typeset(ask, chosen)
    except BadTex as error:
        raise Mistake(f"bad TeX in what the code shows: {error}") from None


def _figure(svg: str, alt: str, spot: Spot) -> Content:
    return tag("div", inlined(svg, alt, spot), class_="rb-shown rb-figure")


def _part(html: str, spot: Spot) -> Content:
    still = Html(stilled(html, spot.new_id()))
    return tag("div", unlisted(still, instead=labels_in(html)), class_="rb-shown rb-parts")
