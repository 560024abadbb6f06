"""Which global names a piece of Python sets, and which it expects to be given."""

import re
import symtable


def bound(source: str) -> set[str]:
    return _globals(source)[0]


def borrowed(source: str) -> set[str]:
    """Those that it reads, and never sets."""
    own, read = _globals(source)
    return read - own


def has_star_import(source: str) -> bool:
    return bool(re.search(r"import\s*\*", source))


def _globals(source: str) -> tuple[set[str], set[str]]:
    own, read = set[str](), set[str]()
    try:
        top = symtable.symtable(source, "<names>", "exec")
    except (SyntaxError, ValueError):
        return own, read  # Running it reports the error, unless it is a starter with gaps to fill.
    tables = [top]
    for table in tables:
        tables += table.get_children()
        for symbol in table.get_symbols():
            if table is top or (symbol.is_global() and not symbol.is_parameter()):
                is_set = symbol.is_assigned() or symbol.is_imported()
                (own if is_set else read).add(symbol.get_name())
    return own, read
