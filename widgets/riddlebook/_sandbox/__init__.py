"""Runs a reader's code. The build checks an author's starter and solution with the same code."""

from importlib import import_module
from typing import Any


def handle(request: dict[str, Any]) -> object:
    """Answer the page. Only a worker that will be thrown away may call this."""
    import_module("riddlebook._sandbox.page.memory").limit_memory()
    # A marker does without the rest of the standard library, which the other would fetch.
    module = "marker" if request["kind"] == "mark" else "page.worker"
    return import_module(f"riddlebook._sandbox.{module}").answer(request)
