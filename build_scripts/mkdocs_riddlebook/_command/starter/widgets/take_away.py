"""Take turns to pick up stones. Whoever takes the last one wins.

A game is a few plain functions. The build runs them to check the lesson, and the reader's
browser runs them to play it.
"""

from dataclasses import dataclass

from riddlebook import View, parts, read_number, strings_of, tag

GAME_STRINGS = {
    "first": "You go first.",
    "turn": "You took {yours} and I took {mine}.",
    "left": "Stones left: {n}",
    "take": "Take {n}",
    "won": "You took the last stone. You win!",
    "lost": "You took {yours}, and I took the rest. Try leaving me different piles!",
}
# `language` in mkdocs.yml chooses among these. Delete those that you do not need.
GAME_TRANSLATIONS = {
    "fr": {
        "first": "À toi de commencer.",
        "turn": "Tu en as pris {yours}, et moi {mine}.",
        "left": "Cailloux restants : {n}",
        "take": "Prendre {n}",
        "won": "Tu as pris le dernier caillou. Tu as gagné !",
        "lost": "Tu en as pris {yours}, et j’ai pris le reste. Essaie de me laisser d’autres tas !",
    },
    "es": {
        "first": "Empiezas tú.",
        "turn": "Tú has quitado {yours} y yo, {mine}.",
        "left": "Piedras que quedan: {n}",
        "take": "Quitar {n}",
        "won": "Has quitado la última piedra. ¡Has ganado!",
        "lost": "Tú has quitado {yours} y yo, el resto. ¡Prueba a dejarme otros montones!",
    },
    "de": {
        "first": "Du fängst an.",
        "turn": "Du hast {yours} genommen und ich {mine}.",
        "left": "Steine übrig: {n}",
        "take": "Nimm {n}",
        "won": "Du hast den letzten Stein genommen und gewinnst!",
        "lost": "Du hast {yours} genommen und ich den Rest. Lass mir mal andere Haufen übrig!",
    },
}
text = strings_of(__name__)


@dataclass(frozen=True)
class Options:
    """What a lesson may set in its `widget` block."""

    stones: int = 14
    most: int = 3

    def __post_init__(self) -> None:
        if not 1 <= self.most <= self.stones <= 60:
            raise ValueError("give `stones` from 1 to 60, and `most` from 1 to `stones`")


@dataclass(frozen=True)
class State:
    options: Options
    left: int
    yours: int = 0  # What each player took last.
    mine: int = 0


def winning_take(left: int, most: int) -> int:
    """How many stones to take to be sure of winning, or 0 if no move is."""
    return left % (most + 1)


def start(options: Options, deal: None) -> State:
    return State(options, options.stones)


def update(state: State, move: str) -> State:
    """The reader's move, and the computer's reply. `read_number` turns down a bad move."""
    most = state.options.most
    yours = read_number(move, 1, min(most, state.left))
    left = state.left - yours
    mine = winning_take(left, most) or min(1, left)
    return State(state.options, left - mine, yours, mine)


def hint(state: State) -> int:
    """A good move. The build plays these to check the lesson's `win_within`."""
    return winning_take(state.left, state.options.most) or 1


def view(state: State, draft: str | None) -> View:
    stones = [
        tag("span", n, class_="stone") if n <= state.left else tag("span", class_="stone taken")
        for n in range(1, state.options.stones + 1)
    ]
    left = text("left", n=state.left)
    pile = tag("div", stones, class_="pile", role="img", aria_label=left)
    if state.left == 0 and state.mine == 0:
        return View(text("won"), picture=pile, outcome="won")
    if state.left == 0:
        return View(text("lost", yours=state.yours), picture=pile, outcome="lost")

    turn = text("turn", yours=state.yours, mine=state.mine) if state.yours else text("first")
    takes = range(1, state.options.most + 1)
    buttons = [parts.button(text("take", n=n), n, enabled=n <= state.left) for n in takes]
    return View(f"{turn} {left}.", picture=pile, controls=buttons)
