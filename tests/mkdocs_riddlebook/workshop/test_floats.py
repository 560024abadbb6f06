"""A float stands for the number that exact arithmetic would have given."""

import math
import random
from fractions import Fraction

import numpy
import pytest

from mkdocs_riddlebook._workshop.jobs import floats, values
from riddlebook._inner import ENGLISH


def key(number):
    return floats.as_fraction(values.exact(number))


def meets(reading, typed):
    near = reading.near is not None and abs(typed - reading.near) <= reading.error
    return near or typed == reading.value


@pytest.mark.parametrize(
    ("number", "written"),
    [
        (0.1 + 0.2, "0.3"),
        (sum([0.1] * 1000), "100"),
        (math.pi, "3.14159265359"),
        (math.pow(2, 40), "1099511627776"),
        (math.pow(2, 100), str(2**100)),
        (2**40 + 0.5, "1099511627776.5"),
        (123456789012.34, "123456789012.34"),
        (1.1 * 5e15, "5500000000000000"),
        (6.022e23, "602200000000000000000000"),
        (math.pow(3, 40), "1.21576654591 × 10¹⁹"),
        (math.cos(math.radians(90)), "0"),
        (9.81 * math.sin(math.pi), "0"),
        (0.1 + 0.2 - 0.3, "0"),
        (-0.0, "0"),
        (1.6e-19, "0.00000000000000000016"),
        (-6.626e-34, "-6.626 × 10⁻³⁴"),
        (0.5**50, "8.881784197 × 10⁻¹⁶"),
        (numpy.float32(0.1), "0.1"),
        (Fraction(1, 3**30), f"1/{3**30}"),
    ],
)
def test_a_float_prints_as_a_person_would_write_it(number, written):
    assert values.written(values.exact(number), ENGLISH) == written


def test_a_float_key_meets_what_exact_arithmetic_gives_and_not_its_neighbours():
    rng = random.Random(3)
    for _ in range(3000):
        base, terms = rng.randint(2, 12), rng.randint(1, 14)
        price, count = rng.randint(1, 10**7), rng.randint(1, 10**6)
        inexact, exact = rng.choice(
            [
                (math.pow(base, terms), Fraction(base**terms)),
                (
                    sum(1 / base**n for n in range(1, terms + 1)),
                    sum(Fraction(1, base**n) for n in range(1, terms + 1)),
                ),
                (price / 100 * count, Fraction(price * count, 100)),
                (price / count, Fraction(price, count)),
                ((1 + base / 100) ** terms, (1 + Fraction(base, 100)) ** terms),
                ((1 / base) ** terms, Fraction(1, base**terms)),
            ]
        )
        reading = key(inexact)
        assert meets(reading, exact), (inexact, exact)
        for wrong in (exact + 1, exact - 1, exact * (1 + Fraction(1, 10**10)), 0):
            assert not meets(reading, wrong), (inexact, wrong)


def test_every_right_angle_has_its_exact_sine_and_cosine():
    for quarter in range(-8, 9):
        angle = math.radians(90 * quarter)
        assert key(math.sin(angle)).value == (0, 1, 0, -1)[quarter % 4]
        assert key(12.5 * math.cos(angle)).value == (12.5, 0, -12.5, 0)[quarter % 4]


def test_filters_formulas_and_notes_follow_the_reading(render):
    module = """
        import math
        pi, third, planck, left = math.pi, 1 / 3, 6.626e-34, math.sqrt(2) ** 2 - 2
        series = sum(1 / 3**n for n in range(1, 14))
    """
    page = """
        {{ m.pi | round(14) }} {{ m.third | round(14) }} {{ m.series | fraction }}

        ${{ m.planck }}$ {{ m.left }}
    """
    rendered = render({"index.md": page, "build_scripts/m.py": module})
    assert "3.14159265358979 0.33333333333333 797161/1594323" in rendered.article()
    assert "<msup><mn>10</mn>" in rendered.article()
    (note,) = rendered.notes
    assert note.startswith("index.md:4: `m.left` is 4.44e-16, which may be zero")


def test_a_power_of_two_that_the_module_asks_for_is_no_rounding_error(render):
    module = "heads, left = 0.5**52, 0.1 + 0.2 - 0.3"
    rendered = render({"index.md": "{{ m.heads }} and {{ m.left }}", "build_scripts/m.py": module})
    assert f"1/{2**52} and 0<" in rendered.article()


@pytest.mark.parametrize(
    ("key", "edition"),
    [
        ("1 / 6", "1e846b82da"),
        ("math.pi", "a8186e8b7a"),
        ("2**0.5 * 1e10", "1341cd4b88"),
        ("math.cos(math.pi / 2)", "4bb12a4e5a"),
    ],
)
def test_saved_work_stays_with_a_float_key(render, key, edition):
    page = "/// question | Q\n    answer: m.key\n///"
    rendered = render({"index.md": page, "build_scripts/m.py": f"import math\nkey = {key}"})
    assert f'data-edition="{edition}"' in rendered.article()
