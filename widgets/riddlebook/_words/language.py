"""What CLDR says of a language, as plain data: the browser's Python has no Babel."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

# An operand, its modulus or 0, whether it must lie within the ranges, and the ranges.
Relation = tuple[str, int, bool, Sequence[Sequence[int]]]


class Language(NamedTuple):
    """`Language` in the host's locale.ts."""

    tag: str = "en"
    point: str = "."
    group: str = ","
    group_sizes: Sequence[int] = (3, 3)  # The last group's digits, and each earlier one's.
    percent: str = "#%"  # `#` stands for the number,
    money: str = "¤#"  # and `¤` for the currency.
    # A form is taken when all the relations in any one of its lists hold.
    plurals: Mapping[str, Sequence[Sequence[Relation]]] = {}
    grouped_from: int = 4  # The fewest digits that are grouped.

    @property
    def is_english(self) -> bool:
        """The build gives each of its regions the same tag."""
        return self.tag == "en"

    @property
    def has_decimal_comma(self) -> bool:
        return self.point == ","
