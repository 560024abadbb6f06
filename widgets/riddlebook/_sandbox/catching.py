"""Keeps a program's `except:` from swallowing what is meant to stop it."""

import ast
import re

_MAY_CATCH_ALL = re.compile(r"except\s*:|Exception")
_LET_PASS = """
try: pass
except __import__("sys").modules["riddlebook._console"].Overstep: raise
"""


def stoppable(source: str, file: str) -> str | ast.Module:
    """`source`, to compile, with a handler that lets `Overstep` pass before each catch-all."""
    if not _MAY_CATCH_ALL.search(source):
        return source
    tree = ast.parse(source, file)
    for node in [*ast.walk(tree)]:
        if isinstance(node, ast.Try) and (caught := next(filter(_is_broad, node.handlers), None)):
            node.handlers.insert(node.handlers.index(caught), _passing(caught))
    return tree


def _is_broad(handler: ast.ExceptHandler) -> bool:
    if not handler.type:
        return True
    names = {node.id for node in ast.walk(handler.type) if isinstance(node, ast.Name)}
    return "EOFError" not in names and not names.isdisjoint({"Exception", "BaseException"})


def _passing(before: ast.ExceptHandler) -> ast.ExceptHandler:
    nodes = ast.walk(ast.parse(_LET_PASS))
    handler = next(node for node in nodes if isinstance(node, ast.ExceptHandler))
    for node in ast.walk(handler):
        ast.copy_location(node, before)
    return handler
