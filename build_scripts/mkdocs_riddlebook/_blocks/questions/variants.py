"""The settings `variants` and `count`, which make one block into many."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, TypeVar

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._evaluating.asker import Asker
from mkdocs_riddlebook._mistakes import Mistake, counted
from mkdocs_riddlebook._reading.block import FOOTNOTE, Block
from mkdocs_riddlebook._reading.settings import Name
from mkdocs_riddlebook._reading.spans import VALUE
from mkdocs_riddlebook._reading.structure import Line, lines_of
from mkdocs_riddlebook._rendering.formulas import likely_in
from mkdocs_riddlebook._site.names import IT
from mkdocs_riddlebook._site.sources import digest
from mkdocs_riddlebook._workshop.jobs import variants
from mkdocs_riddlebook._workshop.jobs.variants import Drawn
from mkdocs_riddlebook._workshop.references import Variant

Result = TypeVar("Result")

KEYS = ("variants", "count")
_USUAL_COUNT = 20
_USE = re.compile(rf"(?<![\w.])(?<!draw: ){IT}(?:\.\w+)+")
_FIGURE = re.compile(r"(?im)^[ \t>]*[`~]{3,} *figure *$")


class Varying(NamedTuple):
    function: Name
    how_many: Line | None
    identity: tuple[str, ...]  # What the author wrote, which is the same for every variant.
    seed: str
    used: tuple[str, ...]  # The values that tell one variant from another.
    shows_figure: bool  # In the question itself.
    formulas: tuple[tuple[str, bool], ...]  # Likely ones: the TeX, and whether it is displayed.


@dataclass
class _Twins:
    """The lines of a page's blocks, by their seeds. One that is pasted twice has new numbers."""

    lines: dict[str, list[int]] = field(default_factory=dict)


def read(block: Block, given: list[Line], asking: list[Line]) -> Varying | None:
    """`asking` is the block's body, less its `given` and its explanation."""
    settings = block.settings
    count = settings.markdown("count", "number")
    if (written_as := settings.markdown("variants", "name")) and written_as.text.isdecimal():
        fix = f"name one, as in `variants: sums.product`, and add `count: {written_as.text}`"
        raise Mistake(f"`variants` takes a function, not a number; {fix}", written_as.number)
    if not (function := settings.name("variants")):
        if count:
            message = "`count` is the number of variants, and there are none; add `variants`"
            raise Mistake(f"{message}, or remove it", count.number)
        return None
    if IT in block.page.names.modules:
        message = f"a block knows its variant as `{IT}`, which hides the site's module `{IT}`"
        raise Mistake(f"{message}; rename {IT}.py", function.line)
    if block.id and any(_USE.search(value) for value in block.id.parts[1::2]):
        raise Mistake(f"all variants share one `id`; take `{IT}` out of it", block.id.line)
    for line in lines_of([*given, *asking], "prose") if block.page.has_footnotes else ():
        if FOOTNOTE.match(line.bare):
            message = "all variants share the page's footnotes; move this one out of the block"
            raise Mistake(message, line.number)
    # An option's feedback is indented, and neither it nor the options' order is what is asked.
    asked = sorted(line.bare for line in asking if line.bare and not line.indent)
    written = (block.argument, " ".join(line.bare for line in given), *asked)
    identity = (function.dotted, *(" ".join(each.split()) for each in written))
    source = "\n".join(line.text for line in block.source)
    # A figure's function can take any of a variant's values without the block naming them.
    used = (*sorted(set(_USE.findall(source))), *[IT] * bool(_FIGURE.search(source)))
    if not used:
        message = f"the block never uses its variants; show a value, as in `{{{{ {IT}.a }}}}`"
        raise Mistake(message, function.line)
    seed = digest(*(block.id.parts if block.id else identity))
    shows_figure = any(_FIGURE.search(line.text) for line in [*given, *asking])
    formulas = tuple(likely_in(source, block.page.names.is_module))
    return Varying(function, count, identity, seed, used, shows_figure, formulas)


def pose_each(varying: Varying, ask: Asker, pose: Callable[[Drawn], Result]) -> list[Result]:
    """Calls `pose` for each variant, with that as `it`."""
    posed: list[Result] = []
    before = ask.page.mistakes
    all_drawn = _draw(varying, ask)
    ask.build.batches.expect([drawn.variant for drawn in all_drawn])
    if not ask.page.leave_maths:
        ask.build.formulary.expect(_formulas(varying, all_drawn, ask))
    for drawn in all_drawn:
        with ask.varying(drawn, first=not posed):
            posed.append(pose(drawn))
        ask.count("variant")
        if ask.page.mistakes > before:
            break  # The rest may well have the same.
    return posed


def _formulas(varying: Varying, all_drawn: list[Drawn], ask: Asker) -> Iterator[tuple[str, bool]]:
    """A guess at them, so that they are typeset while the keys are being proved."""

    def fill(variant: Variant, value: re.Match[str]) -> str:
        return ask.build.value(value["name"], (value["filter"] or "").strip(), variant).shown.tex

    for tex, display in varying.formulas:
        with suppress(Mistake):  # It is reported where the formula is rendered.
            for drawn in all_drawn:
                yield VALUE.sub(partial(fill, drawn.variant), tex), display


def _draw(varying: Varying, ask: Asker) -> list[Drawn]:
    function, count = varying.function, _count(varying.how_many, ask)
    twins = ask.memory(_Twins).lines.setdefault(varying.seed, [])
    if function.line not in twins:
        twins.append(function.line)
    seed = f"{varying.seed} {twins.index(function.line)}"
    drawn = ask.run(function, variants.draw, seed, count, varying.used)
    if len(drawn) == 1 < count:
        cause = f"`{function.dotted}` gives this block only one variant"
        ask.note(f"{cause}; draw the values that it shows from `rng`", function.line)
    elif varying.how_many and len(drawn) < count:
        cause = f"`{function.dotted}` gives this block only {counted(len(drawn), 'variant')}"
        ask.note(f"{cause}; lower `count`, or draw from more", varying.how_many.number)
    return drawn


def _count(written: Line | None, ask: Asker) -> int:
    if written is None:
        return _USUAL_COUNT
    count = ask.wording(written)
    if not re.fullmatch(r"[0-9]{1,9}", count) or not 1 <= int(count) <= _limits.VARIANTS:
        message = f"`count` is `{count[:40]}`; give a whole number from 1 to {_limits.VARIANTS}"
        raise Mistake(message if count else "`count` is empty; give a number", written.number)
    return int(count)
