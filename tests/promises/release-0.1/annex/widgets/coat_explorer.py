from riddlebook import guessing_game

game = guessing_game(lambda secret, guess: "No.", high=3, opening="This one is ours.")
