"""Games that lean on what their Python remembers. None may stop the build or reply wrongly."""

import gzip
import json
from unittest.mock import patch

import pytest

from mkdocs_riddlebook._site.runtime import Runtime
from mkdocs_riddlebook._slicing import client, training
from mkdocs_riddlebook._slicing.kit import Kit
from mkdocs_riddlebook._slicing.worker import Worker
from support.fidelity import compare, games_on, replies_of
from support.sites import SLICED, build_site, write_site
from support.toys import widget

GAME = """
import functools, sys
from riddlebook import View, parts, read_number
{}
def start(options, deal):
    return 1

def update(state, move):
    return read_number(move, 1, 999)

def view(n, draft):
    return View(str({}), controls=parts.number_entry(1, 999), outcome=None)
"""
FIBONACCI = """
@functools.cache
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
for n in range(1000):
    fib(n)
"""
ROOMS = "room = functools.cache(lambda n: object())\nEXIT, _ = room(1), room(0)"
WRAPPED = """
cached = functools.lru_cache(100)(abs)
wrapped = functools.wraps(cached)(lambda n: cached(n))
"""
PETS = """
class Pet:
    def __init__(self, name):
        self.name = name
PETS = {Pet(name) for name in range(50)}
"""
SLICEABLE = {
    "fibonacci": (FIBONACCI, "fib(n) % 97"),
    "rooms": (ROOMS, "room(n % 2) is EXIT"),
    "sieve": ("SIEVE = bytearray(range(250)) * 400", "SIEVE[n * 100]"),
    "console": ("", "'a'.encode(sys.stdout.encoding)"),
    "wrapped": (WRAPPED, "wrapped(n)"),
}
LEFT_OUT = {
    "best": ("SEEN = set()", "n == 1 or SEEN.add(n) or len(SEEN) > 100"),
    "pets": (PETS, "n == 1 or [pet.name for pet in PETS]"),
    "atlas": ("import random\nATLAS = random.Random(0).randbytes(3_000_000)", "ATLAS[n]"),
}
# Each of these does something only on the move "odd", which no visit makes.
READS_ODD = "read_number = lambda move, *_: 0 if move == 'odd' else 1 + len(move)\n"
SELDOM = {
    "deep": ("def down(n):\n    return n and down(n - 1)", "down(3 if n else 200)"),
    "stray": (
        "def draw(top):\n"
        "    corners = [(0, 0), (1, top), (2, 1)]\n"
        "    layers = parts.line(corners), parts.area(corners)\n"
        "    return parts.plot(*layers, x=(0, 2), y=(0, 9), label='A peak')",
        "draw(1 + n % 8 if n else 20)",
    ),
}


def in_this_process(supplies, orders):
    """With few visits, to be quick."""
    fresh = Worker(Kit(Runtime()), supplies)
    with patch.object(training, "_VISITS", 16):
        return [training.make_slice(fresh, order) for order in orders]


def site_of(root, games):
    files = {f"widgets/{name}.py": GAME.format(*parts) for name, parts in games.items()}
    write_site(root, {**files, "index.md": "".join(map(widget, games))}, SLICED)
    with patch.object(client, "_run", in_this_process):
        return build_site(root)


def test_what_imports_leave_in_memory_is_in_the_slice(tmp_path):
    built = site_of(tmp_path, SLICEABLE)
    assert all(game["slice"] for game in games_on(built.html())), built.log
    counts = compare(built.site, "index.html", 6)
    assert {(each["missed"], each["different"]) for each in counts.values()} == {(0, 0)}


@pytest.mark.parametrize("name", SELDOM)
def test_a_deeper_call_or_a_line_that_leaves_its_plot_is_no_miss(tmp_path, name):
    code, shown = SELDOM[name]
    built = site_of(tmp_path, {name: (READS_ODD + code, shown)})
    (game,) = games_on(built.html())
    packed = (built.site / "assets/riddlebook" / game["slice"]["file"]).read_bytes()
    opening = {"action": "open", "game": game["game"], "options": game["options"], "seed": 1}
    asked = [{**opening, "done": []}, {"action": "move", "move": "odd"}]
    requests = [json.dumps({"table": 1, **each}) for each in asked]
    (replies,) = replies_of([gzip.decompress(packed)], requests, tmp_path)
    assert ["frame" in json.loads(reply) for reply in replies] == [True, True]


@pytest.mark.parametrize(
    ("name", "reason"),
    [("best", "can give different"), ("pets", "can give different"), ("atlas", "would make a")],
)
def test_a_game_is_left_out_and_its_neighbour_is_not(tmp_path, name, reason):
    built = site_of(tmp_path, {name: LEFT_OUT[name], "zebra": ("", "n")})
    assert [bool(game["slice"]) for game in games_on(built.html())] == [False, True]
    assert f"index.md:2: the game gets the whole runtime, since it {reason}" in built.log
