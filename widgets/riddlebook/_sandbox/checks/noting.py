"""Has checks note the values that they compare, so that a failure can quote them."""

import ast
from typing import Any

from riddlebook._sandbox.program import CHECKS_FILE

NOTE = "__riddlebook_note__"  # A function of a span and a value, which returns the value.
Span = tuple[int | None, ...]  # Where an expression lies in the checks.


def asserts_in(tree: ast.AST) -> list[ast.Assert]:
    found = (node for node in ast.walk(tree) if isinstance(node, ast.Assert))
    return sorted(found, key=lambda node: node.lineno)


def sides_of(test: ast.Compare) -> list[ast.expr]:
    return [test.left, test.comparators[0]]


def span_of(node: ast.expr) -> Span:
    return node.lineno, node.col_offset, node.end_lineno, node.end_col_offset


def subject_of(check: ast.Assert) -> ast.expr | None:
    """The part of a check that holds the reader's value. It is always evaluated."""
    test = check.test
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        test = test.operand
    if isinstance(test, ast.Compare):
        sides = sides_of(test)
        for kind in (ast.Call, ast.Name):
            for side in sides:
                if any(isinstance(node, kind) for node in ast.walk(side)):
                    return side
    return test if isinstance(test, (ast.Call, ast.Name)) else None


def noting(source: str) -> ast.Module:
    """The checks, with each subject and each side of a comparison passed through `NOTE`."""
    tree = ast.parse(source, CHECKS_FILE)
    noted = {subject_of(check) for check in asserts_in(tree)}
    for check in asserts_in(tree):
        noted.update(sides_of(check.test) if isinstance(check.test, ast.Compare) else ())

    class Noter(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> Any:
            if not isinstance(node, ast.expr) or node not in noted:
                return self.generic_visit(node)
            span = ast.Constant(span_of(node))  # type: ignore[arg-type]
            note = ast.Call(ast.Name(NOTE, ast.Load()), [span, node], [])
            return ast.copy_location(note, node)

    Noter().visit(tree)
    return ast.fix_missing_locations(tree)
