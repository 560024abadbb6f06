"""The questions' keys, for a site with a mark sheet: one file for each lesson."""

import json
import re

from mkdocs_riddlebook._blocks.questions.marking import Keys
from mkdocs_riddlebook._rendering.canvas import Canvas
from mkdocs_riddlebook._site.assets import FOLDER, Assets

_SHEET = re.compile(r"<\w+\s[^<>]*\bdata-marks[\s=>]")


def has_sheet(html: str) -> bool:
    return "data-marks" in html and bool(_SHEET.search(html))


def publish_keys(canvas: Canvas, assets: Assets) -> str | None:
    """The address of the lesson's file from the site's root, if it has any questions."""
    if not (keys := canvas.ask.memory(Keys)):
        return None
    written = json.dumps(keys, separators=(",", ":")).encode()
    return f"{FOLDER}/{assets.add('keys.json', written)['file']}"
