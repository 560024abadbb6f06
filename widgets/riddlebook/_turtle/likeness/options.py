"""What an author may ask `same_drawing` to overlook."""

from collections.abc import Mapping

from riddlebook._suggest import suggest

TRAITS = ("colour", "width", "place", "turn", "mirror", "size")
MOVES = frozenset({"place", "turn", "mirror", "size"})
_EXAMPLE = 'write it like `same_drawing(ignore="colour, place")`'


def read_ignored(options: Mapping[str, object]) -> frozenset[str]:
    """Raises `ValueError`, in words for the author."""
    if unknown := sorted(options.keys() - {"ignore"}):
        raise ValueError(f"`same_drawing` has no option `{unknown[0]}`; {_EXAMPLE}")
    ignored = frozenset(_trait(word) for word in _words(options.get("ignore", "")))
    # There is no one point about which a drawing should be turned, flipped or enlarged.
    return ignored | {"place"} if ignored & MOVES else ignored


def _words(ignore: object) -> list[str]:
    listed = ignore if isinstance(ignore, (list, tuple, set, frozenset)) else [ignore]
    if not all(isinstance(each, str) for each in listed):
        raise ValueError(f"`ignore` takes words, not `{ignore!r}`; {_EXAMPLE}")
    return " ".join(map(str, listed)).replace(",", " ").split()


def _trait(word: str) -> str:
    trait = word.lower().replace("color", "colour").removesuffix("s")
    if trait not in TRAITS:
        raise ValueError(f"`same_drawing` cannot ignore `{word}`; {suggest(word, TRAITS)}")
    return trait
