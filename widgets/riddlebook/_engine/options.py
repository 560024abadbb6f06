"""An author's settings, checked against a game's `Options` dataclass."""

import dataclasses
import typing
from collections import abc
from contextlib import suppress
from fractions import Fraction
from types import NoneType, UnionType
from typing import Any, Literal, Union

from riddlebook._suggest import suggest
from riddlebook._words.locale import ENGLISH, current
from riddlebook._words.whole_numbers import whole_in

_WANTED = {
    int: "a whole number",
    float: "a number",
    Fraction: "a number or a fraction such as 1/3",
    bool: "true or false",
    str: "text in quotes",
    NoneType: "null",
}


class BadOption(ValueError):
    """`key` is the top-level option at fault, if one is."""

    def __init__(self, message: str, key: str | None = None) -> None:
        super().__init__(message)
        self.key = key


def make_options(
    kind: type,
    given: abc.Mapping[str, object],
    inside: str = "",
    also_known: abc.Iterable[str] = (),
) -> Any:
    """An instance of the dataclass `kind`. `inside` is the path of a nested one."""
    fields = {field.name: field for field in dataclasses.fields(kind) if field.init}
    hints = typing.get_type_hints(kind)
    values = {}
    for key, value in given.items():
        if key not in fields and key in vars(kind):
            raise BadOption(f"`{key}` has no type; in Python, write it like `{key}: int = 1`", key)
        if key not in fields:
            fix = suggest(key, [*fields, *also_known])
            raise BadOption(f"there is no option `{inside}{key}`; {fix}", key)
        try:
            values[key] = _convert(value, hints[key], inside + key)
        except BadOption as error:
            raise BadOption(str(error), key) from None
    for key, field in fields.items():
        if key not in values and field.default is field.default_factory is dataclasses.MISSING:
            raise BadOption(f"the option `{inside}{key}` is missing; add it")
    try:
        return kind(**values)
    except ValueError as error:
        raise BadOption(str(error)) from None


def _convert(value: Any, hint: Any, name: str) -> object:
    origin, arguments = typing.get_origin(hint) or hint, typing.get_args(hint)
    if origin in (Union, UnionType):
        errors = []
        for choice in sorted(arguments, key=lambda choice: choice is not type(value)):
            try:
                return _convert(value, choice, name)
            except BadOption as error:
                errors.append(error)
        raise errors[0]
    if origin is Literal:
        if value not in arguments:
            raise BadOption(f"`{name}` is {value!r}; {suggest(str(value), map(str, arguments))}")
        return value
    if origin in (tuple, list, abc.Sequence):
        if not isinstance(value, (list, tuple)):
            raise BadOption(f"`{name}` is {value!r}; give it a list such as [1, 2]")
        if origin is not tuple or not arguments or arguments[-1] is ...:
            arguments = (arguments[0] if arguments else Any,) * len(value)
        if len(arguments) != len(value):
            raise BadOption(f"`{name}` has {len(value)} entries; give it {len(arguments)}")
        items = [_convert(v, arguments[i], f"{name}[{i + 1}]") for i, v in enumerate(value)]
        return tuple(items) if origin is abc.Sequence else origin(items)
    is_record = isinstance(origin, type) and dataclasses.is_dataclass(origin)
    if is_record or origin in (dict, abc.Mapping):
        if not isinstance(value, abc.Mapping):
            raise BadOption(f"`{name}` is {value!r}; give it settings such as {{key: value}}")
        if is_record:
            return make_options(origin, value, f"{name}.")
        keys, entries = arguments or (Any, Any)
        return {
            _convert(key, keys, f"a key of {name}"): _convert(item, entries, f"{name}.{key}")
            for key, item in value.items()
        }
    if origin in (Any, object):
        return value
    if origin not in _WANTED:
        raise BadOption(f"a lesson cannot set `{name}`, a {hint}; give the option a plainer type")
    return _scalar(value, origin, name)


def _scalar(value: object, kind: type, name: str) -> object:
    if type(value) is kind:
        return value
    if isinstance(value, (int, float, str, Fraction)) and not isinstance(value, bool):
        if kind is str:
            return str(value)
        numeral = ENGLISH.read(str(value))
        # An option that English can read means the same on every site.
        if not numeral or numeral.decimal_comma:
            numeral = current().read(str(value))
        if (whole := whole_in(numeral)) is not None and kind in (int, float, Fraction):
            return kind(whole)
        # A comma may well be meant to part two numbers.
        if numeral and not numeral.decimal_comma and kind in (float, Fraction):
            with suppress(OverflowError):
                return kind(numeral.value)
    shown = "empty" if value is None else repr(value)
    raise BadOption(f"`{name}` is {shown}; give it {_WANTED[kind]}")
