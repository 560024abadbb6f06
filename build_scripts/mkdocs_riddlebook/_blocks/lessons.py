"""The `lessons` block: a card for each lesson, from its front matter."""

from urllib.parse import quote

from mkdocs_riddlebook._blocks.kind import Kind
from mkdocs_riddlebook._evaluating.asker import Asker
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._reading.settings import Text
from mkdocs_riddlebook._reading.syntax import Syntax
from mkdocs_riddlebook._rendering.elements import Html
from mkdocs_riddlebook._rendering.spot import Spot
from riddlebook import Content


class CardLists(dict[int, str]):
    """The folders whose cards a page lists, by line. They are drawn once every page is read."""


def read(block: Block) -> Text:
    block.settings.allow_only(("folder", "id"))
    return block.settings.text("folder") or Text(("",), block.line)


def evaluate(written: Text, ask: Asker) -> str:
    folder = ask.memory(CardLists)[written.line] = ask.text(written).strip("/")
    return folder


def render(folder: str, spot: Spot) -> Content:
    return spot.root("ul", "rb-cards", Html(placeholder(folder)))


def placeholder(folder: str) -> str:
    return f"<!--rb-cards {quote(folder)} -->"


KINDS = [Kind(Syntax("lessons", "settings"), read, evaluate, render)]
