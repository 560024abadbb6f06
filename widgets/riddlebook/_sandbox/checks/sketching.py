"""All that checks need of the turtle. Importing this fetches it."""

from contextlib import suppress
from typing import Any

from riddlebook._markup import Content, tag
from riddlebook._sandbox.checks.take import Take
from riddlebook._sandbox.program import Program
from riddlebook._turtle.likeness import compare
from riddlebook._turtle.picture import TooLarge, picture
from riddlebook._turtle.wiping import wipe
from riddlebook._words.locale import text

__all__ = ["TooLarge", "compare", "draw", "picture", "still"]


def draw(take: Take, program: Program, call: str) -> None:
    """With a `call`, what the program draws by itself is wiped first."""

    def make_call(names: dict[str, Any]) -> None:
        wipe()
        Program(call.strip(), "<call>").run_to_exit(names)

    take.call = call
    take.run(program, make_call if call else None)


def still(take: Take) -> Content:
    with suppress(TooLarge):
        label = tag("p", text("checks.yours"), class_="rb-label")
        return tag("div", label, picture(take.console.sketch), class_="rb-take")
    return None
