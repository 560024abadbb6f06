"""Puts back the modules after an attempt.

The program's own are forgotten, so the next attempt imports them afresh. A library stays, since
it is slow to import and may be native; it goes back to how it was when it was first seen.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from operator import is_
from types import ModuleType
from typing import Any, NoReturn

from riddlebook._engine.library import NotLoaded
from riddlebook._sandbox.rerun.files import Files
from riddlebook._sandbox.rerun.keepers import KEEPERS, Undo
from riddlebook._sandbox.rerun.standing_in import Aside, replaced

# The site's two folders, and the one library that is imported for what it prints.
_PROGRAMS = ("__main__", "widgets", "build_scripts", "this")


class Modules:
    """For one attempt. `fetch` ends it, for an import of a bundle that has yet to come."""

    def __init__(self, aside: Aside, files: Files, fetch: Callable[[str], NoReturn]) -> None:
        self._aside, self._files, self._fetch = aside, files, fetch
        self._undos: dict[str, list[Undo]] = {}

    def is_programs(self, name: str) -> bool:
        top = name.partition(".")[0]
        return top in _PROGRAMS or (top in self._files.modules and top not in self._undos)

    @contextmanager
    def undoing(self) -> Iterator[None]:
        # Both `import` and `import_module` go through this, for a module that is not yet loaded.
        machinery = sys.modules["_frozen_importlib"]
        self._load = machinery._find_and_load
        before = set(sys.modules)
        self._keep_new()
        try:
            with replaced(machinery, _find_and_load=self._import):
                yield
        finally:
            for undos in self._undos.values():
                for undo in undos:
                    with suppress(Exception):  # If it matters, the next attempt strays.
                        undo()
            for name in filter(self.is_programs, sys.modules.keys() - before):
                del sys.modules[name]

    def _import(self, name: str, *rest: object) -> object:
        try:
            if name in sys.modules or self._aside.depth or self.is_programs(name):
                return self._load(name, *rest)
            with self._aside:
                try:
                    return self._load(name, *rest)
                finally:
                    self._keep_new()
        except NotLoaded as missing:
            self._fetch(missing.bundle)

    def _keep_new(self) -> None:
        for name, module in list(sys.modules.items()):
            if name in self._undos or self.is_programs(name) or not isinstance(module, ModuleType):
                continue
            undos = self._undos[name] = []
            if name.partition(".")[0] in sys.stdlib_module_names:
                undos.append(_keep_names(vars(module)))
            if keep := KEEPERS.get(name):
                undos.append(keep(module))


def _keep_names(names: dict[str, Any]) -> Undo:
    before = names.copy()

    def undo() -> None:
        if len(names) == len(before) and all(map(is_, names.values(), before.values())):
            return
        names.update(before)
        for name in names.keys() - before.keys():
            if not isinstance(names[name], ModuleType):  # A package has gained a module.
                del names[name]

    return undo
