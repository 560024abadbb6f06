"""Brings Python to the state in which a slice begins."""

import gc
import io
import random
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from types import CodeType, FunctionType, ModuleType
from typing import Any

from riddlebook._slice import bridge
from riddlebook._slice.shelf import SITE_FOLDER, Shelf
from riddlebook._words import catalogue

_PLURALS = "riddlebook._words.plurals"
_OWN = ("widgets.", "build_scripts.", "riddlebook.games.", "riddlebook.puzzles.", _PLURALS)
_CACHES = (FunctionType, type(lru_cache(int)))
_own_files: list[bytes] = []
_filled_by_imports: list[object] = []


class _Sink(io.TextIOBase):
    encoding = "utf-8"

    def write(self, text: str, /) -> int:
        return len(text)


def chance() -> int:
    """It changes whenever something draws from the `random` module's own generator."""
    return hash(random.getstate())


def modules() -> list[str]:
    return list(sys.modules)


def load(names: list[str]) -> None:
    """A slice can import nothing, so import now what a game may want in mid-round."""
    if bridge.locale.language.plurals:
        names = [*names, _PLURALS]
    for name in names:
        if name not in sys.modules:
            with suppress(ImportError):  # Some modules put others in `sys.modules` by hand.
                import_module(name)


def stand_in() -> None:
    """A slice has neither files nor a console."""
    shelf = Shelf()
    shelf.install()
    _own_files.extend(each for at, each in shelf.files.items() if at.startswith(SITE_FOLDER))
    sys.stdout = sys.stderr = _Sink()
    # A game may count on what these hold, to recurse less deeply or to compare with `is`.
    _filled_by_imports.extend(each for each in _caches() if each.cache_info().currsize)


def _caches() -> list[Any]:
    return [
        each for each in gc.get_objects() if type(each) in _CACHES and hasattr(each, "cache_info")
    ]


def _takes_arguments(cached: Any) -> bool:
    code = getattr(cached.__wrapped__, "__code__", None)
    return bool(code and code.co_argcount)


def settle() -> None:
    """Leave no garbage, and nothing old for the collector or the caches to look at."""
    bridge.tables.clear()
    for each in _caches():
        # What depends on no argument, such as a list of words, is worth its place.
        info = each.cache_info()
        # A cache with room for one holds only the last frame's work.
        is_of_play = info.currsize > 1 or (info.maxsize == 1 and _takes_arguments(each))
        if is_of_play and each not in _filled_by_imports:
            each.cache_clear()
    sys._clear_internal_caches()  # type: ignore[attr-defined]
    gc.collect()
    gc.freeze()
    gc.disable()


def always_kept() -> list[tuple[int, int]]:
    """The address and size of each object that no number of visits could be sure to reach.

    These are the games' own code and data, whose tables are read on the way, and small values.
    """
    small = [*range(-5, 257), *map(chr, range(256))]
    return [(id(each), _size(each)) for each in [*_own_objects(), *small]]


def names() -> list[str]:
    """The global and attribute names in the games' own code."""
    codes = [each for each in _own_objects() if isinstance(each, CodeType)]
    return sorted({name for code in codes for name in code.co_names if name[0] != "_"})


def _size(each: object) -> int:
    is_flat = type(each) in (str, bytes, int, tuple, CodeType)
    return each.__sizeof__() if is_flat else type(each).__basicsize__


def _own_objects() -> Iterator[object]:
    names = {name: vars(each) for name, each in sys.modules.items() if type(each) is ModuleType}
    own = [name for name in names if name.startswith(_OWN)]
    seen = {id(names[name]) for name in names if name not in own}
    waiting: list[object] = [*(names[name] for name in own), *_own_files]
    waiting += bridge.locale, catalogue.section
    while waiting:
        each = waiting.pop()
        kind = type(each)
        if id(each) in seen or kind is ModuleType:
            continue
        if issubclass(kind, (type, FunctionType)) and each.__module__ not in own:
            waiting += getattr(each, "__closure__", None) or ()  # As `strings_of` makes.
            continue
        seen.add(id(each))
        yield each
        waiting += gc.get_referents(each)
        if isinstance(each, CodeType):
            waiting += each.co_consts, each.co_names, each.co_exceptiontable
        elif isinstance(each, dict):
            waiting += [key for key in dict.keys(each) if dict.__contains__(each, key)]
        elif kind.__name__ in ("bytearray", "array"):
            bytes(each)  # type: ignore[call-overload]  # What is read here is kept.
