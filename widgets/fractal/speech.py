"""One deal's talk, as two people speaking."""

from fractions import Fraction

from riddlebook import Content, parts, strings_of, tag, write_number
from riddlebook.puzzles.larger_number import Talk

text = strings_of(__name__)

PLAYERS = ("martina", "olivia")
# With more, a phone could not show the dot and the end of the talk together.
MOST_LINES = 5

Deal = tuple[Fraction, Fraction]


def spoken(talk: Talk, deal: Deal) -> Content:
    numbers = [write_number(number, "g") for number in deal]
    speakers = [
        text("holds", name=text(p), number=n) for p, n in zip(PLAYERS, numbers, strict=True)
    ]
    lines: list[tuple[str | None, Content]] = []
    for n, named in enumerate(talk.said):
        turn = n % 2
        mine, middle = named == PLAYERS[turn], talk.boxes[n][1 - turn].middle
        why = "exactly" if deal[turn] == middle else "above" if mine else "below"
        reason = tag("small", text(why, middle=str(middle)))
        lines.append((speakers[turn], [text("mine" if mine else "yours"), " ", reason]))
    lines.append((None, tag("strong", text(ending(talk, deal), name=text(talk.said[-1])))))
    # A fold takes up as much room as one line.
    most = MOST_LINES if len(lines) <= MOST_LINES else MOST_LINES - 1
    return parts.dialogue(lines, speakers=speakers, label=text("talk"), most=most)


def ending(talk: Talk, deal: Deal) -> str:
    martina, olivia = deal
    if talk.verdict is None:
        return "unsettled"
    if martina == olivia:
        return "tie"
    return "right" if (talk.verdict == "martina") == (martina > olivia) else "wrongly"
