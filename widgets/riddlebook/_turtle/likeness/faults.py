"""Joins the spots at which a survey found a difference into paths that can be drawn."""

from collections.abc import Hashable, Iterator
from itertools import groupby
from math import dist

from riddlebook._turtle.likeness.shapes import Line, Point, Words
from riddlebook._turtle.likeness.survey import Edge, Look, Survey

Path = list[Point]


def faults(survey: Survey) -> tuple[list[Path], list[Path]]:
    """What is extra, and what is missing."""
    by_edge: dict[Edge, list[Look]] = {}
    for look in survey.looks():
        by_edge.setdefault(look.edge, []).append(look)
    faulty = {edge: looks for edge, looks in by_edge.items() if any(it.lacking for it in looks)}
    # An edge may only lie beside what is at fault. Such edges are marked if there are no others.
    own = {e: looks for e, looks in faulty.items() if any(it.lacking == e.colour for it in looks)}
    found = [_boxed(words) for words in survey.words[0]], [_boxed(w) for w in survey.words[1]]
    for edge, looks in _once(own or faulty):
        for look, path in _stretches(edge, looks):
            sheet = survey.wanted if look.wanted else survey.drawn
            # Bare paper that only the goal has is ink that only the reader has.
            found[look.wanted != (look.lacking == sheet.drawing.background)].append(path)
    return _chained(found[0]), _chained(found[1])


def _once(faulty: dict[Edge, list[Look]]) -> Iterator[tuple[Edge, list[Look]]]:
    """A line stands for its rim, for the side of a fill that it outlines, and for its copies."""
    chosen: dict[Hashable, Edge] = {}
    for edge, looks in faulty.items():
        if isinstance(edge, Line):
            ends = frozenset((round(x), round(y)) for x, y in (edge.start, edge.end))
            if edge.half or (looks[0].wanted, ends) not in chosen:
                chosen[looks[0].wanted, ends] = edge
        elif not (edge.line.length and edge.line in faulty):
            chosen[edge] = edge
    return ((edge, faulty[edge]) for edge in chosen.values())


def _stretches(edge: Edge, looks: list[Look]) -> Iterator[tuple[Look, Path]]:
    """Each reaches as far as the next good spot, since a long edge's spots may be far apart."""
    looks = sorted(looks, key=lambda it: it.share)
    for lacking, group in groupby(range(len(looks)), lambda at: looks[at].lacking):
        if lacking:
            places = list(group)
            run = looks[max(places[0] - 1, 0) : places[-1] + 2]
            ends = [run[0], run[-1]] if isinstance(edge, Line) else run
            yield looks[places[0]], [edge.at(look.share)[:2] for look in ends]


def _chained(paths: list[Path]) -> list[Path]:
    """The sides of a curve become one path, along which dashes can run."""
    chained: list[Path] = []
    for path in paths:
        if chained and dist(chained[-1][-1], path[0]) < 1:
            chained[-1] += path[1:]
        else:
            chained.append(path)
    return chained


def _boxed(words: Words) -> Path:
    left, bottom, right, top = words.box
    return [(left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)]
