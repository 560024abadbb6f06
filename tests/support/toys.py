"""One toy game with its own strings and style, as a folder and as a file."""

import json

STRINGS = {"flick": "Flick", "flicks": ["{n} flick", "{n} flicks"]}
STYLE = ".lamp { height: 20px; color: rgb(1, 2, 3) }\n.lamp.lit { height: 30px }"
RULES = """
def start(options, deal):
    return 0

def update(flicks, move):
    return flicks + 1
"""
VIEW = """
from riddlebook import View, parts, strings_of, tag

text = strings_of(__name__)

def view(flicks, draft):
    lamp = tag("div", NAME, class_="lamp lit" if flicks % 2 else "lamp")
    flick = parts.button(text("flick"), "flick")
    return View(text("flicks", n=flicks), picture=lamp, controls=flick, outcome=None)
"""

AS_FOLDER = {
    "widgets/lamp/__init__.py": "from .rules import start, update\nfrom .view import view",
    "widgets/lamp/rules.py": RULES,
    "widgets/lamp/view.py": "from pathlib import Path\n"
    + f"NAME = Path(__file__).with_name('name.txt').read_text()\n{VIEW}",
    "widgets/lamp/name.txt": "Lumos",
    "widgets/lamp/strings.json": json.dumps(STRINGS),
    "widgets/lamp/style.css": STYLE,
}
AS_FILE = {
    "widgets/lamp.py": f"GAME_STRINGS = {STRINGS}\nGAME_STYLESHEET = {STYLE!r}\nNAME = 'Lumos'\n"
    + RULES
    + VIEW
}
LAMPS = {"folder": AS_FOLDER, "file": AS_FILE}


def widget(name):
    return f"```widget\nname: {name}\n```\n"
