"""Gives an author's `import turtle` the reader's turtle, which needs no window."""

import sys
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

import riddlebook
from mkdocs_riddlebook._site.runtime import TURTLE


class Finder:
    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name != "turtle":
            return None
        return spec_from_file_location(name, Path(riddlebook.__file__).parents[1] / TURTLE)


def replace_turtle() -> None:
    sys.meta_path.insert(0, Finder)
