"""Runs a lesson's `python run` blocks."""

import os
import random
import re
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from mkdocs_riddlebook._mistakes import Mistake, counted
from mkdocs_riddlebook._workshop.guard import clock, explain
from mkdocs_riddlebook._workshop.imports import MAIN_SPEC
from mkdocs_riddlebook._workshop.jobs import plots
from mkdocs_riddlebook._workshop.jobs.transcript import Piece, Transcript
from mkdocs_riddlebook._workshop.streams import capture
from riddlebook._inner import (
    SAMPLE_SEED,
    Console,
    Program,
    Typist,
    block_file,
    errors,
    feels_time,
    hurrying,
    main_module,
    sitting_at,
    turtle_picture,
)

LAST_LINES = 6
_FIX_OR_SHOW = "fix the code, or to show the error on purpose write `raises` after `python run`"


class Script(NamedTuple):
    source: str
    line: int  # Of its fence.
    sample: list[str] | None
    raises: str | None  # The name of an error, or "" for any.
    alt: str


class Raised(NamedTuple):
    kind: str
    last_line: str
    missing: str | None  # The module that could not be found.


class Ran(NamedTuple):
    pieces: list[Piece]
    transcript: str
    typed: int | None  # How many lines it read. `None` if it asked for none.
    raised: Raised | None
    plotted: plots.Plotted


@dataclass
class _Page:
    """What a page's blocks share."""

    main: ModuleType = field(default_factory=lambda: ModuleType("__main__"))
    folder: Path = Path()
    feels_time: bool = False


_pages: dict[plots.Stage, _Page] = {}
_blocks = count(1)


def run_block(script: Script, stage: plots.Stage) -> Ran:
    page, run = _turn_to(stage), _Run(script)
    page.feels_time |= feels_time(script.source)
    with (
        main_module(page.main) as names,
        nullcontext() if page.feels_time else hurrying(),
    ):
        transcript, raised = run.perform(names, stage)
    with suppress(OSError):
        page.folder = Path.cwd()
    return Ran(transcript.pieces, transcript.text, run.typed, raised, run.plotted)


def _turn_to(stage: plots.Stage) -> _Page:
    if stage not in _pages:
        _pages.clear()
        _pages[stage] = _Page()
        _pages[stage].main.__spec__ = MAIN_SPEC
    with suppress(OSError):
        os.chdir(_pages[stage].folder)
    return _pages[stage]


class _Run:
    def __init__(self, script: Script) -> None:
        self._script = script
        self._program = Program(script.source, block_file(next(_blocks)))
        self._typist = Typist(script.sample)
        self._before_the_end = ""  # The transcript, up to the first prompt that had no answer.
        self._echoed = ""  # A prompt that the sample has copied.

    @property
    def typed(self) -> int | None:
        has_asked = self._typist.used or self._typist.unanswered is not None
        return self._typist.used if has_asked else None

    def perform(
        self, names: dict[str, Any], stage: plots.Stage
    ) -> tuple[Transcript, Raised | None]:
        error = None
        random.seed(SAMPLE_SEED)
        with capture() as printed:
            self._transcript = transcript = Transcript(printed)
            with (
                sitting_at(Console(self._type, transcript.hear)) as console,
                plots.showing(stage) as self.plotted,  # As it ends, it may show a last frame.
            ):
                try:
                    self._program.run_to_exit(names)
                    transcript.catch_up()
                except BaseException as caught:
                    error = caught
            self._judge(error)
            if error:
                transcript.add("error", errors.as_python_shows(self._program, error))
        if console.sketch:
            transcript.add_drawing(self._drawing(console.sketch))
        if not error:
            return transcript, None
        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        return transcript, Raised(type(error).__name__, errors.last_line(error), missing)

    def _type(self, prompt: str) -> str:
        if self._typist.unanswered is None and self._typist.used == len(self._script.sample or ()):
            self._before_the_end = self._transcript.text
        line, asked = self._typist(prompt), prompt.strip()
        if re.search(r"\w[?:]$", asked) and line.startswith(asked):
            self._echoed = self._echoed or asked
        return line

    def _drawing(self, sketch: object) -> str:
        drawing = turtle_picture()
        try:
            return str(drawing.picture(sketch, self._script.alt or None))
        except drawing.TooLarge as error:
            raise Mistake(str(error)) from None

    def _judge(self, error: BaseException | None) -> None:
        """Raises unless the code has ended as its author said that it would."""
        script, typist = self._script, self._typist
        places = self._program.places(error) if error else []
        line = script.line + (places[-1][0] if places else bool(error))
        if self._echoed:
            cause = f"the `input` block repeats the prompt {self._echoed!r}"
            raise Mistake(f"{cause}; give only the answers, one to a line", script.line)
        if (
            typist.unanswered is not None
            and error
            and (error is typist.refusal or not script.sample)
        ):
            raise Mistake(self._out_of_lines(typist.unanswered), line)
        if not error:
            if script.raises is not None:
                raise Mistake(_not_raised(script), line)
        elif isinstance(error, Mistake):
            raise type(error)(error.message, line)
        elif not errors.can_be_meant(error):
            raise Mistake(explain("the code", error, clock.seconds).message, line)
        elif script.raises is None:
            raise Mistake(explain("the code", error, fix=_FIX_OR_SHOW).message, line)
        elif script.raises and script.raises.rpartition(".")[2] not in errors.kinds_of(error):
            fix = f"it should raise `{script.raises}`, so fix it, or write `raises="
            raise Mistake(
                explain("the code", error, fix=f"{fix}{type(error).__name__}`").message, line
            )

    def _out_of_lines(self, prompt: str) -> str:
        asks = "the code asks for input" + f" with {prompt[:200]!r}" * bool(prompt)
        if self._script.sample is None:
            said = (
                f"{asks}, and has no sample; put an `input` block straight after it, with a line "
                "for each answer"
            )
        else:
            lines = counted(len(self._script.sample), "line")
            said = f"{asks}, after the {lines} of its `input` block; add the answers that it needs"
        last = self._before_the_end.splitlines()[-LAST_LINES:]
        return "\n    ".join([said, *(line[:200] for line in last)])


def _not_raised(script: Script) -> str:
    why = ""
    if re.search(r"\b(exit|quit|SystemExit)\b", script.source):
        why = " (an exit is no error)"
    elif script.raises == "NameError":
        why = " (it also has the names that the page's earlier blocks set)"
    return (
        f"the code should raise {f'`{script.raises}`' if script.raises else 'an error'}, but does "
        f"not{why}; make it fail, or remove `raises`"
    )
