from pathlib import Path


def words():
    return Path("widgets/words.txt").read_text().split()
