"""Pairs of expressions whose marks SymPy knows: rewrites are right, and small changes wrong.

`python -m support.algebra_pairs SEED COUNT`, in tests/, prints the rates for any seed.
"""

import json
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

import sympy as sp

from support.node import bundle, node

X, Y, THETA = sp.symbols("x y theta", real=True)
MARK_ALL = """
const { judge } = require(process.argv[1]);
const locale = require(process.argv[2]).makeLocale({});
const pairs = JSON.parse(require("fs").readFileSync(0, "utf8"));
const marks = pairs.map(([expression, typed]) => judge.mark(typed, { expression }, locale).result);
console.log(JSON.stringify(marks));
"""
REWRITES = [
    sp.expand,
    sp.factor,
    sp.together,
    sp.cancel,
    sp.factor_terms,
    sp.expand_trig,
    lambda key: key.rewrite(sp.sinh, sp.cosh, sp.exp),
    lambda key: key.replace(sp.tan, lambda angle: sp.sin(angle) / sp.cos(angle)),
    lambda key: key.replace(sp.sin, lambda angle: 2 * sp.sin(angle / 2) * sp.cos(angle / 2)),
    lambda key: key.replace(sp.cos, lambda angle: 1 - 2 * sp.sin(angle / 2) ** 2),
    lambda key: sp.expand(key * (X**2 + 1)) / (X**2 + 1),
]
SWAPS = {sp.sin: sp.cos, sp.cos: sp.sin, sp.tan: sp.sin, sp.sinh: sp.cosh, sp.atan: sp.tanh}
PLACES = [
    sp.Rational(each)
    for each in ["7/13", "-23/17", "41/11", "-97/9", "212/7", "-1234/11", "4321/13"]
]
RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Pair(NamedTuple):
    key: str
    typed: str
    is_right: bool


def pairs(seed, count):
    """`count` rewrites, each with a small change that SymPy finds to have another value."""
    chance, found = Random(seed), []
    while len(found) < 2 * count:
        key = _expression(chance, chance.choice([1, 2, 2, 3]))
        if not (_is_plain(key) and key.free_symbols and (known := _values(key))):
            continue
        rewrites = dict.fromkeys(rewrite(key) for rewrite in chance.sample(REWRITES, 4))
        for same in rewrites:
            if same == key or not _is_plain(same):
                continue
            changed = _changed(chance, chance.choice([key, same]))
            if _is_plain(changed) and _differs(changed, known):
                # Either may be the key, and the marker does not treat its two sides alike.
                for both in ((key, same), (same, key)):
                    texts = [_typed(chance, each) for each in (*both, changed)]
                    if max(map(len, texts)) <= 200:
                        found += Pair(*texts[:2], True), Pair(texts[0], texts[2], False)
    return found[: 2 * count]


def marks(given):
    """The page's result for each pair."""
    with tempfile.TemporaryDirectory() as folder:
        marker = bundle("src/marking/algebra/judge.ts", Path(folder))
        words = bundle("src/words/locale.ts", Path(folder))
        script = "--input-type=commonjs", "--eval", MARK_ALL, marker, words
        return json.loads(node(*script, stdin=json.dumps(given)))


def rates(seed, count):
    """How many of the rewrites, and of the changes, got each result."""
    given = pairs(seed, count)
    results = marks(given)
    return {"rewrites": Counter(results[::2]), "changes": Counter(results[1::2])}


def _expression(chance, depth):
    def inner():
        return _expression(chance, depth - 1)

    def number():
        return sp.Rational(chance.choice([-1, 1, 1]) * chance.randint(1, 9), chance.choice("11123"))

    if not depth:
        letter = chance.choice([X, X, X, X, Y, THETA])
        rare = [letter + chance.randint(-200, 200), sp.pi * letter, letter + sp.sqrt(2)]
        common = [letter, number() * letter, letter + number(), number() * letter + number()]
        return chance.choice(common * 3 + rare)
    functions = [sp.sin, sp.cos, sp.tan, sp.exp, sp.log, sp.sqrt, sp.Abs, sp.sinh, sp.atan]
    return chance.choice(
        [
            lambda: inner() + inner(),
            lambda: inner() - number() * inner(),
            lambda: inner() * inner(),
            lambda: inner() / inner(),
            lambda: inner() ** chance.choice([2, 2, 3, -1, -2]),
            lambda: chance.choice(functions)(_expression(chance, min(1, depth - 1))),
            lambda: chance.choice(functions)(_expression(chance, 0)),
            lambda: chance.randint(2, 3) ** (X + chance.randint(-3, 3)),
        ]
    )()


def _is_plain(expression):
    """SymPy may answer with complex numbers, infinities or functions that pupils do not know."""
    known = (*SWAPS, sp.cosh, sp.tanh, sp.exp, sp.log, sp.Abs, sp.cot)
    return (
        not expression.has(sp.I, sp.zoo, sp.nan, sp.oo, -sp.oo)
        and all(isinstance(call, known) for call in expression.atoms(sp.Function))
        and len(list(sp.preorder_traversal(expression))) < 70
    )


