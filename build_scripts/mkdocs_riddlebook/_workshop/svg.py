"""Fits matplotlib's SVG into a page: theme colours, no global styles, no clashing ids."""

import colorsys
import re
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


def for_page(svg: bytes) -> str:
    root = ElementTree.fromstring(svg)
    used = set(re.findall(r'(?:url\(|href=")#([^)"]+)', svg.decode()))
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element[:] = [child for child in element if not child.tag.endswith(("style", "metadata"))]
        element.attrib = {
            # Material's instant navigation fails on an SVG element with a plain `href`.
            ("xlink:href" if name.endswith("href") else name.rpartition("}")[2]): _attribute(
                name, value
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


def _attribute(name: str, value: str) -> str:
    if name == "id":
        return ID_MARK + value
    if name.endswith("href"):
        return f"#{ID_MARK}{value[1:]}" if value.startswith("#") else value
    if name in ("d", "x", "y"):
        value = re.sub(r"(\.\d\d)\d+(?![\de])", r"\1", " ".join(value.split()))
        return re.sub(r" ?([MLCQz]) ?", r"\1", value)
    value = re.sub(r"font-family: 'DejaVu Sans',[^;]*;? ?", "", value)
    value = value.replace("url(#", f"url(#{ID_MARK}")
    return re.sub(r"(?<!url\()#[0-9a-f]{6}\b", lambda colour: _themed(colour[0]), value)


def _themed(colour: str) -> str:
    if colour in PALETTE:
        return f"var(--rb-{PALETTE[colour]})"
    red, green, blue = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
    _, lightness, saturation = colorsys.rgb_to_hls(red, green, blue)
    if saturation < 0.05:
        ink = round(100 * (1 - lightness))
        mixed = f"color-mix(in srgb,var(--rb-ink) {ink}%,var(--rb-paper))"
        return {100: "var(--rb-ink)", 0: "var(--rb-paper)"}.get(ink, mixed)
    if 0.3 * red + 0.59 * green + 0.11 * blue < 0.35:  # Too dark to see on the dark theme.
        return f"color-mix(in srgb,{colour},#fff var(--rb-lift))"
    return colour
