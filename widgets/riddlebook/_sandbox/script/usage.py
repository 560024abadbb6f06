"""Which names a block of code takes from the blocks before it, and which it leaves them."""

import ast
from collections.abc import Iterator

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_LEAVING = (ast.Break, ast.Continue, ast.Raise)


class Usage:
    """Each set may have too many names, but never too few."""

    def __init__(self, tree: ast.Module) -> None:
        self.borrowed: set[str] = set()  # It may read these before it has set them.
        self.bound = _bound(tree) | _declared_global(tree)
        scopes = (node for node in ast.walk(tree) if isinstance(node, _FUNCTIONS))
        self.deferred = set[str]().union(*map(_free, scopes))  # Its functions read these.
        self._in_functions: dict[str, set[str]] = {}
        self._follow(tree.body, set())

    def _follow(self, body: list[ast.stmt], sure: set[str]) -> set[str]:
        """The names that are sure to be set after `body`, given those that are before it."""
        for statement in body:
            sure = self._step(statement, sure)
        return sure

    def _step(self, node: ast.stmt, sure: set[str]) -> set[str]:
        match node:
            case ast.If():
                self._read(_free(node.test), sure)
                return self._either([node.body, node.orelse], sure)
            case ast.While() | ast.For():
                self._loop(node, sure)
                return sure
            case ast.Try():
                for handler in node.handlers:
                    self._read(_free(handler.type) if handler.type else set(), sure)
                ways = [node.body + node.orelse, *(each.body for each in node.handlers)]
                return self._either(ways, sure) | self._follow(node.finalbody, sure)
            case ast.FunctionDef(decorator_list=[]):
                self._read(_free(node.args), sure)
                self._in_functions.setdefault(node.name, set()).update(_free(node))
                return sure | {node.name}
        self._read(_free(node), sure)
        match node:
            case ast.Assign():
                return sure.union(*map(_bound, node.targets))
            case ast.Import() | ast.ImportFrom():
                return sure | _bound(node)
            case ast.ClassDef():
                return sure | {node.name}
        return sure

    def _loop(self, node: ast.While | ast.For, sure: set[str]) -> None:
        if isinstance(node, ast.For):
            self._read(_free(node.iter) | _free(node.target), sure)
            self._follow(node.body, sure | _bound(node.target))
        else:
            self._read(_free(node.test), sure)
            self._follow(node.body, sure)
        self._follow(node.orelse, sure)

    def _either(self, ways: list[list[ast.stmt]], sure: set[str]) -> set[str]:
        ends = [(way, self._follow(way, sure)) for way in ways]
        onward = [end for way, end in ends if not (way and isinstance(way[-1], _LEAVING))]
        return set.intersection(*onward) if onward else sure

    def _read(self, names: set[str], sure: set[str]) -> None:
        """A function that is named may be called, and then reads its own."""
        seen: set[str] = set()
        while names := names - seen:
            seen |= names
            names = set[str]().union(*(self._in_functions.get(name, ()) for name in names))
        self.borrowed |= seen - sure


def _free(node: ast.AST) -> set[str]:
    """The names that `node` may read from the scope that it stands in."""
    if isinstance(node, ast.Name):
        return set() if isinstance(node.ctx, ast.Store) else {node.id}
    names = set[str]().union(*map(_free, ast.iter_child_nodes(node)))
    if isinstance(node, ast.AugAssign):
        return names | _bound(node.target)
    if isinstance(node, _COMPREHENSIONS):
        targets = set[str]().union(*(_bound(each.target) for each in node.generators))
        return names - targets | _free(node.generators[0].iter)
    if isinstance(node, _FUNCTIONS):
        own = {each.arg for each in ast.iter_child_nodes(node.args) if isinstance(each, ast.arg)}
        outside = [node.args, *getattr(node, "decorator_list", ())]
        return (names - own - _bound(node, inside=True)).union(
            _declared_global(node), *map(_free, outside)
        )
    return names


def _bound(node: ast.AST, *, inside: bool = False) -> set[str]:
    """The names that `node` may set or delete in the scope that it stands in, or `inside` it."""
    return set(_binding(node, inside))


def _binding(node: ast.AST, inside: bool) -> Iterator[str]:
    if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
        yield node.id
    elif isinstance(node, ast.alias):
        yield (node.asname or node.name).partition(".")[0]
    elif not inside and isinstance(name := getattr(node, "name", getattr(node, "rest", 0)), str):
        yield name  # Of a function, a class, a caught error or a part of a pattern.
    if inside or not isinstance(node, (*_FUNCTIONS, ast.ClassDef)):
        for child in ast.iter_child_nodes(node):
            if not (isinstance(node, ast.comprehension) and child is node.target):
                yield from _binding(child, False)


def _declared_global(tree: ast.AST) -> set[str]:
    return {name for node in ast.walk(tree) if isinstance(node, ast.Global) for name in node.names}
