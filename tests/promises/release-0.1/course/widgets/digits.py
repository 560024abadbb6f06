from riddlebook import guessing_game

VERSION = 2


def clue(secret, guess):
    right = sum(a == b for a, b in zip(str(secret), str(guess), strict=False))
    return f"Digits in the right place: {right}."


game = guessing_game(clue=clue, low=10, high=99, guesses=12, opening="Crack my code.")
