"""Temml's errors, reworded for authors as "what is wrong; how to fix it"."""

import re
from collections.abc import Callable

from riddlebook._inner import nearest

__all__ = ["RUNAWAY", "UNREADABLE", "advise", "unknown_name"]

RUNAWAY = (
    "this formula nests too deeply or its macros never finish; "
    "simplify it, and check that no macro uses itself"
)
UNREADABLE = (
    "this formula cannot be typeset; check that every `^`, `_` and command has its argument"
)

_SUPPORTED = "see https://temml.org/docs/en/supported for what formulas can use"
_PLACE = re.compile(r" at (?:position \d+|end of input): .*", re.DOTALL)
_UNKNOWN = re.compile(
    r"(?:Unsupported function name|Undefined control sequence|No such environment): (.*)"
)
_SUGGESTIONS_TRIED = 5

# Real commands and environments that we lack. A name that is spelt alike would be no help.
_OTHER_WAYS = {
    r"\href \url": "put a Markdown link beside the formula",
    r"\SI \si \qty \unit \num": r"write `\pu{9.8 m/s^2}`",
    r"\ang": r"write `30^\circ`",
    r"\cee \cf \chemfig": r"write `\ce{H2O}`",
    r"\abs": r"write `\lvert x \rvert`",
    r"\norm": r"write `\lVert x \rVert`",
    r"\floor": r"write `\lfloor x \rfloor`",
    r"\ceil": r"write `\lceil x \rceil`",
    r"\dv": r"write `\odv{y}{x}`",
    r"\dd \diff": r"write `\mathrm{d}`",
    r"\overbar \widebar": r"write `\overline{x}`",
    r"\arc": r"write `\overparen{AB}`",
    r"\eqno \leqno": r"write `\tag{1}`",
    r"\cref \Cref \autoref \refeq": r"write `\eqref{name}`",
    r"\eqalignno \leqalignno subequations numcases": (
        r"write `\begin{align} a &= b \tag{1a} \end{align}`"
    ),
    r"\intertext \shortintertext": "end the formula, and write the words in Markdown",
    r"\cr": r"end the line with `\\`",
    r"\Rule": r"write `\rule{1em}{1em}`",
    r"\Space \moveleft \moveright": r"write `\hspace{1em}`",
    r"\vspace": r"end the line with `\\[1em]`",
    r"\overwithdelims \atopwithdelims \abovewithdelims": r"write `\genfrac(){0pt}{}{a}{b}`",
    r"\multicolumn \multirow tabular": (
        r"use a Markdown table, or `\begin{array}{cc} a & b \end{array}`"
    ),
    r"\newenvironment \renewenvironment \usepackage": "remove it, and write the formula out",
    r"\cssId \texttip \mathtip": "remove it, and use Markdown or CSS",
    r"displaymath math": "put the formula between `$$` and `$$`",
}

