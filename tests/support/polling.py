"""Importing this has `mkdocs serve` look for edits ten times as often, so no test waits for it."""

from functools import partial

from mkdocs.commands import serve

serve.LiveReloadServer = partial(serve.LiveReloadServer, polling_interval=0.05)
