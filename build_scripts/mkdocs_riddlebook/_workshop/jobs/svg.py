"""Fits matplotlib's SVG into a page: theme colours, no global styles, no clashing ids."""

import colorsys
import re
from collections.abc import Mapping
from typing import NamedTuple
from xml.etree import ElementTree

# Matplotlib's C0 to C4, and the theme's names for them.
PALETTE = {
    "#4f46e5": "accent",
    "#b45309": "warm",
    "#15803d": "good",
    "#be123c": "bad",
    "#0e7490": "cool",
}
# Stands before every id. The page replaces it with something unique.
ID_MARK = "rb-figure-id-"
FILL, STROKE = "fill", "stroke"

_PAINT = re.compile(r"(?:(fill|stroke): ?)?(?<!url\()(#[0-9a-f]{6})\b")
# Matplotlib 3.8 writes all of a font as one property.
_SHORTHAND = re.compile(r"\bfont: (?P<manner>[^;]*?)(?P<size>[\d.]+px) (?P<family>[^;]*)")


class Kept(NamedTuple):
    """What a group of shapes keeps of its own colours, whatever the theme."""

    paints: frozenset[str]
    on_page: bool
    """Whether the page is its background, so that its dark colours need an outline at night."""


def for_page(svg: bytes, kept: Mapping[str, Kept]) -> str:
    """`kept` is by the group's id."""
    root = ElementTree.fromstring(svg)
    paints = _keep(root, kept)
    used = set(re.findall(r'(?:url\(|href=")#([^)"]+)', svg.decode()))
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element[:] = [child for child in element if not child.tag.endswith(("style", "metadata"))]
        element.attrib = {
            # HTML knows this one namespace by its prefix.
            ("xlink:href" if name.endswith("href") else name.rpartition("}")[2]): _attribute(
                name, value, paints.get(element, frozenset())
            )
            for name, value in element.attrib.items()
            if name != "id" or value in used
        }
        element.tail = None
        if element.tag != "tspan" and not (element.text or "").strip():
            element.text = None
    width = float(root.attrib.pop("width").removesuffix("pt"))
    del root.attrib["height"]
    root.set("style", f"max-width:{width * 1.5:.0f}px;fill:var(--rb-ink);stroke-linejoin:round")
    return ElementTree.tostring(root, encoding="unicode")


def _keep(
    root: ElementTree.Element, kept: Mapping[str, Kept]
) -> dict[ElementTree.Element, frozenset[str]]:
    """The paints that each element keeps."""
    by_id = {element.get("id"): element for element in root.iter()}
    paints: dict[ElementTree.Element, frozenset[str]] = {}
    for group in root.iter():
        if not (own := kept.get(group.get("id", ""))):
            continue
        if FILL in own.paints:
            group.set("fill", "black")  # Matplotlib leaves black unsaid, and it would become ink.
        if own.on_page:
            group.set("class", "rb-data")
        hatches = re.findall(r"fill: url\(#([^)]+)", ElementTree.tostring(group, "unicode"))
        for part in (group, *(by_id[name] for name in set(hatches))):
            paints |= dict.fromkeys(part.iter(), own.paints | paints.get(group, frozenset()))
    # Lines share a marker's shape, and its stroke would override the one that each use of it has.
    for marker in root.iterfind(".//{*}defs/{*}path[@style]") if kept else ():
        marker.set("style", re.sub(r"stroke: #\w+;? ?", "", marker.attrib["style"]))
    return paints


def _attribute(name: str, value: str, kept: frozenset[str]) -> str:
    if name == "id":
        return ID_MARK + value
    if name.endswith("href"):
        return f"#{ID_MARK}{value[1:]}" if value.startswith("#") else value
    if name in ("d", "x", "y"):
        value = re.sub(r"(\.\d\d)\d+(?![\de])", r"\1", " ".join(value.split()))
        return re.sub(r" ?([MLCQz]) ?", r"\1", value)
    value = _SHORTHAND.sub(_longhand, value)
    value = re.sub(r"font-family: 'DejaVu Sans',[^;]*;? ?", "", value)
    value = value.replace("url(#", f"url(#{ID_MARK}")

    def paint(match: re.Match[str]) -> str:
        if (match[1] or FILL) in kept:
            return match[0]
        return match[0].removesuffix(match[2]) + _themed(match[2])

    return _PAINT.sub(paint, value)


def _longhand(font: re.Match[str]) -> str:
    names = {"italic": "style", "oblique": "style", "small-caps": "variant"}
    manner = [f"font-{names.get(word, 'weight')}: {word}; " for word in font["manner"].split()]
    return f"{''.join(manner)}font-size: {font['size']}; font-family: {font['family']}"


def _themed(colour: str) -> str:
    if colour in PALETTE:
        return f"var(--rb-{PALETTE[colour]})"
    red, green, blue = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
    _, lightness, saturation = colorsys.rgb_to_hls(red, green, blue)
    if saturation < 0.05:
        ink = round(100 * (1 - lightness))
        mixed = f"color-mix(in srgb,var(--rb-ink) {ink}%,var(--rb-paper))"
        return {100: "var(--rb-ink)", 0: "var(--rb-paper)"}.get(ink, mixed)
    if is_dark(red, green, blue):
        return f"color-mix(in srgb,{colour},#fff var(--rb-lift))"
    return colour


def is_dark(red: float, green: float, blue: float) -> bool:
    """Whether it is too dark to see on the dark theme."""
    return 0.3 * red + 0.59 * green + 0.11 * blue < 0.35
