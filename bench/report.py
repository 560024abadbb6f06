"""Figures and targets, as Markdown."""

import sys
from collections.abc import Iterable, Sequence
from statistics import median


def progress(words: str) -> None:
    print(words, file=sys.stderr, flush=True)


def spread(samples: Sequence[float], places: int = 0) -> str:
    """The median, with the least and the greatest."""
    middle, low, high = (f"{pick(samples):,.{places}f}" for pick in (median, min, max))
    return f"{middle} ({low}–{high})" if len(samples) > 1 else middle


class Report:
    def __init__(self) -> None:
        self._targets: list[Sequence[str]] = []
        self._sections: list[str] = []

    def table(self, title: str, head: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
        self._sections.append(_table(title, head, rows))

    def target(self, measure: str, target: str, measured: str, *, met: bool) -> None:
        self._targets.append([measure, target, measured, "met" if met else "**missed**"])

    def at_most(self, measure: str, value: float, limit: float, unit: str) -> None:
        self.target(measure, f"at most {limit:g}{unit}", f"{value:.2f}{unit}", met=value <= limit)

    def __str__(self) -> str:
        targets = _table("Targets", ["Measure", "Target", "Measured", "Result"], self._targets)
        return "\n\n".join([targets, *self._sections])


def _table(title: str, head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *rows]]
    return "\n".join([f"### {title}", "", *lines])
