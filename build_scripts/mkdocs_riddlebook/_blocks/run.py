"""The `python run` block: code that the build runs, shown with its output."""

import re
from typing import NamedTuple

from mkdocs_riddlebook._blocks import shown
from mkdocs_riddlebook._blocks.code import (
    INPUT,
    NO_PICTURE,
    UNHEARD,
    Editable,
    Sample,
    Words,
    editor,
    listing,
    read_sample,
    read_words,
)
from mkdocs_riddlebook._blocks.kind import Kind
from mkdocs_riddlebook._blocks.outputs import outputs
from mkdocs_riddlebook._blocks.performing import perform
from mkdocs_riddlebook._blocks.reach import keep_out, setup_for
from mkdocs_riddlebook._evaluating.asker import Asker
from mkdocs_riddlebook._mistakes import counted
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._reading.structure import Piece, texts
from mkdocs_riddlebook._reading.syntax import Sequel, Syntax
from mkdocs_riddlebook._rendering.spot import Filing, Spot
from mkdocs_riddlebook._workshop.jobs.code import Ran, Script
from riddlebook import Content

_OUTPUT = Sequel("output")


class Written(NamedTuple):
    script: Script
    words: Words
    sample: Sample | None
    output: Piece | None


class Run(NamedTuple):
    written: Written
    ran: Ran
    pictures: shown.Pictures
    setup: dict[str, object] | None  # `None` if the browser cannot run it.


def read(block: Block) -> Written:
    words, sample = read_words(block), read_sample(block)
    source, lines = "\n".join(texts(block.body)), sample.lines if sample else None
    script = Script(source, block.line, lines, words.raises, words.alt)
    return Written(script, words, sample, block.sequels.get(_OUTPUT.name))


def evaluate(written: Written, ask: Asker) -> Run:
    script, since = written.script, len(ask.build.workshop.reads)
    ran = perform(script, written.output, ask)
    ask.count("code block")
    _note_the_unused(written, ran, ask)
    htmls = [piece.content for piece in ran.pieces if piece.kind == "shown"]
    pictures = shown.evaluate(ask, htmls, ran.plotted, script.alt, script.line)
    if written.words.readonly:
        keep_out(script.source, script.line, ask)
        return Run(written, ran, pictures, None)
    missing = ran.raised.missing if ran.raised else None
    setup = setup_for(script.source, script.line, ask, since, missing)
    return Run(written, ran, pictures, setup and setup | _extras(script, ran))


def render(run: Run, spot: Spot) -> Content:
    (script, words, sample, _), ran, pictures, setup = run
    below = outputs(ran.pieces, pictures.render(spot))
    if setup:
        filing = Filing([script.source], [script.source], task=False)
        block = editor(spot, "run", Editable(setup, filing, words.rest), below=below)
    else:
        block = spot.root("div", "rb-code", listing(script.source, words.rest), below)
    return block, sample.listing() if sample and ran.typed is None else None


def _extras(script: Script, ran: Ran) -> dict[str, object]:
    """What the page must know to run it as the build did."""
    extras = {
        "sample": script.sample and script.sample[: ran.typed or 0],
        "raises": ran.raised and ran.raised.kind,
        "alt": script.alt,
    }
    return {key: value for key, value in extras.items() if value}


def _note_the_unused(written: Written, ran: Ran, ask: Asker) -> None:
    script, sample = written.script, written.sample
    if sample and ran.typed is not None and any(sample.lines[ran.typed :]):
        cause = f"the code ends after {counted(ran.typed, 'line')} of its input"
        ask.note(f"{cause}, so this is never typed; remove the rest", sample.line + 1 + ran.typed)
    if sample and ran.typed is None and re.search(INPUT.cue, script.source):
        cause = "the code ends without reading input, so this shows as a listing"
        ask.note(f"{cause}; call what asks for it, or name the fence `text`", sample.line)
    if not sample and ran.typed is not None:
        ask.note(UNHEARD, script.line)
    if script.alt and not any(piece.kind in ("shown", "drawn") for piece in ran.pieces):
        ask.note(NO_PICTURE, script.line)


KINDS = [Kind(Syntax("python run", "code", sequels=(INPUT, _OUTPUT)), read, evaluate, render)]
