import random

import pytest

from riddlebook import Refused, read_number


def test_any_spelling_of_a_whole_number_reads_as_that_number():
    rng = random.Random(2)
    for _ in range(500):
        number = rng.randint(0, 10 ** rng.randint(1, 12))
        grouped = f"{number:,}"
        digits = rng.choice(
            [f"00{number}", grouped, grouped.replace(",", "\u202f"), f"{number}.00"]
        )
        sign = rng.choice(["", "+", "-", "−"])
        typed = f" {sign}{rng.choice(['', '$'])}{digits}\xa0"
        assert read_number(typed, -(10**12), 10**12) == (-number if sign in ("-", "−") else number)


def test_any_text_is_read_or_refused():
    rng = random.Random(3)
    for _ in range(2000):
        typed = "".join(rng.choices("0123456789 ,.$-+e/²٣x\n", k=rng.randint(0, 8)))
        try:
            number = read_number(typed, 1, 100)
        except Refused:
            continue
        assert 1 <= number <= 100


@pytest.mark.parametrize("typed", ["1,5", "1.000", "5 0", "9" * 5000])
def test_an_ambiguous_number_is_not_guessed_at(typed):
    with pytest.raises(Refused):
        read_number(typed, 1, 10**6)
