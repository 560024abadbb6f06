"""The standard library's own turtle, on a canvas that needs neither a display nor tkinter."""

import sys
import sysconfig
from importlib.util import module_from_spec, spec_from_file_location
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

SOURCE = Path(sysconfig.get_path("stdlib"), "turtle.py")


class Canvas:
    """As much of Tk's as the turtle uses. `items` is in stacking order."""

    def __init__(self):
        self.items = {}
        self.options = {"width": 400, "height": 300}
        self._numbers = count(1)

    def _create(self, kind, coords, options):
        number = next(self._numbers)
        self.items[number] = {"kind": kind, "coords": list(coords), **options}
        return number

    def create_line(self, *coords, **options):
        return self._create("line", coords, options)

    def create_polygon(self, coords, **options):
        return self._create("polygon", coords, options)

    def create_text(self, *coords, **options):
        return self._create("text", coords, options)

    def create_image(self, *coords, **options):
        return self._create("image", coords, options)

    def coords(self, item, *coords):
        if item not in self.items:
            return []
        if coords:
            self.items[item]["coords"] = list(coords[0] if len(coords) == 1 else coords)
        return self.items[item]["coords"]

    def itemconfigure(self, item, **options):
        self.items.get(item, {}).update(options)

    itemconfig = itemconfigure

    def itemcget(self, item, option):
        return self.items[item].get(option, "")

    def tag_raise(self, item):
        if item in self.items:
            self.items[item] = self.items.pop(item)

    def delete(self, item):
        for each in list(self.items) if item == "all" else [item]:
            self.items.pop(each, None)

    def type(self, item):
        return self.items.get(item, {}).get("kind")

    def find_all(self):
        return list(self.items)

    def bbox(self, item):
        return self.items[item]["coords"] * 2

    def config(self, **options):
        self.options.update(options)

    def cget(self, option):
        return self.options[option]

    def _nothing(self, *args):
        """Nothing is shown, and every colour is good."""

    update = after = unbind = winfo_rgb = _nothing

    def winfo_toplevel(self):
        return mock.Mock()


def load(*, real_tk=False):
    spec = spec_from_file_location("std_turtle", SOURCE)
    module = module_from_spec(spec)
    tkinter = SimpleNamespace(
        Canvas=Canvas,
        Frame=type("Frame", (), {}),
        Tk=type("Tk", (), {}),
        PhotoImage=type("PhotoImage", (mock.Mock,), {}),
        TclError=type("TclError", (Exception,), {}),
        ROUND="round",
        simpledialog=None,
    )
    with mock.patch.dict(sys.modules, {} if real_tk else {"tkinter": tkinter}):
        spec.loader.exec_module(module)
    return module


def open_screen(module, canvas=None):
    """A screen whose canvas is 780 by 580, as ours is under world coordinates."""
    screen = module.TurtleScreen(canvas or Canvas())
    screen.canvwidth, screen.canvheight = 780, 580
    screen._window_size = lambda: (800, 600)
    screen.delay(0)
    return screen
