"""A chart of the share of rounds that ended rightly, against the number played."""

import math
from collections.abc import Sequence

from riddlebook import Content, strings_of, tag

text = strings_of(__name__)

LEFT, TOP, RIGHT, BOTTOM = 42, 10, 242, 210
FEWEST_ROUNDS = 10
LOWEST_RATE = 0.5


def chart(rates: Sequence[tuple[int, float]], most: int, exact: float) -> Content:
    """`rates` pairs a number of rounds, up to `most`, with the share of them that were right."""

    def across(rounds: int) -> int:
        share = math.log(rounds / FEWEST_ROUNDS) / math.log(most / FEWEST_ROUNDS)
        return round(LEFT + (RIGHT - LEFT) * share)

    def up(rate: float) -> float:
        share = max(0, rate - LOWEST_RATE) / (1 - LOWEST_RATE)
        return round(BOTTOM - (BOTTOM - TOP) * share, 1)

    levels = [tenths / 10 for tenths in range(round(10 * LOWEST_RATE), 11)]
    powers = [10**n for n in range(1, len(str(most)))]
    axes = tag(
        "g",
        [tag("text", f"{rounds:,}", x=across(rounds), y=BOTTOM + 17) for rounds in powers],
        tag(
            "g",
            [tag("text", f"{rate:.0%}", x=LEFT - 5, y=up(rate) + 4) for rate in levels],
            text_anchor="end",
        ),
        tag("text", text("axis"), x=(LEFT + RIGHT) // 2, y=BOTTOM + 36),
        class_="rb-larger-axes",
        text_anchor="middle",
    )
    grid = "".join(f"M{LEFT} {up(rate):g}H{RIGHT}" for rate in levels)
    heights = {across(rounds): up(rate) for rounds, rate in rates}
    drawing = tag(
        "svg",
        tag("path", class_="rb-larger-grid", d=grid),
        axes,
        tag("path", class_="rb-larger-line", d=f"M{LEFT} {up(exact):g}H{RIGHT}"),
        tag(
            "polyline",
            class_="rb-larger-rate",
            points=" ".join(f"{x},{y:g}" for x, y in heights.items()),
        ),
        class_="rb-larger-square",
        viewBox=f"0 0 {RIGHT + 24} {BOTTOM + 42}",
        role="img",
        aria_label=text("chart"),
    )
    return tag("div", drawing, tag("p", text("lines")))
