"""A strategy's score beside the best possible, and the spread of its rounds."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import count

from riddlebook._markup import Element, tag, to_html
from riddlebook._words.locale import current, text
from riddlebook.parts import bar_chart

MOST_ROWS = 10


def figure(number: Fraction, unlike: Fraction | None = None) -> str:
    """Three decimal places at most, or as many as tell it from `unlike`."""
    places = 3
    while (
        unlike is not None and unlike != number and round(unlike, places) == round(number, places)
    ):
        places += 1
    written = current().decimal(abs(number), places, grouped=True)
    return f"{'−' * (number < 0)}{written}".rstrip("0").rstrip(current().language.point)


def chart(
    label: str, note: str, yours: Fraction, best: Fraction, scores: Sequence[Fraction]
) -> str:
    pair = [
        (text("code.yours"), yours, figure(yours, best)),
        (text("code.best"), best, figure(best, yours)),
    ]
    spread = [(name, Fraction(rounds), current().whole(rounds)) for name, rounds in _spread(scores)]
    return to_html(
        [
            _bars(label, pair, "rb-scores", "accent", "good"),
            tag("p", note, class_="rb-about"),
            len(spread) > 1 and _bars(text("code.spread"), spread, "rb-spread", "accent"),
        ]
    )


def _spread(scores: Sequence[Fraction]) -> list[tuple[str, int]]:
    tally = Counter(scores)
    if len(tally) <= MOST_ROWS:
        return [(figure(score), tally[score]) for score in sorted(tally)]
    # A score that many rounds share, such as the 0 of a lost round, keeps a row of its own.
    ends = [end for end in (min(tally), max(tally)) if tally[end] * 4 > len(scores)]
    rows = [(end, end, tally.pop(end)) for end in ends]
    low, span = min(tally), max(tally) - min(tally)
    widths = (Fraction(10) ** power * step for power in count(-12) for step in (1, 2, 5))
    width = next(width for width in widths if span < width * (MOST_ROWS - 2))
    bins: dict[int, list[Fraction]] = {}
    for score in tally:
        bins.setdefault((score - low) // width, []).append(score)
    rows += [(min(held), max(held), sum(tally[s] for s in held)) for held in bins.values()]
    return [
        (figure(a) if a == b else text("code.between", low=figure(a), high=figure(b)), rounds)
        for a, b, rounds in sorted(rows)
    ]


def _bars(title: str, rows: list[tuple[str, Fraction, str]], look: str, *tones: str) -> Element:
    drawn = bar_chart(rows, label=title or rows[0][0], tones=tones)
    return tag("div", tag("p", title), drawn, class_=look)
