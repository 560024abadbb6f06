"""Options and deals as JSON, so that the build and the browser start from the same values."""

import dataclasses
import json
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

_FRACTION = "$fraction"


class NotPlain(TypeError):
    pass


def dumps(value: object) -> str:
    """Canonical JSON. Raises `NotPlain` for what is not plain data."""
    return json.dumps(_encode(value), separators=(",", ":"))


def loads(written: str) -> Any:
    """The value that `dumps` wrote, with every list as a tuple."""
    return _decode(json.loads(written))


def _encode(value: object) -> object:
    if value is None or isinstance(value, (bool, int, float, str)):
        return value
    if isinstance(value, Fraction):
        return {_FRACTION: [value.numerator, value.denominator]}
    if isinstance(value, (list, tuple, range)):
        return [_encode(item) for item in value]
    if isinstance(value, Mapping) and all(isinstance(key, str) for key in value):
        return {key: _encode(item) for key, item in value.items()}
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {f.name: _encode(getattr(value, f.name)) for f in dataclasses.fields(value)}
    raise NotPlain(
        f"a {type(value).__name__} cannot be sent to the browser; "
        "use numbers, fractions, text, tuples and dicts with text keys"
    )


def _decode(value: object) -> object:
    if isinstance(value, list):
        return tuple(_decode(item) for item in value)
    if isinstance(value, dict):
        if _FRACTION in value:
            return Fraction(*value[_FRACTION])
        return {key: _decode(item) for key, item in value.items()}
    return value