# The first pattern that matches wins; `{0}` and `{1}` are its groups.
_ADVICE = {
    r"Too many expansions": RUNAWAY,
    r"Expected '\\right'": r"a `\left` has no `\right`; add one, or `\right.` for no bracket",
    r"Expected '.*', got '\\right'": r"a `\right` has no `\left`; add one in the same braces",
    r"Expected '.*', got '&'": (
        r"`&` stands outside a table or `align`; write `\&`, or use `\begin{{aligned}}`"
    ),
    r"Expected '.*', got '([_^])'": r"`{0}` cannot stand in `\text`; move it out, or write `\{0}`",
    r"Expected '.*', got '#'": r"`#` is special in TeX; write `\#`",
    r"Expected '}'|Unexpected end of input in a macro argument": (
        "a `{{` is never closed, or an argument is missing; add the `}}` or the argument"
    ),
    r"Expected '.*', got '}'|Extra }": r"a `}}` closes nothing; remove it, or write `\}}`",
    r"Expected 'EOF', got '\\end'": r"an `\end` has no `\begin`; add one or remove it",
    r"Expected & or .* or \\end": r"a `\begin` is never ended; add its `\end`",
    r"Mismatch: (\S+) matched by (\S+)": "`{0}` is ended by `{1}`; give both the same name",
    r"Expected group after '(.)'": "nothing follows `{0}`; add something, as in `x{0}{{2}}`",
    r"Expected group as argument to '(.*)'": "`{0}` lacks an argument; add it in braces",
    r"Double (superscript|subscript)": (
        "there are two {0}s in a row; group them with braces, as in `x^{{a^b}}` or `x_{{a_b}}`"
    ),
    r"Can't use function '\$'": r"there is a `$` inside this formula; write `\$` for a price",
    r"Can't use function '(.*)' in text mode": r"`{0}` is maths; move it out of the `\text`",
    r"\{(.*)\} can be used only in display mode": (
        "`{0}` cannot stand in inline maths; put it between `$$` and `$$`"
    ),
    r"\\tag works only": r"`\tag` cannot stand in inline maths; put it between `$$` and `$$`",
    r'Function "(.*)" is not trusted': "`{0}` is turned off in formulas; use Markdown or CSS",
    r"Multiple \\labels": r"one line has two `\label`s; keep one",
    r"Multiple \\tag": r"one line has two `\tag`s; keep one, or start a line with `\\`",
    r"Chemistry: ": (
        "this chemistry cannot be read; check its braces and bonds against "
        "https://mhchem.github.io/MathJax-mhchem/"
    ),
    r"No such enclosure: (.*)": r"`\enclose` cannot draw `{0}`; use `box`, `circle` or `longdiv`",
    r"Unknown column alignment: (.*)": "`{0}` is not a column; use `l`, `c`, `r`, `|` or `:`",
    r"Invalid delimiter '(.*)' after '(.*)'": (
        r"`{0}` is not a bracket; follow `{1}` with one, such as `(`, `\{{` or `.` for none"
    ),
}


def advise(error: str, names: list[str], works: Callable[[str, str], bool]) -> str:
    """Explains Temml's `error`. `names` are the commands, or the environments, that it knows.

    `works` says whether the formula would do with one name in place of another.
    """
    if name := unknown_name(error):
        for group, way in _OTHER_WAYS.items():
            if name in group.split():
                lack = "turned off" if name in (r"\href", r"\url") else "not supported"
                return f"`{name}` is {lack} in formulas; {way}"
        kind = "command" if name.startswith("\\") else "environment"
        return f"`{name}` is not a TeX {kind} that we know; {_instead(name, names, works)}"
    error = _PLACE.sub("", error)
    for pattern, advice in _ADVICE.items():
        if match := re.match(pattern, error):
            return advice.format(*match.groups())
    return f"this formula is not valid TeX ({error.rstrip('.')}); {_SUPPORTED}"


def unknown_name(error: str) -> str | None:
    match = _UNKNOWN.match(_PLACE.sub("", error))
    return match[1] if match else None


def _instead(name: str, names: list[str], works: Callable[[str, str], bool]) -> str:
    # `nearest` ignores case and keeps the last of a pair, which this order makes `\pi`, not `\Pi`.
    names = sorted(set(names) - {name}, reverse=name.lstrip("\\")[:1].isupper())
    for _ in range(_SUGGESTIONS_TRIED):
        # Swapped letters are the likeliest slip, though `\frca` is as near to `\frak` as `\frac`.
        swapped = [known for known in names if sorted(known) == sorted(name)]
        close = nearest(name, swapped) or nearest(name, names, cutoff=0.75)
        if not close:
            break
        if works(name, close):
            return f"did you mean `{close}`?"
        names.remove(close)
    if re.fullmatch(r"\\[a-zA-Z]+", name):
        return rf"for a function write `\operatorname{{{name[1:]}}}`, or {_SUPPORTED}"
    return _SUPPORTED
