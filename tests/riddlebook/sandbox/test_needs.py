import random

import pytest

from riddlebook._sandbox.script.needs import needed

PROGRAMS = [
    "name = input('Name? ')\nprint('Hello', name)",
    "import random\nn = random.randint(1, 9)\nwhile True:\n    guess = int(input())\n"
    "    if guess == n:\n        break",
    "total = 0\nfor n in range(9):\n    total += n\nprint(total, [n for n in 'ab'])",
    "def main():\n    greet()\ndef greet():\n    print(name)\nname = 'Ada'\nmain()",
    "import sys, time\n"
    "try:\n    n = int(input())\nexcept ValueError:\n    sys.exit()\ntime.sleep(1)",
    "while True:\n    try:\n        n = int(input())\n    except:\n        continue\n    print(n)",
    "from turtle import *\nfor n in range(4):\n    forward(n)",
    "from turtle import *\nif input():\n    n = 1\nelse:\n    n = 2\ncircle(n)",
    "import turtle\nname = turtle.Turtle()\nname.left(9)",
]


@pytest.mark.parametrize("source", PROGRAMS)
def test_programs_that_stand_alone_need_none_of_the_others(source):
    assert needed(source, [*PROGRAMS, "while True print("]) == []


@pytest.mark.parametrize(
    ("source", "earlier", "places"),
    [
        ("print(a)", ["a = []", "b = a", "c = 1", "b.append(1)"], [0, 1, 3]),
        ("f()", ["def f(): print(n)", "n = 1", "m = 2"], [0, 1]),
        ("print(n)", ["def f():\n  global n\n  n = 1", "f()", "m = 2"], [0, 1]),
        ("import random\nrandom.random()", ["import random", "random.seed(1)", "n = 1"], [0, 1]),
        ("random.random()", ["import random", "while random.random(): pass"], [0]),
        ("open('a').read()", ["open('a', 'w')", "n = 1"], [0]),
        ("import math\nmath.tau", ["import math\nmath.tau = 1"], [0]),
        ("pass", ["import sys\nsys.setrecursionlimit(99)", "from widgets import shop"], [0, 1]),
        ("print(pow(2, 2))", ["from math import *"], [0]),
        ("eval('n')", ["n = 1", "m = 2"], [0, 1]),
        ("print(n)", ["exec('n = m')", "m = 2"], [0, 1]),
        ("def f(n=n): pass", ["n = 1"], [0]),
        ("class A:\n    n = n", ["n = 1"], [0]),
        ("del n", ["n = 1"], [0]),
        ("n = 1\ndef f():\n    return [m for m in m]\nf()", ["n = 2", "m = ''"], [1]),
    ],
)
def test_what_may_bear_on_a_block_is_needed(source, earlier, places):
    assert needed(source, earlier) == places


STATEMENTS = [
    "X = [N]",
    "X = Y",
    "X = [*Y, N]",
    "X += [N]",
    "X.append(N)",
    "X[0] = N",
    "del X",
    "print(X)",
    "print([X for X in Y])",
    "print(F())",
    "F()",
    "F = lambda: X",
    "def F(X=Y): return X + Z",
    "def F():\n    global X\n    X = [N]",
    "def F():\n    X = [N]\n    Y.append(X)",
    "if N > 4:\n    X = [N]",
    "if N > 4:\n    X = [N]\nelse:\n    Y = [N]",
    "for X in [[N]] * (N % 2):\n    Y = X",
    "try:\n    X = [1 // (N % 2)]\nexcept ZeroDivisionError:\n    Y = [N]",
    "try:\n    1 / 0\nexcept Exception as X:\n    pass",
    "(X := [N])",
    "class F:\n    def __repr__(self): return str(X)",
]


def invented(rng):
    lines = []
    for statement in rng.choices(STATEMENTS, k=rng.randint(1, 3)):
        names = [*rng.choices("abcde", k=3), rng.choice("fg"), str(rng.randrange(10))]
        words = statement.replace("Zero", "\0").translate(dict(zip(b"XYZFN", names, strict=True)))
        lines.append(words.replace("\0", "Zero"))
    return "\n".join(lines)


def last_prints(sources):
    seen = []
    names = {"print": lambda value: seen.append(repr(value))}
    for source in sources:
        seen.clear()
        try:
            exec(source, names)
        except Exception as error:
            seen.append(type(error))
    return seen


def test_leaving_the_rest_out_never_changes_what_a_block_does():
    rng, spared = random.Random(1), 0
    for _ in range(300):
        earlier = [f"{name} = [0]" for name in "abcde"] + [invented(rng) for _ in range(3)]
        source = f"{invented(rng)}\nprint({rng.choice('abcde')})"
        kept = [earlier[at] for at in needed(source, earlier)]
        assert last_prints([*kept, source]) == last_prints([*earlier, source]), (earlier, source)
        spared += len(earlier) - len(kept)
    assert spared > 300
