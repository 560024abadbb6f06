"""How each kind of block is written. This is all that the reader is told of the kinds."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

GIVEN = "given"  # Part of the marked block around it, and no block by itself.


class Signs(NamedTuple):
    """What gives a block's body away when its first line has failed to open it."""

    alias: str = ""  # What else an author may call the block.
    game: str = ""  # A setting whose value is a game.
    reference: str = ""  # A setting whose value names the site's code.
    setting: str = ""  # One that hints at the block, whatever its value.
    numbers: tuple[str, ...] = ()  # Settings that no sentence with a number would start with.
    boxes: bool = False  # A list with both ticked and empty boxes.
    headings: tuple[str, ...] = ()  # Comments that divide its code. The first starts a secret.
    # For a block whose name is an everyday word: a pattern that some line of its body holds.
    # Without that, text which only looks like its first line is taken to mean something else.
    shape: str = ""


class Sequel(NamedTuple):
    """A fence that may follow a block, and then belongs to it."""

    name: str
    # For one whose name an ordinary listing may have: a pattern in the code of a block that
    # wants it. Only after such a block is a stray one a slip.
    cue: str = ""
    aliases: tuple[str, ...] = ()  # What else an author may call it.


class Syntax(NamedTuple):
    name: str
    # A fence of YAML, a fence of Python, Markdown between lines of `///`, or an empty fence.
    form: Literal["settings", "code", "slashes", "empty"]
    header: tuple[str, ...] = ()  # The settings that may head a `///` block.
    sequels: tuple[Sequel, ...] = ()  # They may come in any order.
    signs: Signs = Signs()
    # Whether it may be drawn once for each variant. One that saves a reader's work may not.
    repeatable: bool = False
    # Settings for a block whose text may start with any other word and a colon.
    switches: tuple[str, ...] = ()


class Grammar:
    def __init__(self, syntaxes: Iterable[Syntax]) -> None:
        named = {syntax.name: syntax for syntax in syntaxes}
        # With anything in it, such a fence is a listing. So its name is no sign of a block.
        self.empty = {name: each for name, each in named.items() if each.form == "empty"}
        self.all = {name: each for name, each in named.items() if name not in self.empty}
        self.slashed = {name: each for name, each in self.all.items() if each.form == "slashes"}
        self.fenced = {name: each for name, each in self.all.items() if each.form != "slashes"}
        # The words that may follow `python` on a fence.
        self.modes = [name.split()[-1] for name, each in self.all.items() if each.form == "code"]
        # The block of each sequel that needs no cue.
        self.sequels = {
            sequel.name: name
            for name, each in self.all.items()
            for sequel in each.sequels
            if not sequel.cue
        }
        signs = {name: each.signs for name, each in self.all.items()}
        # Each of these gives the block that a setting is a sign of.
        self.games = {each.game: name for name, each in signs.items() if each.game}
        self.references = {each.reference: name for name, each in signs.items() if each.reference}
        self.hints = {each.setting: name for name, each in signs.items() if each.setting}
        self.boxed = next((name for name, each in signs.items() if each.boxes), "")
        self.headings = {name: set(each.headings) for name, each in signs.items() if each.headings}
        self.opener = re.compile(
            rf"(?<!/)/{{3,}}+ *+(?:{'|'.join(self.slashed)}) *+(?:\||$)"
            rf"|(?<![`~])[`~]{{3,}}+ *+(?:{'|'.join(self.fenced)})\b"
        )

    def how_to_open(self, name: str) -> str:
        if name in self.slashed:
            return f"write `/// {name}` at the start of a line, and end the block with `///`"
        return f"start it with ```{name} on a line of its own, and end it with ```"
