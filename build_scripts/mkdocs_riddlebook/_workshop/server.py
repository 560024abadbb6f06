"""The workshop's main loop: `python -m mkdocs_riddlebook._workshop.server MODE [PATH...]`."""

import os
import pickle
import sys
from pathlib import Path
from typing import cast

from mkdocs_riddlebook._workshop import effort, imports, lifetime
from mkdocs_riddlebook._workshop.forks import Templates
from mkdocs_riddlebook._workshop.messages import Mode
from mkdocs_riddlebook._workshop.worker import Worker


def main(mode: str, *paths: str) -> None:
    lifetime.keep()
    orders, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    root = Path(os.environ[imports.ROOT_VARIABLE])
    sys.path[:0] = paths
    sys.modules["__main__"].__spec__ = imports.MAIN_SPEC
    imports.set_up(root)
    effort.count_sleep()

    def send(kind: str, value: object) -> None:
        replies.write(pickle.dumps((kind, value)))
        replies.flush()

    worker = Worker(root, cast(Mode, mode), send)
    templates = Templates(worker)
    while orders.peek(1):
        worker.take(order := pickle.load(orders))
        if mode == "forked":
            templates.answer(order)
        else:
            worker.import_modules(order)
            worker.answer(order)
        send("idle", None)


if __name__ == "__main__":
    main(*sys.argv[1:])
