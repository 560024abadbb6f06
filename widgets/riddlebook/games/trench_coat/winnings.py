"""Sums of money, as the trench coat and its explorer write them."""

from fractions import Fraction

from riddlebook import write_number

CURRENCY = "$"


def dollars(amount: int) -> str:
    return write_number(amount, currency=CURRENCY)


def money(amount: Fraction) -> str:
    """To the cent, rounded half up. A float would turn 380.695 into 380.69."""
    cents = (200 * amount + 1) // 2
    return write_number(cents / 100, ",.2f", currency=CURRENCY)
