"""A picture with a control for each of its arguments."""

from collections.abc import Callable, Iterator
from types import SimpleNamespace
from typing import Any

from riddlebook import parts
from riddlebook._markup import Content, Element, flatten, tag
from riddlebook._model import Refused, View
from riddlebook._suggest import suggest
from riddlebook._words.locale import current, text
from riddlebook.parts._knobs import knob_for
from riddlebook.parts._stops import is_number, plainly

_MOST_CONTROLS = 12
_TAKES_ANY_KEYWORD = 0x08  # Among a code object's flags. `inspect` is too heavy for the browser.

Places = tuple[int, ...]  # Where each control stands among its values.


def explorer(draw: Callable[..., Content | View], /, **controls: object) -> object:
    """A game that shows `draw(...)`, with a control for each keyword. Assign it to `game`.

    A range or a list of numbers is a slider, a list of words or a dict a menu, and a bool a switch.
    """
    if not callable(draw):
        raise TypeError("an explorer's first argument is a function; pass `draw`, not `draw(...)`")
    if not 1 <= len(controls) <= _MOST_CONTROLS:
        raise ValueError(
            f"an explorer has 1 to {_MOST_CONTROLS} controls, not {len(controls)}; "
            "give each as a keyword, such as `n=range(1, 11)`"
        )
    defaults = _defaults(draw, list(controls))
    knobs = [knob_for(name, given, defaults.get(name)) for name, given in controls.items()]

    def start(options: object, deal: None) -> Places:
        return tuple(knob.first for knob in knobs)

    def update(places: Places, move: str) -> Places:
        for n, knob in enumerate(knobs):
            if (place := knob.read(move)) is not None:
                return (*places[:n], place, *places[n + 1 :])
        raise Refused(text("parts.no_such_setting"))

    def view(places: Places, draft: str | None) -> View:
        standing = list(zip(knobs, places if draft is None else update(places, draft), strict=True))
        settings = current().between_numbers.join(knob.describe(place) for knob, place in standing)
        try:
            shown = _as_view(draw(**{knob.name: knob.values[place] for knob, place in standing}))
        except Refused as refusal:
            shown = View(str(refusal))
        # Where the controls are left out, as on paper, this says how they stood.
        caption = tag("p", settings, class_="rb-settings") if shown.say else None
        fields = [knob.part(place) for knob, place in standing]
        return View(
            shown.say or settings,
            picture=shown.picture,
            controls=parts.grid(fields, columns=min(len(fields), 2)),
            notes=[caption, shown.notes],
            outcome=None,
        )

    # A draft looks just like its move, so a walkthrough that drew the coming one would run ahead.
    return SimpleNamespace(start=start, update=update, view=view, foreshadows=False)


def _as_view(drawn: Content | View) -> View:
    if isinstance(drawn, View):
        return drawn
    if drawn is None:
        raise TypeError("the explorer's function returned None; end it with `return` and a picture")
    if callable(drawn):
        raise TypeError("the explorer's function returned a function; put that in `parts.plot`")
    nodes = flatten(str(drawn) if isinstance(drawn, bool) else _as_figures(drawn) or drawn)
    if len(nodes) == 1 and isinstance(nodes[0], str):
        return View(nodes[0])
    return View("; ".join(dict.fromkeys(_descriptions(nodes))), picture=nodes)


def _as_figures(drawn: object, inner: bool = False) -> str | None:
    """Numbers, written apart. As content, `[1, 2, 12]` would run together into 1212."""
    if is_number(drawn):
        return plainly(drawn)
    if not isinstance(drawn, (list, tuple, range, set, dict)):
        return None
    written = []
    for each in drawn:
        if isinstance(drawn, dict):
            written.append(f"{_as_key(each)}: {_as_figures(drawn[each], True) or drawn[each]}")
        elif figures := _as_figures(each, True):
            written.append(figures)
        else:
            return None
    listed = current().between_numbers.join(written)
    return f"({listed})" if inner else listed


def _as_key(key: object) -> object:
    return current().field(key) if isinstance(key, float) else key


def _descriptions(nodes: tuple[Element | str, ...]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, Element):
            given = node.attributes
            is_picture = node.name == "svg" or given.get("role") in ("img", "group", "grid")
            # A dialogue's label names it, but does not tell what is in it.
            if is_picture and given.get("aria-label") and "data-lines" not in given:
                yield given["aria-label"]
            else:
                yield from _descriptions(node.children)


def _defaults(draw: Any, names: list[str]) -> dict[str, Any]:
    """The defaults in the signature of `draw`, which must fit the controls' `names`."""
    while hasattr(draw, "__wrapped__"):
        draw = draw.__wrapped__
    if not (code := getattr(draw, "__code__", None)):
        return {}
    ordered = code.co_varnames[hasattr(draw, "__self__") : code.co_argcount]
    taken = [*ordered, *code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount]]
    defaults = dict(zip(ordered[::-1], (draw.__defaults__ or ())[::-1], strict=False))
    defaults.update(draw.__kwdefaults__ or {})
    called = f"`{draw.__name__}({', '.join(taken)})`"
    for name in names:
        if name not in taken and not code.co_flags & _TAKES_ANY_KEYWORD:
            fix = suggest(name, set(taken) - set(names), "add it there, or remove the control")
            raise TypeError(f"{called} has no argument `{name}`; {fix}")
    for name in taken:
        if name not in names and name not in defaults:
            fix = f"give the explorer one, such as `{name}=range(1, 11)`"
            raise TypeError(f"{called} has no control for `{name}`; {fix}")
    return defaults
