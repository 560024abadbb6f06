"""`input()` where Python cannot wait: the program is run again, with the lines typed so far.

Each attempt meets the same chance and clock readings, and all that it changed is then put back.
It works in the browser only, in a worker that will be thrown away.
"""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from contextvars import copy_context

from riddlebook._console import News
from riddlebook._engine.library import NotLoaded
from riddlebook._sandbox.report import Report
from riddlebook._sandbox.rerun.chance import Chance
from riddlebook._sandbox.rerun.clocks import Clocks
from riddlebook._sandbox.rerun.files import Files
from riddlebook._sandbox.rerun.history import History, Strayed
from riddlebook._sandbox.rerun.leaving import Exit, Leave
from riddlebook._sandbox.rerun.modules import Modules
from riddlebook._sandbox.rerun.standing_in import Aside
from riddlebook._words.locale import text

Hear = Callable[[News], object]
Run = Callable[[Callable[[str], str], Hear], Report]


class Rerun:
    """For one run. `hear` is told each piece of news once."""

    def __init__(self, hear: Hear) -> None:
        self._hear, self._aside, self._history = hear, Aside(), History()
        self._chance = Chance(self._aside)
        self._clocks = Clocks(self._aside, lambda: self._history.is_behind)

    def attempt(self, run: Run, typed: Sequence[str | None]) -> Report | None:
        """Call `run(keyboard, hear)`. `None` means that it waits at the prompt last heard.

        A `None` among `typed` is the end of input. After `NotLoaded`, make the same attempt again.
        """
        self._history.rewind()
        files = Files(self._aside)
        modules = Modules(self._aside, files, lambda bundle: way_out.take(NotLoaded(bundle)))
        way_out = Exit(modules.is_programs)
        with ExitStack() as stack:
            # Files are put back last, since freeing the program's objects flushes them.
            for part in (files.undoing(), way_out.open(), modules.undoing()):
                stack.enter_context(part)
            stack.enter_context(self._chance.repeating())
            stack.enter_context(self._clocks.repeating())
            report = self._try(run, typed, way_out)
        if isinstance(way_out.reason, NotLoaded):
            raise way_out.reason
        if self._history.is_behind:
            return Report("unmarked", text("rerun.strayed"), [text("rerun.why")])
        return report

    def _try(self, run: Run, typed: Sequence[str | None], way_out: Exit) -> Report | None:
        lines = [*reversed(typed)]

        def keyboard(prompt: str) -> str:
            if way_out.reason is not None or not lines:
                way_out.take(Leave())
            self._clocks.turn_over()
            if (line := lines.pop()) is None:
                raise EOFError("EOF when reading a line")
            return line

        def hear(news: News) -> None:
            try:
                if way_out.reason is None:
                    self._pass_on(news)
            except Strayed:
                way_out.take(Leave())

        try:
            report = _apart(lambda: run(keyboard, hear))
        except NotLoaded as missing:
            way_out.begin(NotLoaded(missing.bundle))
        except BaseException:
            if way_out.reason is None:
                raise
        if way_out.reason is not None:
            return None
        way_out.begin(Leave())  # Nothing more of the program may run, such as a `__del__`.
        return report

    def _pass_on(self, news: News) -> None:
        # What a library prints as it is imported comes only once anyway.
        if (self._aside.depth and "printed" in news) or self._history.is_new(news):
            with self._aside:
                self._hear(news)
        elif not self._history.is_behind:
            self._clocks.caught_up()


def _apart(work: Callable[[], Report]) -> Report:
    """With its own context variables, as for `decimal`, and its own `sys.exception()`.

    Leaving in the midst of a handler can leave that set, and a generator has one to itself.
    """
    [report] = (copy_context().run(work) for _ in range(1))
    return report
