"""Has `mkdocs serve` watch the site's code and catalogues, and new folders of them."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from mkdocs.livereload import LiveReloadServer
from watchdog.events import FileCreatedEvent, FileSystemEvent, FileSystemEventHandler
from watchdog.observers.api import BaseObserver

from mkdocs_riddlebook._site.sources import LANGUAGES, Sources, may_become_game


class Watching:
    def __init__(self, server: LiveReloadServer, sources: Sources) -> None:
        self._server = server
        self._watched: set[Path] = set()
        _NewLanguages(server.observer, sources.root, partial(self.watch, sources))
        self.watch(sources)

    def watch(self, sources: Sources) -> None:
        before, self._watched = self._watched, sources.watched
        # A removed folder's watch has ended, and would stand in the way of a new one.
        for folder in before - self._watched:
            self._server.unwatch(str(folder))
        for folder in self._watched - before:
            # What lies deeper, such as `__pycache__`, is generated.
            self._server.watch(str(folder), recursive=False)
            if folder == sources.root / "widgets":
                _NewFolders(self._server.observer, folder)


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
