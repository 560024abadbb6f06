"""What a kind of block consists of."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from mkdocs_riddlebook._evaluating.asker import Asker
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._reading.syntax import Syntax
from mkdocs_riddlebook._rendering.spot import Spot
from riddlebook import Content

Written = TypeVar("Written")
Made = TypeVar("Made")


@dataclass(frozen=True)
class Kind(Generic[Written, Made]):
    """Any stage but the last may raise `Mistake`, which leaves the block out of its page."""

    syntax: Syntax
    read: Callable[[Block], Written]
    """Text becomes data. None of the author's code runs."""
    evaluate: Callable[[Written, Asker], Made]
    """It leaves what was written as it is, and claims no id or key, so it can be called again."""
    render: Callable[[Made, Spot], Content]
