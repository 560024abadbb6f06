"""Finds the run of the reader's program that a failed check is about."""

import ast
from collections.abc import Iterator, Mapping
from typing import Any

from riddlebook._sandbox.checks.aids import AIDS
from riddlebook._sandbox.checks.take import Printed, Take


class Tracer:
    def __init__(
        self, checks: ast.AST, takes: Mapping[frozenset[int], Take], variables: Mapping[str, Any]
    ) -> None:
        self._bindings = [*_bindings(checks)]
        self._takes, self._variables = takes, variables

    def take_behind(self, node: ast.AST) -> Take | None:
        """The run that `node` makes, or else the nearest one that its names come from."""
        nodes, followed = [node], set[str]()
        while nodes:
            inner = [each for node in nodes for each in ast.walk(node)]
            names = {each.id for each in inner if isinstance(each, ast.Name)} - followed
            followed |= names
            if take := self._made_by(inner) or self._held_by(names):
                return take
            nodes = [value for name, value in self._bindings if name in names]
        return None

    def _made_by(self, nodes: list[ast.AST]) -> Take | None:
        calls = (each.func for each in nodes if isinstance(each, ast.Call))
        lines = {each.lineno for each in calls if isinstance(each, ast.Name) and self._runs(each)}
        return next((self._takes[at] for at in reversed([*self._takes]) if at & lines), None)

    def _runs(self, function: ast.Name) -> bool:
        """Whether it is an aid, or the checks' own function, which may call one."""
        return function.id in AIDS or any(function.id == name for name, _ in self._bindings)

    def _held_by(self, names: set[str]) -> Take | None:
        values = (self._variables.get(name) for name in sorted(names))
        return next((each.take for each in values if isinstance(each, Printed)), None)


def _bindings(tree: ast.AST) -> Iterator[tuple[str, ast.AST]]:
    """Each name that is set, with the code that gives its value."""
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name):
                yield name, node
            case ast.Assign(targets, value):
                yield from ((name, value) for target in targets for name in _names(target))
            case (
                ast.For(target, value)
                | ast.NamedExpr(target, value)
                | ast.AugAssign(target, _, value)
                | ast.AnnAssign(target, _, ast.expr() as value)
            ):
                yield from ((name, value) for name in _names(target))


def _names(target: ast.AST) -> list[str]:
    return [each.id for each in ast.walk(target) if isinstance(each, ast.Name)]
