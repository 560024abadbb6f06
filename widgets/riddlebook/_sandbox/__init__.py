"""Runs a reader's code. The build checks an author's starter and solution with the same code."""

from importlib import import_module
from typing import Any


def handle(request: dict[str, Any]) -> object:
    """Answer the page. Only a worker that will be thrown away may call this."""
    return import_module("riddlebook._sandbox.worker").answer(request)
