"""SymPy's values, as TeX and as text. SymPy is imported only once an author's code has done so."""

import re
import sys
from collections.abc import Callable, Sequence
from typing import Any

from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._workshop.chance import is_symbolic
from mkdocs_riddlebook._workshop.jobs.floats import RAISED
from riddlebook._inner import ENGLISH, Locale

_GREEK = {
    both[1:]: both[0]
    for both in re.findall(
        r"\w+",
        "αalpha βbeta γgamma δdelta εepsilon ζzeta ηeta θtheta κkappa λlambda λlamda μmu νnu ξxi "
        "πpi ρrho σsigma τtau φphi χchi ψpsi ωomega",
    )
}
_NAMES = {
    "log": "ln",
    "Abs": "abs",
    **{name: name for name in ("exp", "sec", "csc", "cot", "sech", "csch", "coth")},
    **{name: name for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh")},
    **{f"a{name}": f"arc{name}" for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh")},
}
_OTHER_PARTS = {"Add", "Mul", "Pow", "Pi", "Exp1", "factorial", "UnevaluatedExpr"}
_LETTER = "[A-Za-zΑ-Ωα-ω]"


def as_latex(items: Sequence[Any], locale: Locale, space: str, **settings: object) -> str:
    has_comma = locale.language.has_decimal_comma
    settings |= {"ln_notation": True, "decimal_separator": "comma" if has_comma else "period"}
    each = (sys.modules["sympy"].latex(item, **settings) for item in items)
    return "{" + f"{';' if has_comma else ','}{space}".join(each) + "}"


def written(value: Any, locale: Locale = ENGLISH) -> tuple[str, str] | None:
    """As text and as TeX, if it is SymPy's, or a list with something of SymPy's in it."""
    items = value if isinstance(value, (list, tuple)) else [value]
    if not any(is_symbolic(item) and not getattr(item, "is_Rational", False) for item in items):
        return None
    items = [_as_expression(item) for item in items]
    texts = (_for_prose(_printed(item, lambda number: f"{number:.15g}")) for item in items)
    text = re.sub(r"(?<=\d)\.(?=\d)", locale.language.point, locale.between_numbers.join(texts))
    return text, as_latex(items, locale, "\\ ", inv_trig_style="full")


def as_typed(value: Any, name: str, write_float: Callable[[float], str]) -> str:
    """As a pupil could type it. Anything that the page cannot mark is a `Mistake`."""
    value = _as_expression(value)
    sympy = sys.modules["sympy"]
    sides = value.args if isinstance(value, sympy.Equality) else [value]
    for side in sides:
        for part in sympy.preorder_traversal(side):
            if objection := _objection(part):
                raise Mistake(f"`{name}` {objection}")
    return _printed(value, write_float)


def _as_expression(value: Any) -> Any:
    return value.as_expr() if getattr(value, "is_Poly", False) else value


def _objection(part: Any) -> str | None:
    kind = type(part).__name__
    if getattr(part, "is_Symbol", False):
        if re.fullmatch(rf"{_LETTER}(_\(\w+\))?", _letter(part.name), re.ASCII):
            return None
        return f"has the symbol `{part.name}`, which would be read as a product; use one letter"
    is_number = getattr(part, "is_Rational", False) or getattr(part, "is_Float", False)
    if is_number or kind in _NAMES or kind in _OTHER_PARTS:
        return None
    if getattr(part, "is_Relational", False):
        return "is an inequality, which cannot be marked; write a function for `mark`"
    if kind in ("Derivative", "Integral", "Sum", "Product", "Limit"):
        return f"holds a `{kind}` that is not worked out; call `.doit()` on it"
    what = "a complex number" if kind == "ImaginaryUnit" else f"SymPy's `{kind}`"
    return f"holds {what}, which cannot be marked as algebra; avoid it, or use `mark`"


def _letter(name: str) -> str:
    head, index = re.findall(r"^(.+?)(?:_\{?(\w+)\}?|(?=\d+$)|$)", name)[0]
    index = index or name[len(head) :]
    greek = _GREEK.get(head.lower(), "")
    head = (greek if head.islower() else greek.upper()) or head
    return f"{head}_({index})" if index else head


def _printed(value: Any, write_float: Callable[[float], str]) -> str:
    # SymPy finds each of these methods by the name of a class.
    def function(printer: Any, call: Any) -> str:
        name, inside = type(call).__name__, printer.stringify(call.args, ", ")
        if name == "factorial":
            return f"({inside})!"
        return f"{_NAMES.get(name, name)}({inside})"

    def relation(printer: Any, both: Any) -> str:
        sign = {"==": "=", "<=": "≤", ">=": "≥", "!=": "≠"}.get(both.rel_op, both.rel_op)
        return f"{printer.doprint(both.lhs)} {sign} {printer.doprint(both.rhs)}"

    methods = {
        "_print_Symbol": lambda _, symbol: re.sub(r"_\((\d+|\w)\)", r"_\1", _letter(symbol.name)),
        "_print_Float": lambda _, number: write_float(float(number)),
        "_print_Exp1": lambda *_: "e",
        "_print_Pi": lambda *_: "π",
        "_print_ImaginaryUnit": lambda *_: "i",
        "_print_Infinity": lambda *_: "∞",
        "_print_NegativeInfinity": lambda *_: "-∞",
        "_print_Function": function,
        "_print_Relational": relation,
    }
    printer = type("Printer", (sys.modules["sympy"].StrPrinter,), methods)
    return str(printer().doprint(value)).replace("**", "^")


def _for_prose(typed: str) -> str:
    """`2*x^2*sqrt(y)` becomes `2x²√y`."""
    text = re.sub(r"\^(\d+(?![.\d])|\(-\d+\))", lambda m: m[1].strip("()").translate(RAISED), typed)
    text = re.sub(r"sqrt\((\w)\)(?!\*)", r"√\1", text).replace("sqrt(", "√(")
    text = re.sub(r"\babs\(([^()]*)\)", r"|\1|", text)
    text = re.sub(r"\bexp\((\w)\)", r"e^\1", text).replace("exp(", "e^(")
    text = re.sub(r"(?<!\w)\((\w)\)!", r"\1!", text)

    def times(match: re.Match[str]) -> str:
        before, after = text[: match.start()], text[match.end() :]
        if after[:1].isdigit() or after[:1] == "-" or re.search(r"[\^/_][\w.]+$", before):
            return "·"
        return " " if re.match(r"[A-Za-z]{2}", after) or re.search(r"[A-Za-z]{2}$", before) else ""

    return re.sub(r"\*", times, text)
