"""Parts that are only looked at."""

from collections.abc import Iterable

from riddlebook._markup import Content, Element, tag
from riddlebook._words.locale import current, text
from riddlebook.parts._zoom import zoomed


def number_line(
    low: int,
    high: int,
    left: tuple[int, int] | None = None,
    *,
    guesses: Iterable[int] = (),
    marker: int | None = None,
    unit: str = "",
    zoom: bool = False,
) -> Element:
    """A bar from `low` to `high` on which the run `left` is shaded.

    Each guess gets a tick and `marker` a labelled pointer. `unit` goes before each number,
    or where the language puts it if it is a currency's sign.
    With `zoom` the bar closes in on the run, guess by guess, under a small bar of the whole.
    """
    first, last = left or (low, high)

    def across(number: float) -> float:
        return 100 * (number - low) / (high - low + 1)

    def at(number: float) -> str:
        return f"{across(number):.2f}%"

    def named(number: int) -> str:
        locale = current()
        written = locale.restyled(f"{number:,}")
        is_money = unit in ("$", "£", "€", "¥") and locale.language.money != "¤#"
        return locale.money(written, unit) if is_money else f"{unit}{written}"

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
    label = text("parts.line", low=named(low), high=named(high), run=run)
    if zoom:
        return zoomed((low, high + 1), (first, last + 1), list(guesses), marker, named, run, label)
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
        aria_label=label,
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
