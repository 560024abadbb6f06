"""The `lessons` block: a card for each lesson, from its front matter."""

from urllib.parse import quote

from mkdocs_riddlebook._reading.block import Block


def render(block: Block) -> list[str]:
    """The cards are filled in once every page has been read: see `_cards`."""
    settings = block.yaml()
    settings.allow_only(("folder", "id"))
    folder = (settings.text("folder") or "").strip("/")
    block.page.memory.setdefault("lessons", []).append(
        (folder, settings.line("folder") or block.line)
    )
    return block.html(f"<ul {block.attributes('rb-cards')}>{placeholder(folder)}</ul>")


def placeholder(folder: str) -> str:
    return f"<!--rb-cards {quote(folder)} -->"
