"""What Python's turtle has and ours does not. Each name leads to the string that says so."""

from typing import Any, NoReturn

from riddlebook._turtle.commands.lists import SCREEN, TURTLE, Command
from riddlebook._turtle.errors import TurtleGraphicsError
from riddlebook._words.locale import text

_OF_TURTLES = dict.fromkeys(("onclick", "onrelease", "ondrag"), "no_clicks")
_OF_SCREENS = {
    **dict.fromkeys(("onclick", "onscreenclick"), "no_clicks"),
    **dict.fromkeys(("listen", "onkey", "onkeypress", "onkeyrelease"), "no_keys"),
    "ontimer": "no_timer",
    "getcanvas": "no_window",
    "save": "no_files",
}
OF_THE_MODULE = {"ScrolledCanvas": "no_window", "write_docstringdict": "no_files"}
# Names that Python's turtle leaves in view, though its manual has none of them.
INNER = """
    Canvas TK TNavigator TPen Tbuffer TurtleScreenBase config_dict getmethparlist read_docstrings
    readconfig cv _root _canvas currentLine currentLineItem drawingLineItem items screens stampItems
    turtle undobuffer DEFAULT_ANGLEOFFSET DEFAULT_ANGLEORIENT DEFAULT_MODE START_ORIENTATION
""".split()  # noqa: SIM905


def refusal(name: str, key: str) -> Command:
    def refuse(*args: Any, **named: Any) -> NoReturn:
        raise TurtleGraphicsError(text(f"turtle.{key}", name=f"{name}()"))

    refuse.__name__ = refuse.__qualname__ = name
    return refuse


for _commands, _refused in (TURTLE, _OF_TURTLES), (SCREEN, _OF_SCREENS):
    _commands.update({name: refusal(name, key) for name, key in _refused.items()})
