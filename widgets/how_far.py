from riddlebook import guessing_game


def clue(secret: int, guess: int) -> str:
    return f"You are {abs(secret - guess)} away."


game = guessing_game(clue, high=20)
