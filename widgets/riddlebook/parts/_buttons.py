"""Parts that are pressed."""

from collections.abc import Iterable, Mapping

from riddlebook._markup import Content, Element, flatten, tag
from riddlebook._words.locale import text
from riddlebook.gestures import Again, Press


def button(label: Content, move: object, *, enabled: bool = True, quiet: bool = False) -> Element:
    """A button that makes `move`. A disabled one keeps the keyboard's focus."""
    return tag(
        "button",
        label,
        type="button",
        class_="rb-button rb-quiet" if quiet else "rb-button",
        gesture=Press(move),
        aria_disabled=None if enabled else True,
    )


def new_round(label: Content = None, *moves: object, quiet: bool = False) -> Element:
    """A button that deals a new round and opens it with `moves`, such as a choice of level."""
    return tag(
        "button",
        label or text("parts.again"),
        type="button",
        class_="rb-button rb-quiet" if quiet else "rb-button",
        gesture=Again(moves),
    )


def choices(moves: Iterable[object] | Mapping[object, Content], *, label: str = "") -> Element:
    """A row of buttons: one for each move, or for each pair of a move and its label."""
    labels = moves if isinstance(moves, Mapping) else {move: _named(move) for move in moves}
    return tag(
        "div",
        tag("span", label, class_="rb-label", aria_hidden=True) if label else None,
        [button(name, move) for move, name in labels.items()],
        class_="rb-row",
        role="group",
        aria_label=label or None,
    )


def _named(move: object) -> Content:
    return flatten([move]) if isinstance(move, float) else str(move)
