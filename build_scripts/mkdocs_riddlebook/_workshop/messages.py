"""What the build and its workshop say to each other."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._workshop.facts import Evidence
from mkdocs_riddlebook._workshop.logs import Owed
from mkdocs_riddlebook._workshop.reads import Read
from riddlebook._inner import Locale

# How a workshop keeps jobs apart.
#   shared: it does not, so a module's state lasts from job to job.
#   stock:  it need not, since none of them runs an author's code.
#   forked: each has a copy of a process that has only imported the job's modules.
#   single: it does one job, and is then closed.
Mode = Literal["shared", "stock", "forked", "single"]


class Order(NamedTuple):
    what: str  # Names the author's code in messages.
    job: Callable[..., Any]
    arguments: tuple[object, ...]
    modules: tuple[str, ...]  # To import first, on a time limit of their own.
    seconds: float
    extra_seconds: float
    locale: Locale
    broken: set[str]  # Modules whose failure to import has been reported.
    owed: Owed


class Reply(NamedTuple):
    result: Any
    mistake: Mistake | None
    seconds: float
    reads: list[Read]
    evidence: Evidence | None  # `None` if the job did something that cannot be followed.
    broken: set[str]
    owed: Owed
