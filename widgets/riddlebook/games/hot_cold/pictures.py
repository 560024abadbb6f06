"""What the game shows: its dragon, its tiles, and the review of a finished round."""

from collections.abc import Sequence
from functools import lru_cache

from riddlebook import Content, gestures, parts, strings_of, tag, write_number
from riddlebook.puzzles.hot_cold import Run, guesses_needed, halving, runs_after

text = strings_of(__name__)

MOST_BUTTONS = 20
MOST_TILES = 100
_MOST_ROWS = 24
# Starts the move of a tile that has fallen. It is always refused, so a stray tap costs nothing.
FALLEN = "fallen "


def scene(
    mood: str, card: str, guess: int | None = None, way: str = "", gauge: bool = False
) -> Content:
    """The dragon holds `card`. A sign shows the `way` from `guess`, and `gauge` the warmth.

    They are drawn in style.css, which weighs far less than Python.
    """
    return tag(
        "div",
        tag("b", len(str(guess)) < 4 and guess, class_=f"rb-sign rb-{way}" if way else None),
        tag("span", tag("b", card), class_="rb-dragon"),
        tag("i", class_="rb-gauge" if gauge else None),
        class_=f"rb-scene rb-is-{mood}",
        aria_hidden=True,
    )


def fit_on_tiles(numbers: Run) -> bool:
    return numbers.size <= MOST_TILES and max(map(abs, numbers)) <= 999


def tiles(numbers: Run, before: Run, left: Run, marks: dict[int, str], over: bool) -> Content:
    """The last guess took `before` down to `left`. `marks` gives some tiles a look of their own."""
    (first, last), (low, high) = before, left
    looks = [
        "" if low <= n <= high else "rb-out rb-fell" if first <= n <= last else "rb-out"
        for n in range(numbers.low, numbers.high + 1)
    ]
    for number, mark in marks.items():
        looks[number - numbers.low] += f" {mark}"
    if numbers.size <= MOST_BUTTONS:
        cells = [_button(n, look, over) for n, look in enumerate(looks, numbers.low)]
        board = parts.board(cells, label=text("tiles"), columns=min(5, numbers.size))
        return tag("div", board, class_="rb-tiles rb-large")
    # These are too small to risk a guess on, so a tap only copies the number into the box.
    return tag(
        "div",
        [_tile(n, look) for n, look in enumerate(looks, numbers.low)],
        class_="rb-tiles rb-small",
        role="img",
        aria_label=text("standing", n=left.size, low=low, high=high),
        gesture=gestures.Fill(),
    )


@lru_cache(8 * MOST_TILES)
def _tile(number: int, look: str) -> Content:
    return tag("i", number, class_=look or None)


def _button(number: int, look: str, over: bool) -> Content:
    move, label = str(number), str(number)
    if "rb-out" in look:
        move, label = FALLEN + move, text("crossed_out", number=number)
    spent = over or "rb-tried" in look
    return parts.cell(number, None if spent else move, label=label, look=look)


def review(numbers: Run, made: Sequence[int], secret: int) -> Content:
    """What each guess removed, beside what halving would have done."""
    lost = made[-1] != secret

    def chart(title: str, guesses: Sequence[int], tone: str) -> Content:
        runs = runs_after(numbers, guesses, secret)
        rows = []
        for guess, before, after in zip(guesses, runs, runs[1:], strict=False):
            key = "hit" if guess == secret else "removed"
            effect = text(key, n=before.size - after.size, left=after.size)
            rows.append((write_number(guess), after.size, effect))
        label = text(title, n=len(guesses))
        bars = parts.bar_chart(rows[-_MOST_ROWS:], label=label, most=numbers.size, tones=[tone])
        return tag("div", tag("p", tag("b", label)), bars)

    halves = halving(numbers, secret)
    too_slow = lost and len(halves) > len(made)
    lucky = not lost and len(halves) > len(made)
    return tag(
        "div",
        chart("yours_lost" if lost else "yours", made, "accent"),
        chart("halving_lost" if too_slow else "halving", halves, "good"),
        lucky and tag("p", text("lucky", n=guesses_needed(numbers.size))),
        class_="rb-review",
    )
