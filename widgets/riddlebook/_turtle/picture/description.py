"""What a picture shows, in words, for when its author gives none."""

from colorsys import rgb_to_hsv

from riddlebook._turtle.picture.lettering import lines_of
from riddlebook._turtle.sketch import BLANK, Mark, Patch, Sketch
from riddlebook._words.locale import text

_SORTS = ("lines", "curves", "fills", "dots", "stamps", "turtles")
_MOST_COLOURS, _MOST_TEXTS, _MOST_LETTERS = 6, 12, 100
# Each name, with the hue in degrees at which it ends.
_HUES = {
    "red": 14,
    "orange": 45,
    "yellow": 70,
    "green": 170,
    "blue": 258,
    "purple": 312,
    "pink": 342,
}


def describe(sketch: Sketch) -> str:
    colours: dict[str, list[str]] = {sort: [] for sort in _SORTS}
    texts = []
    for mark in sketch.marks:
        if mark["kind"] == "text":
            texts.append(" ".join(" ".join(lines_of(mark)).split()))
        else:
            colour = _colour(mark["patches"]) if mark["kind"] == "stamp" else mark["colour"]
            colours[_sort(mark)].append(colour)
    colours["turtles"] = [_colour(it["patches"]) for it in sketch.turtles.values() if it["visible"]]
    said = [_count(sort, list(filter(None, each))) for sort, each in colours.items() if any(each)]
    said += _quoted(list(filter(None, texts)))
    said = [text("drawing.about"), *(said or [text("drawing.empty")])]
    if (background := sketch.paper["background"]) != BLANK["background"]:
        said.append(text("drawing.background", colour=_named(background)))
    return " ".join(said)


def _sort(mark: Mark) -> str:
    if mark["kind"] == "stroke":
        return "curves" if len(mark["points"]) > 4 else "lines"
    return f"{mark['kind']}s"


def _colour(patches: list[Patch]) -> str:
    return patches[0]["fill"] or patches[0]["outline"] if patches else ""


def _count(sort: str, colours: list[str]) -> str:
    names = list(dict.fromkeys(map(_named, dict.fromkeys(colours))))
    if len(names) > _MOST_COLOURS:
        names = [text("drawing.many_colours")]
    return text(f"drawing.{sort}", n=len(colours), colours=text("drawing.between").join(names))


def _quoted(texts: list[str]) -> list[str]:
    cut = [each[:_MOST_LETTERS] + "…" * (len(each) > _MOST_LETTERS) for each in texts[:_MOST_TEXTS]]
    more = len(texts) - len(cut)
    said = [text("drawing.text", text=each) for each in cut]
    return [*said, text("drawing.more_texts", n=more)] if more else said


def _named(colour: str) -> str:
    """The nearest of the colours that every child knows."""
    hue, saturation, value = rgb_to_hsv(*(part / 255 for part in bytes.fromhex(colour[1:])))
    name = next((name for name, end in _HUES.items() if hue * 360 < end + 0.001), "red")
    if value < 0.17:
        name = "black"
    elif saturation < 0.121:
        name = "white" if value > 0.9 else "grey"
    elif name == "red" and saturation < 0.451 and value > 0.8:
        name = "pink"
    elif name in ("red", "orange") and value < 0.85 and (name == "orange" or saturation < 0.781):
        name = "brown"
    return text(f"drawing.colour_{name}")
