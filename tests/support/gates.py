"""Plays the gallery's Roman gates."""

import re

from support.play import press, status, turns


def roman(number):
    """Digit by digit, unlike the package."""
    shapes = ["", "a", "aa", "aaa", "ab", "b", "ba", "baa", "baaa", "ac"]
    places = zip(f"{number:04}", ["M??", "CDM", "XLC", "IVX"], strict=True)
    return "".join(shapes[int(d)].translate(str.maketrans("abc", abc)) for d, abc in places)


def open_the_gates(game):
    for _ in turns(game):
        number = int(re.search(r"[Cc]arve (\d+)", status(game).inner_text())[1])
        for letter in roman(number):
            press(game, re.compile(f"^{letter} ="))
