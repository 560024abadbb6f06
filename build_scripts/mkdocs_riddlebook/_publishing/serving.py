"""What lasts from one build to the next under `mkdocs serve`."""

from functools import partial

from mkdocs.structure.files import Files

from mkdocs_riddlebook._publishing.pages import Pages


class Serving:
    def __init__(self) -> None:
        self._plain: set[str] = set()  # Pages in which the last build found nothing of ours.

    def remember(self, pages: Pages) -> None:
        plain = {path for path, (_, canvas) in pages.rendered.items() if canvas.page.is_plain}
        # A page changes with those that it quotes.
        self._plain = (self._plain - pages.rendered.keys() | plain) - pages.quoting

    def mark_modified(self, files: Files) -> None:
        """`--dirty` goes by a page's date, but a lesson also changes with its code and data."""
        for file in files.documentation_pages():
            if file.src_uri not in self._plain:
                file.is_modified = partial(bool, True)  # type: ignore[method-assign]
