"""Where a text's lines stand, and in what font."""

import re

from riddlebook._turtle.sketch import LEAD, Text

# In ems, as Tk sets Arial.
LINE, DESCENT = 1.15, 0.22

# A text's width is an estimate, and the reader's device may have a wider font.
_SLACK, _SLACK_OF_OTHERS = 1.15, 1.4
_USUAL = re.compile("arial|helvetica|times( new roman)?|courier( new)?", re.IGNORECASE)
_MONOSPACE = re.compile("courier|mono|consol|menlo|monaco|fixed", re.IGNORECASE)
_SERIF = re.compile("times|georgia|garamond|palatino|cambria|^serif", re.IGNORECASE)
_UNPRINTABLE = re.compile("[\0-\t\v-\x1f\x7f-\x9f\ud800-\udfff\ufff9-\ufffb]")


def lines_of(mark: Text) -> list[str]:
    """With spaces that no browser or minifier folds together."""
    words = _UNPRINTABLE.sub("", mark["text"].replace("\t", "    "))
    return [re.sub("(?<![^ ]) | $", "\xa0", line) for line in words.split("\n")]


def start_of(mark: Text, width: float) -> float:
    return mark["x"] - width * LEAD[mark["align"]]


def room_for(mark: Text) -> tuple[float, float, float, float]:
    width = mark["width"] * (_SLACK if _USUAL.fullmatch(mark["family"]) else _SLACK_OF_OTHERS)
    count = len(lines_of(mark))
    left = start_of(mark, width if count == 1 else mark["width"])
    return left, mark["y"], left + width, mark["y"] + count * LINE * mark["size"]


def font_family(family: str) -> str:
    """The program's font, and after it one of its sort for a device that lacks it."""
    name = re.sub(r"""["'\\]""", "", _UNPRINTABLE.sub("", family.replace("\n", "")))
    sort = "monospace" if _MONOSPACE.search(name) else "serif" if _SERIF.search(name) else ""
    return f"'{name}',{sort or 'Arial,sans-serif'}"
