"""What lasts from one build to the next under `mkdocs serve`."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from mkdocs.livereload import LiveReloadServer
from mkdocs.structure.files import Files
from watchdog.events import FileCreatedEvent, FileSystemEvent, FileSystemEventHandler
from watchdog.observers.api import BaseObserver

from mkdocs_riddlebook._publishing.pages import Pages
from mkdocs_riddlebook._site.sources import LANGUAGES, Sources, may_become_game


class Serving:
    def __init__(self) -> None:
        self.server: LiveReloadServer | None = None
        self._new_languages: _NewLanguages | None = None
        self._watched: set[Path] = set()
        self._plain: set[str] = set()  # Pages in which the last build found nothing of ours.

    def watch(self, sources: Sources) -> None:
        if not self.server:
            return
        if not self._new_languages:
            again = partial(self.watch, sources)
            self._new_languages = _NewLanguages(self.server.observer, sources.root, again)
        before, self._watched = self._watched, sources.watched
        # A removed folder's watch has ended, and would stand in the way of a new one.
        for folder in before - self._watched:
            self.server.unwatch(str(folder))
        for folder in self._watched - before:
            # What lies deeper, such as `__pycache__`, is generated.
            self.server.watch(str(folder), recursive=False)
            if folder == sources.root / "widgets":
                _NewFolders(self.server.observer, folder)

    def remember(self, pages: Pages) -> None:
        plain = {path for path, (_, canvas) in pages.rendered.items() if canvas.page.is_plain}
        # A page changes with those that it quotes.
        self._plain = (self._plain - pages.rendered.keys() | plain) - pages.quoting

    def mark_modified(self, files: Files) -> None:
        """`--dirty` goes by a page's date, but a lesson also changes with its code and data."""
        for file in files.documentation_pages():
            if file.src_uri not in self._plain:
                file.is_modified = partial(bool, True)  # type: ignore[method-assign]


class _NewLanguages(FileSystemEventHandler):
    """`riddlebook strings` may make the folder of catalogues while the site is being served."""

    def __init__(self, observer: BaseObserver, root: Path, watch: Callable[[], None]) -> None:
        self._observer, self._folder, self._watch = observer, str(root / LANGUAGES), watch
        observer.schedule(self, str(root), recursive=False)

    def on_created(self, event: FileSystemEvent) -> None:
        if event.is_directory and (event.dest_path or event.src_path) == self._folder:
            self._watch()
            # The catalogue is there before the watch is, so MkDocs must be told of it.
            watch = self._observer.schedule(self, self._folder, recursive=False)
            self._observer.event_queue.put((FileCreatedEvent(self._folder), watch))

    on_moved = on_created


class _NewFolders(FileSystemEventHandler):
    """MkDocs ignores a new folder, so one that may be a game is passed on to it as a new file."""

    def __init__(self, observer: BaseObserver, folder: Path) -> None:
        self._events = observer.event_queue
        self._watch = observer.schedule(self, str(folder), recursive=False)

    def on_created(self, event: FileSystemEvent) -> None:
        path = event.dest_path or event.src_path
        if event.is_directory and may_become_game(Path(os.fsdecode(path))):
            self._events.put((FileCreatedEvent(path), self._watch))

    on_moved = on_created
