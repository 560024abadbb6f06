from fractions import Fraction

from riddlebook._engine import plain


def test_deals_survive_being_written_down():
    deal = (2**80, Fraction(1, 3), {"a": ("b", None, 0.5)})
    assert plain.loads(plain.dumps(deal)) == deal
