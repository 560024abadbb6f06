"""`__main__` in a process that `multiprocessing` starts afresh for an author's code.

Its names are private, so that none is taken for a function from a page.
"""

import os as _os
import pathlib as _pathlib

from mkdocs_riddlebook._workshop import imports as _imports


def __getattr__(name: str) -> type:
    """A pool whose worker cannot find its function waits for ever, so give it one that fails."""
    if name.startswith("__"):
        raise AttributeError(name)

    def refuse(*_: object, **__: object) -> None:
        raise RuntimeError(
            f"`{name}` is defined in a page, where a new process cannot find it, "
            "so it belongs in a module in build_scripts/"
        )

    return type(name, (), {"__init__": refuse})


if __name__ == "__mp_main__":
    _imports.set_up(_pathlib.Path(_os.environ[_imports.ROOT_VARIABLE]))
