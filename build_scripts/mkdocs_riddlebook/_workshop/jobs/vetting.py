"""Finds an exercise's checks that could never fail, or that a right answer could not pass."""

import ast
import builtins
import re
import unicodedata
from collections.abc import Collection, Iterator

from mkdocs_riddlebook._workshop.jobs.names import borrowed, bound, has_star_import
from riddlebook._inner import AIDS, nearest

_GIVEN = {*dir(builtins), "printed"}
_NAMESPACES = ("globals", "locals", "vars")


def flaws(checks: str, starter: str, aids: Collection[str]) -> Iterator[tuple[int, str]]:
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
    yield from _misused(tree, aids)
    if has_star_import(f"{checks}\n{starter}"):
        return
    unheard_of = borrowed(checks) - _GIVEN - {*aids}
    needed = [(name.lineno, name.id) for name in used if name.id in unheard_of]
    asked_for = _words(starter) | _GIVEN
    for line, name in [*needed, *(_called(tree) if "same_drawing" in aids else ())]:
        if name not in asked_for:
            message = (
                f"the checks use `{name}`, but the starter does not ask the reader for it; "
                "name it in the starter (a comment will do), or define or import it in the checks"
            )
            yield line, message


def misspelt(checks: str, solution: str) -> tuple[int, str] | None:
    """A name that nothing sets, and that is nearly one of ours."""
    unknown = borrowed(checks) - bound(solution) - {*AIDS}
    for node in (each for each in ast.walk(ast.parse(checks)) if isinstance(each, ast.Name)):
        if meant := node.id in unknown and nearest(node.id, AIDS, 0.8):
            return node.lineno, f"the checks use `{node.id}`; did you mean `{meant}`?"
    return None


def _misused(tree: ast.AST, aids: Collection[str]) -> Iterator[tuple[int, str]]:
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Call(ast.Name("same_drawing"))) if "same_drawing" in aids:
                yield node.lineno, "this comparison checks nothing; put `assert` before it"
            case ast.Assert(test):
                for claim in _claims(test):
                    if isinstance(claim, ast.Name) and claim.id in aids:
                        yield claim.lineno, f"`{claim.id}` is never called; write `{claim.id}()`"
                    elif aids and isinstance(claim, ast.Constant) and isinstance(claim.value, str):
                        fix = "write `in` and the output after each piece of text"
                        yield claim.lineno, f"{claim.value!r} alone is always true; {fix}"


def _claims(test: ast.expr) -> Iterator[ast.expr]:
    """The parts of a check that are taken as true or false."""
    if isinstance(test, ast.BoolOp):
        for value in test.values:
            yield from _claims(value)
    else:
        yield test


def _called(tree: ast.AST) -> Iterator[tuple[int, str]]:
    """The function of each `same_drawing(call="square(50)")`, with its line."""
    for node in ast.walk(tree):
        match node:
            case ast.keyword(
                "call", ast.Constant(str(call)) | ast.JoinedStr([ast.Constant(str(call)), *_])
            ) if name := re.match(r"\s*(\w+)\(", call):
                yield node.lineno, name[1]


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
