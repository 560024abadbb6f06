"""The lesson's checks, on the guessing game as children write it."""

from pathlib import Path

import pytest

from riddlebook._inner import Checks, Console, Output, Plan, sitting_at

ROOT = Path(__file__).parents[2]
LESSON = (ROOT / "site_src/lessons/hot-and-cold.md").read_text(encoding="utf-8")
CHECKS = LESSON.partition("id=own-game")[2].partition("# checks\n")[2].partition("```")[0]
PICK = "secret = random.randint(1, 100)\n"
ASK = 'guess = int(input("Your guess? "))\n'
GAME = f"""{PICK}while True:
    {ASK}\
    if guess < secret:
        print("Higher!")
    elif guess > secret:
        print("Lower!")
    else:
        print("Yes!")
        break
"""
PLAY = "def run():\n    " + GAME.replace("\n", "\n    ") + "\n"
IN_PROMPT = f"""{PICK}{ASK}while guess != secret:
    guess = int(input("Higher! Try again: " if guess < secret else "Lower! Try again: "))
print("Yes, you got it in 5")
"""
RIGHT = [
    GAME,
    GAME.lower().replace("true", "True"),
    GAME.replace("Yes!", "YESSS"),
    GAME.replace("Your guess?", "Higher or lower? Guess:"),
    GAME.replace("Higher!", "Open your eyes, slower! Go higher"),
    GAME.replace("while True", "for turn in range(7)"),
    GAME.replace("while True", "for turn in range(10)") + "else:\n    print('You lose')",
    IN_PROMPT,
    f'print("I will say higher or lower, or yes.")\n{GAME}',
    f'name = input("What is your name? ")\nprint("Hello", name)\n{GAME}',
    f'if input("Ready? (y/n) ") != "y":\n    exit()\n{GAME}input("Press Enter to finish")',
    f'{PLAY}run()\nwhile input("Play again? (yes/no) ") != "no":\n    run()',
    f'{PLAY}run()\nwhile input("Again? y/n ") != "n":\n    run()',
    f'{PLAY}run()\nwhile input("Again? ") == "yes":\n    run()',
    f"{PLAY.replace('def run', 'def guess')}guess()",
    f"{PLAY.replace('def run', 'def play')}if __name__ == '__main__':\n    play()",
]
WRONG = [
    (GAME.replace("while True", "for once in [1]"), "Use a loop"),
    (GAME.replace("while True", "for turn in range(3)"), "Use a loop"),
    (GAME.replace("<", "@").replace(">", "<").replace("@", ">"), "the right way round"),
    (GAME.replace(ASK, f"{ASK}    {PICK}"), "just once, before the loop"),
    (GAME.replace("Lower!", "Too big"), "did not say Higher, Lower or Yes"),
    (GAME.replace("Yes!", "Well done"), "did not say Higher, Lower or Yes"),
    (GAME.replace('print("Higher!")', 'print("Higher!\\nYes!")'), "you said Higher and Yes"),
    (IN_PROMPT.replace('print("Yes', 'print("Lower! Yes'), "you said Lower and Yes"),
    (GAME.replace("break", "pass"), "Should it have ended?"),
    (GAME.replace("random.randint(1, 100)", "42"), "Pick a new secret"),
    (GAME.replace("int(input", "(input"), "TypeError"),
    (GAME.replace(f"while True:\n    {ASK}", f"{ASK}while True:\n"), "a loop that never ends"),
    (f"{PICK}{ASK}print('Yes!')", "say Yes only to that"),
    ("print('Yes!')", "never asked"),
    (PLAY, "never asked"),
]


@pytest.fixture
def mark(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)

    def marked(source):
        with sitting_at(Console()):
            checks = Checks(CHECKS, Plan(["run_with"], first_run=False))
            return checks.mark(f"import random\n{source}", "", Output())

    return marked


@pytest.mark.parametrize("source", RIGHT)
def test_a_right_game_passes(mark, source):
    report = mark(source)
    assert report.result == "right", report.say


@pytest.mark.parametrize(("source", "advice"), WRONG)
def test_a_wrong_game_is_told_why(mark, source, advice):
    report = mark(source)
    assert (report.result, advice in report.say) == ("wrong", True), report.say
    assert "AssertionError" not in report.say
