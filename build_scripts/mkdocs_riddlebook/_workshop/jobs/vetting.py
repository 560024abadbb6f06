"""Finds an exercise's checks that could never fail, or that a right answer could not pass."""

import ast
import builtins
import re
import symtable
import unicodedata
from collections.abc import Iterator

from riddlebook._inner import CHECKS_FILE

_GIVEN = {*dir(builtins), "printed"}
_NAMESPACES = ("globals", "locals", "vars")


def flaws(checks: str, starter: str) -> Iterator[tuple[int, str]]:
    """Each has a line in `checks`, which must be Python, and a message."""
    tree = ast.parse(checks)
    used = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    # There, a bare comparison may be meant to raise.
    guards = (node for node in ast.walk(tree) if isinstance(node, (ast.Try, ast.With)))
    guarded = {node for guard in guards for node in guard.body if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt) and node not in guarded and (message := _never_fails(node)):
            yield node.lineno, message
    for node in tree.body:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)) and not node.decorator_list:
            asserts = any(isinstance(inner, ast.Assert) for inner in ast.walk(node))
            if asserts and all(name.id not in (node.name, *_NAMESPACES) for name in used):
                yield node.lineno, f"nothing runs the checks in `{node.name}`; call it below them"
    if re.search(r"import\s*\*", f"{checks}\n{starter}"):
        return
    unheard_of = _borrowed(checks) - _GIVEN - _words(starter)
    for name in used:
        if name.id in unheard_of:
            message = (
                f"the checks use `{name.id}`, but the starter does not ask the reader for it; "
                "name it in the starter (a comment will do), or define or import it in the checks"
            )
            yield name.lineno, message


def _never_fails(statement: ast.stmt) -> str | None:
    match statement:
        case ast.Expr(ast.Compare()):
            return "this comparison checks nothing; put `assert` before it"
        case ast.Assert(ast.Tuple([_, *_])):
            return "a check in brackets with a comma always passes; remove the outer brackets"
        case ast.Assert(ast.Call() | ast.Name(), ast.Constant(int() | float())):
            return "what follows the comma is only a message; compare with `==` instead"
    return None


def _words(source: str) -> set[str]:
    """As Python would spell them as names, in any script."""
    letters = unicodedata.normalize("NFKC", source)
    return set("".join(each if f"a{each}".isidentifier() else " " for each in letters).split())


def _borrowed(checks: str) -> set[str]:
    """The global names that the checks read, and never set."""
    top = symtable.symtable(checks, CHECKS_FILE, "exec")
    tables, read, own = [top], set[str](), set[str]()
    for table in tables:
        tables += table.get_children()
        for symbol in table.get_symbols():
            if table is top or (symbol.is_global() and not symbol.is_parameter()):
                is_set = symbol.is_assigned() or symbol.is_imported()
                (own if is_set else read).add(symbol.get_name())
    return read - own
