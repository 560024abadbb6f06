"""However little a slice keeps, it gives the whole Python's reply or none."""

import builtins
import io
import json
import struct
from random import Random

import pytest
import wasmtime

from mkdocs_riddlebook._site.runtime import Runtime, archive
from mkdocs_riddlebook._slicing.cut import cut_code, cut_memory
from mkdocs_riddlebook._slicing.kit import Kit
from mkdocs_riddlebook._slicing.machine import Machine
from mkdocs_riddlebook._slicing.order import Supplies, Widget
from mkdocs_riddlebook._slicing.recording import Recording, marked
from mkdocs_riddlebook._slicing.visiting import Allowance, visits_to
from mkdocs_riddlebook._slicing.worker import Worker
from support.fidelity import replies_of

WIDGET = Widget("riddlebook.games.hot_cold", '{"high":10}', None)


class Trained:
    def __init__(self):
        runtime = Runtime()
        self.kit = Kit(runtime)
        package = archive(runtime.riddlebook(for_build=True), packed=False)
        worker = Worker(self.kit, Supplies(package, {}, {}, {}, {}))
        visitor = worker.twin()
        (self.visit,) = visits_to(WIDGET.game, [WIDGET], visitor, Allowance(1, 0))
        worker.run("image.load", visitor.run("image.modules"))
        worker.run("image.stand_in")
        self.bridge, self.helpers, recording = worker.bridge, worker.helpers, Recording(worker)
        self.image, used = recording.image, recording.record([self.visit])
        self.functions, self.lines = marked(used.functions), marked(used.lines)
        whole = Machine(self.kit, self.image)
        self.replies = [whole.ask(self.bridge, request) for request in self.visit.requests]

    def code(self, functions):
        return cut_code(self.kit.recorder, self.kit.layout, functions)

    def memory(self, lines):
        return cut_memory(self.image, self.kit.layout, set(lines), self.bridge)

    def play(self, slices, folder):
        return replies_of(slices, self.visit.requests, folder)


@pytest.fixture(scope="module")
def trained():
    return Trained()


def test_a_slice_has_no_imports_and_answers_what_it_was_cut_for(trained, tmp_path):
    whole = trained.code(trained.functions) + trained.memory(trained.lines)
    wasmtime.Module.validate(wasmtime.Engine(), whole)
    assert trained.play([whole], tmp_path) == [trained.replies]
    assert len(trained.replies) > 10


def test_without_some_of_its_functions_or_lines_it_misses_and_is_never_wrong(trained, tmp_path):
    rng = Random(0)

    def without(items, count):
        return rng.sample(items, len(items) - count)

    code, memory = trained.code(trained.functions), trained.memory(trained.lines)
    slices = [trained.code(without(trained.functions, 2)) + memory for _ in range(6)]
    slices += [code + trained.memory(without(trained.lines, 3)) for _ in range(14)]
    played = trained.play(slices, tmp_path)
    for replies in played:
        assert replies == trained.replies[: len(replies)]
    assert sum(len(replies) < len(trained.replies) for replies in played) > len(slices) / 2


@pytest.mark.parametrize("seed", range(20))
def test_every_load_from_a_line_that_is_not_absent_finds_its_bytes(trained, seed):
    """A load is guarded at its first byte, and may be eight bytes long."""
    rng, size = Random(seed), 1 << trained.kit.layout.line_bits
    image = b"".join(rng.choice([bytes(40), bytes(90), rng.randbytes(9)]) for _ in range(60))
    count = -(-len(image) // size)
    read = set(rng.sample(range(count), count // 2))
    section = cut_memory(image, trained.kit.layout, read, 0).partition(b"\6memory")[2]
    assert struct.unpack_from("<5I", section)[2] == count
    kinds, kept = section[20 : 20 + count], io.BytesIO(section[20 + count :])

    heap = bytearray(count * size + 7)
    for line, kind in enumerate(kinds):
        if kind == 2:
            length = size if kinds[line + 1 : line + 2] == b"\2" else size + 7
            heap[line * size : line * size + length] = kept.read(length)
    assert not kept.read()
    for line, kind in enumerate(kinds):
        reach = slice(line * size, (line + 1) * size + 7)
        assert line not in read if kind == 1 else heap[reach] == (image + bytes(size + 7))[reach]


KINDS = (str, list, tuple, dict, set, int, float, builtins)


def test_the_drills_need_no_disk_whatever_a_game_names(trained):
    names = sorted({name for kind in KINDS for name in dir(kind)})
    request = json.dumps(["drills.basics", [[name for name in names if name[0] != "_"]]])
    reply = Machine(trained.kit, trained.image).ask(trained.helpers, request)
    assert json.loads(reply) == {"result": None}
