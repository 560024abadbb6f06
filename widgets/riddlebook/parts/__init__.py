"""Stock parts for views. A move is text, and every control here sends one."""

import json
from collections.abc import Iterable, Mapping

from riddlebook._markup import Content, Element, tag
from riddlebook._words.locale import text

__all__ = [
    "button",
    "choices",
    "counters",
    "form",
    "history",
    "new_round",
    "number_entry",
    "number_field",
    "number_line",
    "select",
]


def button(label: Content, move: object, *, enabled: bool = True, quiet: bool = False) -> Element:
    """A button that makes `move`. A disabled one keeps the keyboard's focus."""
    return tag(
        "button",
        label,
        type="button",
        class_="rb-button rb-quiet" if quiet else "rb-button",
        data_move=str(move),
        aria_disabled=None if enabled else True,
    )


def new_round(label: Content = None, *moves: object, quiet: bool = False) -> Element:
    """A button that deals a new round and opens it with `moves`, such as a choice of level."""
    return tag(
        "button",
        label or text("parts.again"),
        type="button",
        class_="rb-button rb-quiet" if quiet else "rb-button",
        data_again=json.dumps([str(move) for move in moves]),
    )


def choices(moves: Iterable[object] | Mapping[object, Content], *, label: str = "") -> Element:
    """A row of buttons: one for each move, or for each pair of a move and its label."""
    labels = moves if isinstance(moves, Mapping) else {move: str(move) for move in moves}
    return tag(
        "div",
        tag("span", label, class_="rb-label", aria_hidden=True) if label else None,
        [button(name, move) for move, name in labels.items()],
        class_="rb-row",
        role="group",
        aria_label=label or None,
    )


def select(label: str, moves: Mapping[str, str], chosen: str) -> Element:
    """A menu from moves to their labels. Picking an entry makes its move."""
    entries = [tag("option", name, value=m, selected=m == chosen) for m, name in moves.items()]
    menu = tag("select", entries, data_move="", aria_label=label)
    return tag("label", tag("span", label), menu, class_="rb-field")


def form(*children: Content, submit: str, prefix: str = "") -> Element:
    """Fields and a button. The move is `prefix` and then the fields' values, one to a line."""
    # With method="dialog" a form goes nowhere, even where no script runs.
    send = tag("button", submit, class_="rb-button")
    return tag("form", children, send, class_="rb-row", method="dialog", data_move=prefix)


def number_field(label: str, low: int, high: int, value: int | None = None) -> Element:
    """A labelled box for a whole number. Without a `value` it empties after each move."""
    box = tag(
        "input",
        type="text",
        # Phones' number pads have no minus sign.
        inputmode="numeric" if low >= 0 else None,
        enterkeyhint="go",
        autocomplete="off",
        value=value,
        data_low=low,
        data_high=high,
    )
    return tag("label", tag("span", label), box, class_="rb-field")


def number_entry(low: int, high: int, *, label: str = "", submit: str = "") -> Element:
    """The usual "Your guess" box and its "Guess" button. Read its move with `read_number`."""
    field = number_field(label or text("parts.your_guess"), low, high)
    return form(field, submit=submit or text("parts.guess"))


def number_line(
    low: int,
    high: int,
    left: tuple[int, int] | None = None,
    *,
    guesses: Iterable[int] = (),
    marker: int | None = None,
    unit: str = "",
) -> Element:
    """A bar from `low` to `high` on which the run `left` is shaded.

    Each guess gets a tick and `marker` a labelled pointer. `unit` goes before each number.
    """
    first, last = left or (low, high)

    def across(number: float) -> float:
        return 100 * (number - low) / (high - low + 1)

    def at(number: float) -> str:
        return f"{across(number):.2f}%"

    def named(number: int) -> str:
        return f"{unit}{number:,}"

    def caption(words: str, middle: float, y: int) -> Element:
        share = across(middle)
        x, anchor = (
            ("0", "start")
            if share < 1.7 * len(words)
            else ("100%", "end")
            if share > 100 - 1.7 * len(words)
            else (at(middle), "middle")
        )
        return tag("text", words, x=x, y=y, text_anchor=anchor)

    run = named(first) if first == last else text("parts.run", low=named(first), high=named(last))
    width = max(across(last + 1) - across(first), 0.6)
    pointer = None
    if marker is not None:
        tip = tag("svg", tag("path", d="M-7 18H7L0 29z"), x=at(marker + 0.5), overflow="visible")
        pointer = tag("g", tip, caption(named(marker), marker + 0.5, 14), class_="rb-marker")
    return tag(
        "svg",
        tag("rect", class_="rb-track", y=30, width="100%", height=22, rx=6),
        tag("rect", class_="rb-left", x=at(first), y=30, width=f"{width:.2f}%", height=22, rx=4),
        caption(run, (first + last + 1) / 2, 72),
        tag("g", [tag("line", x1=at(g + 0.5), x2=at(g + 0.5), y1=26, y2=56) for g in guesses]),
        pointer,
        class_="rb-line",
        width="100%",
        height=78,
        role="img",
        aria_label=text("parts.line", low=named(low), high=named(high), run=run),
    )


def counters(left: int, total: int, label: str) -> Element:
    """`total` dots of which `left` are filled, beside `label`: guesses, lives or stones."""
    shown = range(total if total <= 60 else 0)
    dots = [tag("i", class_="rb-dot" if n < left else "rb-dot rb-spent") for n in shown]
    return tag("p", tag("span", dots, aria_hidden=True), tag("span", label), class_="rb-counters")


def history(entries: Iterable[Content], *, label: str = "") -> Element | None:
    """The moves so far, oldest first."""
    items = [tag("li", entry) for entry in entries]
    if not items:
        return None
    return tag("ol", items, class_="rb-history", aria_label=label or text("parts.history"))
