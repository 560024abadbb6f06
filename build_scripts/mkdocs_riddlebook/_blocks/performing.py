"""Has a page's run blocks run, with matplotlib as their code expects it."""

import re
from dataclasses import dataclass, field

from mkdocs_riddlebook._blocks.planning import code_of
from mkdocs_riddlebook._blocks.stale import compare
from mkdocs_riddlebook._evaluating.asker import Asker
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.structure import Piece
from mkdocs_riddlebook._workshop.jobs.code import Ran, Script, run_block
from mkdocs_riddlebook._workshop.jobs.plots import Stage

_SHOWS = re.compile(r"\b(show|pause|ion|waitforbuttonpress|ginput)\(|\.show\b")
_PLOTS = re.compile(r"\b(matplotlib|pylab)\b")
_LEFT_ALONE = (
    "this code needs matplotlib's own style, or a figure that `plt.show()` would close, so from "
    "here on the page's figures keep both; read a figure before showing it, and set the sizes and "
    "colours that you print"
)


@dataclass
class _Performance:
    stage: Stage | None = None
    scripts: list[Script] = field(default_factory=list)
    may_start_again: bool = False


def perform(script: Script, output: Piece | None, ask: Asker) -> Ran:
    """Code may rely on `plt.show()` doing nothing, as where there is no desktop.

    So at its first mistake a page is tried again in that way, unless it has already had an `alt`,
    a `raises` or a sample.
    """
    past = ask.memory(_Performance)
    if not past.stage:
        code = _all_code(ask)
        past.stage = Stage(ask.page.path, styled=bool(_SHOWS.search(code)))
        past.may_start_again = past.stage.styled and bool(_PLOTS.search(code))
    past.may_start_again &= not script.alt and script.raises is None and script.sample is None
    past.scripts.append(script)
    try:
        return _checked(script, output, past.stage, ask)
    except Mistake as mistake:
        if not past.may_start_again:
            raise
        past.may_start_again, past.stage = False, past.stage._replace(styled=False, closes=False)
        try:
            for earlier in past.scripts[:-1]:
                _checked(earlier, None, past.stage, ask)
            ran = _checked(script, output, past.stage, ask)
        except Mistake:
            raise mistake from None
    ask.note(_LEFT_ALONE, script.line)
    return ran


def _checked(script: Script, output: Piece | None, stage: Stage, ask: Asker) -> Ran:
    ran = ask.build.workshop.run("the code", run_block, script, stage)
    if output:
        compare(ran, output)
    return ran


def _all_code(ask: Asker) -> str:
    """The page, and the site's modules that it may use."""
    sources, text = ask.build.sources, "\n".join(ask.page.lines)
    named = [module for module in sources.modules if module.partition(".")[2] in text]
    return "\n".join([text, *code_of(sources, named)])
