"""Questions that would open a box. Here they are asked as `input` asks."""

import math

from riddlebook._console import Overstep
from riddlebook._turtle.arguments import loose, read_float
from riddlebook._turtle.commands.lists import SCREEN
from riddlebook._turtle.limits import LARGEST_NUMBER
from riddlebook._turtle.stage import Stage
from riddlebook._words.locale import current, text


@SCREEN.add()
def textinput(stage: Stage, title: object, prompt: object) -> str | None:
    return _ask(stage, _question(title, prompt))


@SCREEN.add()
def numinput(
    stage: Stage,
    title: object,
    prompt: object,
    default: float | None = None,
    minval: float | None = None,
    maxval: float | None = None,
) -> float | None:
    least = -math.inf if minval is None else _bound(minval)
    most = math.inf if maxval is None else _bound(maxval)
    question = asking = _question(title, prompt)
    if default is not None:
        question = asking = text("turtle.ask_default", question=question, default=str(default))
    while (typed := _ask(stage, asking)) is not None:
        answer = _number_in(typed.strip() or str(default))
        if answer is None or not math.isfinite(answer):
            asking = text("turtle.ask_number", question=question)
        elif answer < least:
            asking = text("turtle.ask_more", question=question, least=str(minval))
        elif answer > most:
            asking = text("turtle.ask_less", question=question, most=str(maxval))
        else:
            return answer
    return None


def _number_in(typed: str) -> float | None:
    """As `float` reads it, or else with the language's decimal comma."""
    return read_float(typed.replace(current().language.point, "."))


def _bound(given: float) -> float:
    return given if given in (math.inf, -math.inf) else loose("numinput", given, LARGEST_NUMBER)


def _question(title: object, prompt: object) -> str:
    return str(prompt or title).rstrip()


def _ask(stage: Stage, question: str) -> str | None:
    """The end of the input is the box's Cancel."""
    stage.update()
    stage.allowance.take("commands")
    try:
        return stage.console.ask(f"{question} ")
    except Overstep:  # Running out of sample lines is both.
        raise
    except EOFError:
        return None
