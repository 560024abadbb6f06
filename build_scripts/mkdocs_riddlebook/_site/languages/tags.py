"""Languages' tags, such as `pt-BR`, however they are spelt."""

import re

TAG = re.compile(r"[a-z]{2,3}(?:[-_][a-z\d]{2,8})*", re.IGNORECASE)


def lineage(tag: str) -> list[str]:
    """The tags whose strings serve this one, in lower case and the widest first: `pt`, `pt-br`."""
    parts = re.findall(r"[a-z\d]+", tag.lower())
    return ["-".join(parts[:count]) for count in range(1, len(parts) + 1)]


def is_spelling_of(written: str, tag: str) -> bool:
    """`tag` is one of a `lineage`."""
    return written.lower().replace("_", "-") == tag


def is_english(tag: str) -> bool:
    return lineage(tag)[:1] == ["en"]
