from decimal import Decimal
from fractions import Fraction

name = "Zoé"
motto = "*Cheap* <b>& cheerful</b>"
lesson = "asking"
is_open = True
price = Fraction(380695, 1000)
share = Fraction(11, 12)
quarter = Fraction(1, 4)
debt = -2.345
tax = Decimal("0.175")
sizes = [1000, 2500]
ages = {"youngest": 10}
tenths = 0.1 + 0.2
sixth = 1 / 6
root = 2**0.5
large = 10_000 / 3
tiny = 1 / 30_000


def total():
    return sum(sizes)
