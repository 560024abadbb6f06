"""Finds an exercise's checks that could never fail, or that a right answer could not pass."""

import ast
import builtins
import re
import symtable
from collections.abc import Iterator

_GIVEN = {*dir(builtins), "printed"}


def flaws(checks: str, starter: str) -> Iterator[tuple[int, str]]:
    """Each has a line in `checks`, which must be Python, and a message."""
    tree = ast.parse(checks)
    used = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt) and (message := _never_fails(node)):
            yield node.lineno, message
    for node in tree.body:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)) and not node.decorator_list:
            asserts = any(isinstance(inner, ast.Assert) for inner in ast.walk(node))
            if asserts and all(name.id != node.name for name in used):
                yield node.lineno, f"nothing runs the checks in `{node.name}`; call it below them"
    unheard_of = _borrowed(checks, tree) - _GIVEN - set(re.findall(r"\w+", starter))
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
        case ast.Assert(msg=ast.Constant(int() | float())):
            return "what follows the comma is only a message; compare with `==` instead"
    return None


def _borrowed(checks: str, tree: ast.Module) -> set[str]:
    """The global names that the checks read, and never set."""
    if any(isinstance(node, ast.alias) and node.name == "*" for node in ast.walk(tree)):
        return set()
    top = symtable.symtable(checks, "<checks>", "exec")
    tables, read, own = [top], set[str](), set[str]()
    for table in tables:
        tables += table.get_children()
        for symbol in table.get_symbols():
            if table is top or symbol.is_global():
                is_set = symbol.is_assigned() or symbol.is_imported()
                (own if is_set else read).add(symbol.get_name())
    return read - own
