"""Finds the earlier blocks that can bear on a block, so that the rest need not run."""

import ast
import builtins
import re
from collections.abc import Sequence

from riddlebook._sandbox.script.usage import Usage

# Using these leaves nothing behind for a later block, but through `_LASTING`.
_FORGETFUL = {
    *("collections", "dataclasses", "datetime", "fractions", "functools", "itertools", "json"),
    *("math", "random", "re", "riddlebook", "statistics", "string", "sys", "time", "turtle"),
}
_PLAIN_SYS = {"exit", "stdin", "stdout", "stderr"}
_LASTING = {"open", "seed", "setstate", "setattr", "delattr", "__import__", "__builtins__"}
_ANY_NAME = {"dir", "eval", "exec", "globals", "locals", "vars", "__main__"}
_BUILT_IN = vars(builtins).keys() - {"pow"}  # `from math import *` replaces that one.


class _Block:
    def __init__(self, source: str) -> None:
        try:
            tree = ast.parse(source)
            self.usage = Usage(tree)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            self.usage = Usage(tree := ast.Module([], []))
            # It may be meant to set any of its words. If it is only too deep, it may do anything.
            self.usage.bound = set(re.findall(r"\w+", source)) - _BUILT_IN
            if not isinstance(error, SyntaxError):
                tree = ast.parse("exec")
        nodes = list(ast.walk(tree))
        imports = [node for node in nodes if isinstance(node, (ast.Import, ast.ImportFrom))]
        words = {word for node in nodes for word in _words(node)}
        self.imported = {each.asname or each.name for node in imports for each in node.names}
        self.stars = {_modules(node)[0] for node in imports if node.names[0].name == "*"}
        self.sees_all = bool(words & _ANY_NAME)
        self.changed = {_owner(node) for node in nodes if _is_stored_into(node)}
        self.lasts = bool(
            words & (_LASTING | _ANY_NAME)
            or {module for node in imports for module in _modules(node)} - _FORGETFUL
            or any(map(_goes_into_sys, nodes))
        )


def needed(source: str, earlier: Sequence[str]) -> list[int]:
    """The places in `earlier` of those that must run first. In doubt, one must."""
    if not earlier:
        return []
    last, blocks = _Block(source), [*map(_Block, earlier)]
    modules = set[str]().union(*(block.imported for block in blocks))
    wanted, shared = set(last.usage.borrowed), set[str]()
    chosen: set[int] = set()

    def bears(block: _Block) -> bool:
        return bool(
            block.lasts
            or block.changed & modules
            or block.usage.bound & wanted
            or (block.usage.borrowed | block.usage.deferred) & shared  # It may change a value.
            or (block.stars - last.stars and wanted - _BUILT_IN)
        )

    while more := {at for at, block in enumerate(blocks) if bears(block)} - chosen:
        chosen |= more
        for block in (blocks[at] for at in more):
            wanted |= block.usage.borrowed | block.usage.deferred
            shared |= block.usage.bound - block.imported
            if block.lasts:
                shared |= block.imported
            if block.stars & last.stars:
                last.stars -= block.stars
    if last.sees_all or any(blocks[at].sees_all for at in chosen):
        return [*range(len(blocks))]
    return sorted(chosen)


def _words(node: ast.AST) -> list[str]:
    said = (getattr(node, field, None) for field in ("id", "attr", "name", "module"))
    return [word for word in said if isinstance(word, str)]


def _modules(node: ast.Import | ast.ImportFrom) -> list[str]:
    names = [each.name for each in node.names] if isinstance(node, ast.Import) else [node.module]
    return [(name or "").partition(".")[0] for name in names]


def _goes_into_sys(node: ast.AST) -> bool:
    match node:
        case ast.Attribute(value=ast.Name(id="sys"), attr=name):
            return name not in _PLAIN_SYS
        case ast.ImportFrom(module="sys", names=names):
            return any(each.name not in _PLAIN_SYS for each in names)
        case ast.alias(name="sys", asname=name):
            return bool(name)
    return False


def _is_stored_into(node: ast.AST) -> bool:
    return isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(node.ctx, ast.Load)


def _owner(node: ast.AST) -> str:
    while isinstance(node, (ast.Attribute, ast.Subscript)):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""
