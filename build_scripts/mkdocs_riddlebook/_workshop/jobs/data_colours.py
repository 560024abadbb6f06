"""Finds the parts of a figure whose colours mean something, which the theme must leave alone.

Those are what a colour map coloured, and whatever was drawn on top to contrast with that.
"""

from collections.abc import Container, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.collections import Collection, PolyQuadMesh, QuadMesh
from matplotlib.colors import Colormap, to_rgba_array
from matplotlib.contour import ContourSet
from matplotlib.figure import Figure
from matplotlib.image import AxesImage, BboxImage, FigureImage
from matplotlib.legend import Legend
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.table import Cell
from matplotlib.text import Annotation, Text

from mkdocs_riddlebook._workshop.jobs.svg import FILL, STROKE, Kept

Colour = tuple[float, ...]

_BLACK_AND_WHITE = {(0.0, 0.0, 0.0), (1.0, 1.0, 1.0)}
_BOTH = frozenset({FILL, STROKE})
_IMAGES = (AxesImage, BboxImage, FigureImage)
# With this much of its ink on data colours, a thing has those as its background, not the page.
_COVERED = 0.7


@contextmanager
def noting_picks(picks: set[Colour]) -> Iterator[set[Colour]]:
    """Adds the colours that any colour map gives out meanwhile, as in `color=viridis(0.3)`."""
    look_up = Colormap.__call__

    def noting(*arguments: Any, **options: Any) -> Any:
        colours = look_up(*arguments, **options)
        if (given := np.asarray(colours)).dtype.kind == "f":
            picks.update(map(tuple, np.unique(given.reshape(-1, 4)[:, :3], axis=0).tolist()))
        return colours

    Colormap.__call__ = noting  # type: ignore[method-assign]
    try:
        yield picks
    finally:
        Colormap.__call__ = look_up  # type: ignore[method-assign]


def mark(figure: Figure, picks: set[Colour]) -> dict[str, Kept]:
    """Gives each such part an id for the SVG. Returns what it keeps, by that id."""
    if not picks and not figure.findobj(_is_mapped):
        return {}
    figure.draw_without_rendering()  # This settles the layout, and the mapped colours.
    owners = [*figure.findobj(lambda artist: hasattr(artist, "legends")), *_all_axes(figure)]
    data: dict[Any, frozenset[str]] = {}
    for owner in reversed(owners):  # A figure's legend depends on its axes.
        data |= _data_in(owner, picks, has_data=hasattr(owner, "legends") and bool(data))
    marked = {artist: Kept(paints, on_page=_is_sparse(artist)) for artist, paints in data.items()}
    drawn = [artist for owner in owners for artist in _contents(owner)]
    marked |= dict.fromkeys(_on_top(figure, drawn, data), Kept(_BOTH, on_page=False))
    for number, artist in enumerate(marked):
        artist.set_gid(f"rb-data-{number}")
    return {artist.get_gid(): kept for artist, kept in marked.items()}


def _all_axes(figure: Figure) -> list[Any]:
    """Unlike `figure.axes`, this has the insets."""
    return list(dict.fromkeys(figure.findobj(lambda artist: hasattr(artist, "child_axes"))))


def _contents(owner: Any) -> Iterator[Any]:
    """What the author put in a figure or its axes, without the frame, the ticks and the titles."""
    for name in ("images", "collections", "patches", "lines", "texts", "artists", "legends"):
        for artist in getattr(owner, name, ()):
            yield artist
            if arrow := getattr(artist, "arrow_patch", None):
                yield arrow
    for table in getattr(owner, "tables", ()):
        for cell in table.get_celld().values():
            yield from (cell, cell.get_text())
    if legend := getattr(owner, "legend_", None):
        yield legend


def _data_in(owner: Any, picks: set[Colour], has_data: bool) -> dict[Any, frozenset[str]]:
    artists = list(_contents(owner))
    if hasattr(owner, "_colorbar"):  # Only this leads from the axes to their colour bar.
        return dict.fromkeys(artists, _BOTH)
    # Contours of one colour get it through a colour map too, as do their labels.
    for contours in filter(_is_outline, list(artists)):
        artists = [each for each in artists if each not in (contours, *contours.labelTexts)]
    for legend in [artist for artist in artists if isinstance(artist, Legend)]:
        artists += legend.findobj(lambda part: isinstance(part, Collection | Line2D | Patch | Text))
    # Black and white are the ends of a grey map, but also everyone's ink and paper.
    has_data = has_data or any(_paints(artist, picks - _BLACK_AND_WHITE) for artist in artists)
    found = {artist: _paints(artist, picks) for artist in artists if has_data}
    return {artist: paints for artist, paints in found.items() if paints}


def _is_outline(artist: Any) -> bool:
    return getattr(artist, "monochrome", False) and _is_sparse(artist)


def _is_mapped(artist: Any) -> bool:
    return isinstance(artist, (Collection, *_IMAGES)) and artist.get_array() is not None


def _paints(artist: Any, picks: set[Colour]) -> frozenset[str]:
    """Which of its fill and its stroke carry data."""
    if _is_mapped(artist):
        if not isinstance(artist, Collection) or not _is_sparse(artist):
            return _BOTH
        faces, edges = (_colours(each) for each in (artist.get_facecolor(), artist.get_edgecolor()))
        return frozenset({FILL}) if faces and not edges <= faces else _BOTH
    fill: Any
    stroke: Any
    if isinstance(artist, Line2D):
        fill, stroke = artist.get_markerfacecolor(), artist.get_color()
    elif isinstance(artist, Collection | Patch):
        fill, stroke = artist.get_facecolor(), artist.get_edgecolor()
        if _colours(fill) and (_colours(stroke) - _colours(fill)) & _BLACK_AND_WHITE:
            stroke = "none"  # A plain outline round a coloured shape.
    elif isinstance(artist, Text):
        fill, stroke = artist.get_color(), "none"
    else:
        return frozenset()
    # A colour map gives numbers, so a colour with a name is never from one.
    return frozenset(
        paint
        for paint, colour in ((FILL, fill), (STROKE, stroke))
        if not isinstance(colour, str) and (colours := _colours(colour)) and colours <= picks
    )


def _colours(given: Any) -> set[Colour]:
    return {tuple(rgb) for *rgb, alpha in to_rgba_array(given).tolist() if alpha}


def _is_sparse(artist: Any) -> bool:
    """Whether the page shows between its marks, as it does not between the cells of a heat map."""
    if isinstance(artist, ContourSet):
        return not artist.filled
    return not isinstance(artist, (*_IMAGES, QuadMesh, PolyQuadMesh, Cell))


def _on_top(figure: Figure, drawn: list[Any], data: Container[Any]) -> Iterator[Any]:
    """Those that lie on data. Drawing them tells, for any shape, projection or masked cell."""
    width, height = (int(side) + 1 for side in figure.bbox.size)
    renderer: Any = RendererAgg(width, height, figure.dpi)  # type: ignore[no-untyped-call]

    def ink(artists: list[Any]) -> Any:
        renderer.clear()
        for artist in artists:
            # A cell would also draw its text, and an annotation its arrow.
            kind: Any = {Cell: Patch, Annotation: Text}.get(type(artist), type(artist))
            kind.draw(artist, renderer)
        return np.asarray(renderer.buffer_rgba())[:, :, 3].copy()

    ground = ink([artist for artist in drawn if artist in data]) / 255
    for artist in drawn if ground.any() else ():
        if artist not in data:
            own = ink([artist])
            inked = own > 0
            if inked.any() and np.average(ground[inked], weights=own[inked]) > _COVERED:
                yield artist