def _changed(chance, expression):
    part = chance.choice(list(sp.preorder_traversal(expression)))
    tiny = sp.Rational(1, 10 ** chance.choice([3, 9, 12, 20, 40]))
    choices = [-part, part + 1, part + tiny, part * (1 + tiny), sp.Abs(part)]
    if part.is_number and not part.is_Integer:
        choices += [sp.Rational(str(part.evalf(chance.choice([3, 8, 16]))))] * 3
    if part.func in SWAPS:
        choices += [SWAPS[part.func](*part.args)] * 2
    if part.is_Add:
        choices.append(part - chance.choice(part.args))
    return expression.xreplace({part: chance.choice(choices)})


def _values(expression):
    """At two or more points where it is real, or else nothing."""
    points = [{X: x, Y: PLACES[at - 2], THETA: x / 3 + 1} for at, x in enumerate(PLACES)]
    found = [(point, _value(expression, point)) for point in points]
    real = [(point, value) for point, value in found if value is not None]
    return real if len(real) > 1 else None


def _value(expression, point):
    """`None` unless every part of it is real, and of a size that SymPy can work with."""
    if expression.is_Atom:
        return point.get(expression, expression).evalf(90)
    parts = [_value(part, point) for part in expression.args]
    if None in parts:
        return None
    value = expression.func(*parts)
    return value if value.is_Number and value.is_finite and abs(value) < 1e25 else None


def _differs(changed, known):
    found = ((_value(changed, point), value) for point, value in known)
    return any(one is not None and abs(one - other) > 1e-55 for one, other in found)


def _typed(chance, expression):
    """In one of the many ways that a pupil might."""
    pick = chance.choice

    def bracketed(part):
        opener, closer = pick(["()", "()", "()", "[]"])
        return opener + write(part) + closer

    def operand(part):
        is_bare = part.is_Symbol or part is sp.pi or (part.is_Integer and part >= 0)
        return write(part) if is_bare else bracketed(part)

    def product(factors):
        text = ""
        for factor in factors:
            piece = bracketed(factor) if factor.is_Add else write(factor)
            signs = ["*", "×", " * "]
            is_clear = not piece[0].isdigit() and not (text[-1:].isalpha() and piece[0].isalpha())
            text += pick(signs + ["", "", " "] * 2 * is_clear) * bool(text) + piece
        return text or "1"

    def write(part):
        if part.is_Add:
            first, *others = chance.sample(part.args, len(part.args))
            space = pick(["", " "])
            terms = [write(term) for term in others]
            signed = [(t[0], t[1:]) if t[0] in "-−" else ("+", t) for t in terms]
            return write(first) + "".join(f"{space}{sign}{space}{term}" for sign, term in signed)
        if (part.is_Mul or part.is_Rational) and part.as_coeff_Mul()[0] < 0:
            coefficient, rest = part.as_coeff_Mul()
            factors = [-coefficient] * (coefficient != -1) + list(sp.Mul.make_args(rest))
            return pick("-−") + fraction(factors)
        if part.is_Mul or (part.is_Rational and not part.is_Integer):
            return fraction(sp.Mul.make_args(part))
        if part.is_Pow:
            return power(*part.args)
        if part.is_Function:
            return call(part.func.__name__, *part.args)
        return {THETA: pick(["θ", "theta"]), sp.pi: pick(["π", "pi"]), sp.E: "e"}.get(
            part, str(part)
        )

    def fraction(factors):
        above, below = [], []
        for factor in factors:
            if factor.is_Rational:
                above += [sp.Integer(factor.p)] * (factor.p != 1)
                below += [sp.Integer(factor.q)] * (factor.q != 1)
            elif factor.is_Pow and factor.exp.is_negative and chance.random() < 0.8:
                below.append(factor.base if factor.exp == -1 else sp.Pow(factor.base, -factor.exp))
            else:
                above.append(factor)
        under = operand(below[0]) if len(below) == 1 else f"({product(below)})"
        return product(above) + (pick(["/", "/", " / ", "÷"]) + under if below else "")

    def power(base, exponent):
        if exponent == sp.S.Half and chance.random() < 0.8:
            return pick([f"sqrt({write(base)})", f"√{operand(base)}"])
        ways = [pick(["^", "^", "**"]) + operand(exponent)]
        if exponent.is_Integer:
            ways += [f"^{exponent}", str(exponent).translate(RAISED)]
        if base.func in (sp.sin, sp.cos) and exponent.is_Integer and exponent > 0:
            return f"{base.func.__name__}{pick(ways)}({write(base.args[0])})"
        return operand(base) + pick(ways)

    def call(name, argument):
        if name == "Abs" and not argument.has(sp.Abs) and not has_bars_within:
            return f"|{write(argument)}|"
        if name == "exp" and chance.random() < 0.7:
            return f"e^{operand(argument)}"
        name = {"log": "ln", "Abs": "abs", "atan": pick(["atan", "arctan", "tan^-1"])}.get(
            name, name
        )
        return f"{name}({write(argument)})"

    has_bars_within = any(each.args[0].has(sp.Abs) for each in expression.atoms(sp.Abs))
    return write(expression)


if __name__ == "__main__":
    print(json.dumps(rates(int(sys.argv[1]), int(sys.argv[2])), indent=2))
