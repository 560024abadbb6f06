"""Temml's errors, reworded for authors as "what is wrong; how to fix it"."""

import re

from riddlebook._suggest import nearest

__all__ = ["RUNAWAY", "UNREADABLE", "advise"]

RUNAWAY = (
    "this formula nests too deeply or its macros never finish; "
    "simplify it, and check that no macro uses itself"
)
UNREADABLE = (
    "this formula cannot be typeset; check that every `^`, `_` and command has its argument"
)

_SUPPORTED = "see https://temml.org/docs/en/supported for what formulas can use"
_PLACE = re.compile(r" at (?:position \d+|end of input): .*", re.DOTALL)
_UNKNOWN_COMMAND = re.compile(r"(?:Unsupported function name|Undefined control sequence): (.*)")
_UNKNOWN_ENVIRONMENT = re.compile(r"No such environment: (.*)")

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
    r"No references: (.*)": (
        r"`{0}` is not supported; name the equation with `\tag{{1}}` and write (1) in the text"
    ),
    r"Invalid delimiter '(.*)' after '(.*)'": (
        r"`{0}` is not a bracket; follow `{1}` with one, such as `(`, `\{{` or `.` for none"
    ),
}


def advise(error: str, names: list[str]) -> str:
    """Explains Temml's `error`. `names` are the commands, or the environments, that it knows."""
    error = _PLACE.sub("", error)
    if match := _UNKNOWN_COMMAND.match(error):
        if match[1] in (r"\href", r"\url"):
            return f"`{match[1]}` is turned off in formulas; put a Markdown link beside it"
        return f"`{match[1]}` is not a TeX command that we know; {_instead(match[1], names)}"
    if match := _UNKNOWN_ENVIRONMENT.match(error):
        return f"`{match[1]}` is not a TeX environment that we know; {_instead(match[1], names)}"
    for pattern, advice in _ADVICE.items():
        if match := re.match(pattern, error):
            return advice.format(*match.groups())
    return f"this formula is not valid TeX ({error.rstrip('.')}); {_SUPPORTED}"


def _instead(name: str, names: list[str]) -> str:
    # `nearest` ignores case and keeps the last of a pair, which this order makes `\pi`, not `\Pi`.
    names = sorted(names, reverse=name.lstrip("\\")[:1].isupper())
    # Swapped letters are the likeliest slip, though `\frca` scores as near to `\frak` as `\frac`.
    swapped = [known for known in names if sorted(known) == sorted(name)]
    close = nearest(name, swapped) or nearest(name, names, cutoff=0.75)
    return f"did you mean `{close}`?" if close else _SUPPORTED
