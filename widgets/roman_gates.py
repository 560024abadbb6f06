"""Open each gate by carving its number in Roman numerals.

The numerals come from the `roman-numerals` package, which mkdocs.yml lists under `packages`.
"""

from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random

from roman_numerals import InvalidRomanNumeralError, RomanNumeral

from riddlebook import Element, Refused, View, parts, tag

LETTERS = "IVXLCDM"
START, RUB_OUT = "start", "rub out"
STONEWORK = tag(
    "path",
    d="M50 44L150 4L250 44zM58 44v106h28V44zM214 44v106h28V44zM20 150h260v42H20z",
    fill="var(--rb-warm-soft)",
    stroke="var(--rb-warm)",
    stroke_width=2,
    stroke_linejoin="round",
)


@dataclass(frozen=True)
class Options:
    gates: int = 4
    high: int = 100

    def __post_init__(self) -> None:
        if not 1 <= self.gates <= 8:
            raise ValueError(f"`gates` is {self.gates}; give a number from 1 to 8")
        if not self.gates <= self.high <= 3999:
            raise ValueError(f"`high` is {self.high}; give a number from {self.gates} to 3999")


@dataclass(frozen=True)
class State:
    numbers: tuple[int, ...]
    letters: str  # The ones on offer.
    started: bool = False
    opened: int = 0
    carved: str = ""
    just_opened: bool = False


def numeral(number: int) -> str:
    return str(RomanNumeral(number))


def worth(carved: str) -> int:
    return int(RomanNumeral.from_string(carved))


def deal(options: Options, rng: Random) -> list[int]:
    """One number from each stretch of the range, so that the gates get harder."""
    ends = [options.high * gate // options.gates for gate in range(options.gates + 1)]
    return [rng.randint(low + 1, high) for low, high in pairwise(ends)]


def start(options: Options, numbers: list[int]) -> State:
    if len(numbers) != options.gates or not all(1 <= n <= options.high for n in numbers):
        raise Refused(f"it takes {options.gates} numbers from 1 to {options.high}")
    # A letter is first needed just short of its worth, as the X in IX is.
    first_needed = zip(LETTERS, (1, 4, 9, 40, 90, 400, 900), strict=True)
    return State(tuple(numbers), "".join(each for each, n in first_needed if n <= options.high))


def update(state: State, move: str) -> State:
    if not state.started:
        if move != START:
            raise Refused("Press Start to walk up to the first gate.")
        return replace(state, started=True)
    if move == RUB_OUT:
        if not state.carved:
            raise Refused("There is nothing to rub out yet.")
        return replace(state, carved=state.carved[:-1])
    if len(move) != 1 or move not in state.letters:
        raise Refused(f"Pick one of the letters {', '.join(state.letters)}.")
    carved = state.carved + move
    try:
        fits = worth(carved) == state.numbers[state.opened]
    except InvalidRomanNumeralError:
        if carved.endswith(move * 4):
            raise Refused("Four in a row is too many. Four is IV: one before five.") from None
        raise Refused(f"{carved} is not a Roman numeral. Try another letter.") from None
    if fits:
        return replace(state, opened=state.opened + 1, carved="", just_opened=True)
    return replace(state, carved=carved, just_opened=False)


def hint(state: State) -> str:
    if not state.started:
        return START
    wanted = numeral(state.numbers[state.opened])
    return wanted[len(state.carved)] if wanted.startswith(state.carved) else RUB_OUT


def view(state: State, draft: str | None) -> View:
    picture = gate(state)
    if not state.started:
        say = "The emperor's treasure is locked away. Only Roman numerals open the gates!"
        return View(say, picture=picture, controls=parts.button("Start", START))
    done = state.numbers[: state.opened]
    notes = parts.history((f"{n} = {numeral(n)}" for n in done), label="Open gates")
    if done == state.numbers:
        say = f"{numeral(done[-1])} opens the last gate. The treasure is yours!"
        return View(say, picture=picture, notes=notes, outcome="won")
    keys = [parts.button(f"{letter} = {worth(letter)}", letter) for letter in state.letters]
    rub_out = parts.button("Rub out", RUB_OUT, enabled=bool(state.carved), quiet=True)
    return View(announce(state), picture=picture, controls=[keys, rub_out], notes=notes)


def announce(state: State) -> str:
    number = state.numbers[state.opened]
    if state.just_opened:
        return f"{numeral(state.numbers[state.opened - 1])} opens the gate! Now carve {number}."
    if not state.carved:
        return f"Carve {number}. Start with its biggest part."
    so_far = f"{state.carved} makes {worth(state.carved)}."
    if hint(state) == RUB_OUT:
        return f"{so_far} That cannot grow into {number}, so rub a letter out."
    return f"{so_far} Keep going to {number}!"


def gate(state: State) -> Element:
    """An arch with the number on its door, over a stone that shows the carving."""
    gates = len(state.numbers)
    won = state.opened == gates

    def words(text: object, y: int, size: int, colour: str) -> Element:
        return tag("text", str(text), x=150, y=y, font_size=size, fill=f"var(--rb-{colour})")

    if won:
        coins = [(126, 138), (150, 138), (174, 138), (138, 117), (162, 117), (150, 96)]
        circles = [tag("circle", cx=x, cy=y, r=11) for x, y in coins]
        door = tag("g", circles, fill="var(--rb-gold)", stroke="var(--rb-warm)", stroke_width=2)
        label = "The last gate stands open on a heap of gold."
    else:
        number = state.numbers[state.opened] if state.started else "?"
        door = words(number, 118, 36, "on-accent")
        label = f"Gate {state.opened + 1} of {gates} shows {number}."
    return tag(
        "svg",
        STONEWORK,
        tag(
            "path",
            d="M98 149V104a52 52 0 0 1 104 0V149z",
            fill="var(--rb-accent-soft)" if won else "var(--rb-accent)",
        ),
        door,
        words("Open!" if won else f"{state.opened + 1} of {gates}", 37, 14, "ink"),
        words(state.carved, 180, 26 if len(state.carved) < 10 else 18, "ink"),
        viewBox="0 0 300 194",
        style="display:block;width:100%;max-width:360px;margin:auto",
        font_weight=800,
        text_anchor="middle",
        role="img",
        aria_label=label,
    )
