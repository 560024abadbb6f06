"""Advice for a misspelt name."""

from collections.abc import Iterable


def nearest(name: str, names: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches  # Only mistakes need it, and the browser has none.

    by_lower = {known.lower(): known for known in names}
    close = get_close_matches(name.lower(), by_lower, n=1, cutoff=cutoff)
    return by_lower[close[0]] if close else None


def suggest(name: str, names: Iterable[str], otherwise: str = "remove it") -> str:
    """The fix for an unknown `name`: the nearest known one, or else a list of them."""
    known = sorted(names)
    if close := nearest(name, known):
        return f"did you mean `{close}`?"
    if not known:
        return otherwise
    return "use one of " + ", ".join(f"`{each}`" for each in known[:12]) + " …" * (len(known) > 12)
