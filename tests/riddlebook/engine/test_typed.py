"""A typed move follows the site's language, and is saved in a form that every language reads."""

import json
import re
import sys
from random import Random
from types import SimpleNamespace

import pytest

from mkdocs_riddlebook._site.languages.cldr import language_of
from riddlebook import Refused, View, parts, read_number, tag, whole_number
from riddlebook._engine.bridge import Bridge
from riddlebook._sandbox import marker
from riddlebook._words.locale import Locale, using
from riddlebook._words.rewording import in_english

HIGH = 10**7


def update(heard, move):
    kind, _, rest = move.partition(" ")
    if kind in ("rate", "say", "pay"):
        number = whole_number(rest)
        return (*heard, rest if number is None else number)
    if kind == "both":
        return (*heard, *map(whole_number, rest.split("\n")))
    return (*heard, read_number(move, 1, HIGH))


def view(heard, draft):
    def rate(**more):
        return parts.slider("Rate", [1.125, 2.5], 2.5, **more)

    controls = [
        parts.number_entry(1, HIGH),
        rate(prefix="rate "),
        tag("button", "Pay", data_move="pay 1,000"),
        parts.form(parts.text_box("Say"), submit="Say", prefix="say "),
        parts.form(rate(), parts.number_field("N", 1, HIGH), submit="Both", prefix="both "),
    ]
    return View(json.dumps([*heard, whole_number(draft)] if draft else heard), controls=controls)


def is_right(typed):
    return whole_number(typed) == 2500 or float(typed) == 0.5


@pytest.fixture(autouse=True)
def module(monkeypatch):
    rules = SimpleNamespace(start=lambda *_: (), update=update, view=view, is_right=is_right)
    monkeypatch.setitem(sys.modules, "listening", rules)


def table(tag, moves=()):
    def ask(action, **fields):
        return json.loads(bridge.handle(json.dumps({"action": action, "table": 1, **fields})))

    bridge = Bridge()
    bridge.locale = Locale(language=language_of(tag))
    now = {"deal": "null", "moves": moves}
    ask.opened = ask("open", game="listening", options="{}", done=[], seed=1, now=now)
    return ask


def heard(reply):
    return json.loads(reply["frame"]["say"])


@pytest.mark.parametrize(
    ("tag", "move", "expected"),
    [
        ("de", "2.500", [2500]),
        ("de", " 1.234.567 ", [1234567]),
        ("de", "1.000,00 €", [1000]),
        ("es", "1.000", [1000]),
        ("fr", "1\u202f000", [1000]),
        ("fr", "5,0", [5]),
        ("fr", "5.00", [5]),
        ("hi", "1,00,000", [100_000]),
        ("ar", "١٬٠٠٠", [1000]),
        ("de", "say 1.000", [1000]),
        ("de", "say 5,0", ["5,0"]),
        ("de", "say 1.000 Dinge", ["1.000 Dinge"]),
        ("fr", "say 2,500", ["2.5000"]),
        ("de", "rate 1.125", ["1.125"]),
        ("fr", "pay 1,000", [1000]),
        ("de", "both 1.125\n1.125", [None, 1125]),
    ],
)
def test_a_move_means_the_same_when_it_is_replayed_in_any_language(tag, move, expected):
    reply = table(tag)("move", move=move)
    assert heard(reply) == expected
    for other in "en", "fr", "de":
        assert heard(table(other, [reply.get("move", move)]).opened) == expected


@pytest.mark.parametrize(
    ("tag", "move", "words"),
    [
        ("fr", "1.500", "Do you mean 1\u202f500? Then type 1500."),
        ("fr", "1,000", "Do you mean 1\u202f000? Then type 1000."),
        ("de", "1,000", "Do you mean 1.000? Then type 1000."),
        ("fr", "2,500", "Whole numbers only"),
        ("fr", "-1.500", "Whole numbers only"),
        ("de", "1.234,5", "Whole numbers only"),
        ("en", "1.000", "Whole numbers only"),
        ("en", "5,00", "Whole numbers only"),
    ],
)
def test_a_move_that_is_not_plainly_a_whole_number_is_refused(tag, move, words):
    assert table(tag)("move", move=move)["refused"].startswith(words)


def test_a_draft_is_read_as_its_move_would_be():
    drafts = [heard(table("de")("draft", move=move)) for move in ("2.500", "2,500")]
    assert drafts == [[2500], [None]]


@pytest.mark.parametrize("tag", ["fr", "de"])
def test_a_released_round_or_link_keeps_its_english_moves(tag):
    moves, meant = ["1,000", "0,500", "5.00", "say 1.125"], [1000, 500, 5, "1.125"]
    ask = table(tag, moves)
    assert heard(ask.opened) == meant
    assert heard(ask("replay", at=4)) == meant
    assert heard(ask("deal", moves=moves, deal="null", seed=1)) == meant


@pytest.mark.parametrize("tag", ["fr", "de", "de-CH", "hi"])
def test_whatever_is_typed_is_refused_or_replays_as_it_was_played(tag):
    chance, played = Random(1), 0
    for _ in range(150):
        pieces = chance.choices(["1", "25", "000", "500", ".", ",", " ", "'", "€"], k=4)
        move = chance.choice(["", "say "]) + "".join(pieces)
        reply = table(tag)("move", move=move)
        if "refused" not in reply:
            assert heard(table("en", [reply.get("move", move)]).opened) == heard(reply), move
            played += 1
    assert played > 50


def test_code_that_reads_no_typed_move_reads_english():
    with using(Locale(language=language_of("de"))):
        assert (whole_number("1,000"), whole_number("1.125")) == (1000, None)
        with pytest.raises(Refused):
            read_number(1.125, 1, HIGH)


@pytest.mark.parametrize(
    ("tag", "typed", "result"),
    [
        ("de", "2.500", "right"),
        ("fr", "2 500", "right"),
        ("fr", "2,500", "wrong"),
        ("fr", "0,5", "right"),
        ("fr", "0,6", "wrong"),
        ("fr", "deux", "unmarked"),
        ("en", "0,5", "unmarked"),
    ],
)
def test_an_authors_marker_reads_numbers_in_the_sites_language(tag, typed, result):
    request = {"call": ["listening", "is_right", "{}"], "typed": typed}
    with using(Locale(language=language_of(tag))):
        assert marker.answer(request)["result"] == result


def test_no_pattern_is_compiled_for_what_was_typed(monkeypatch):
    """A slice holds only as much of the compiler as the build's own visits needed."""
    with using(Locale(language=language_of("de"))):
        assert in_english(whole_number, "1.000") == 1000
        with monkeypatch.context() as patch:
            patch.setattr(re._compiler, "compile", None)
            assert in_english(whole_number, "4.987") == 4987


@pytest.mark.parametrize(
    ("tag", "function", "result"),
    [
        ("de", lambda typed: float(typed) > 1000, "right"),
        ("de", lambda typed: float(typed) < 10, "unmarked"),
        ("de", lambda typed: float(typed) < 1, "wrong"),
        ("de", lambda typed: typed == "2.000", "right"),
        ("fr", lambda typed: float(typed) > 1000, "unmarked"),
        ("fr", lambda typed: whole_number(typed) == 2000, "unmarked"),
        ("fr", lambda typed: float(typed) < 10, "right"),
        ("fr", lambda typed: float(typed) < 1, "wrong"),
        ("en", lambda typed: float(typed) > 1000, "wrong"),
    ],
)
def test_an_authors_marker_never_guesses_what_a_point_means(tag, function, result):
    sys.modules["listening"].is_right = function
    with using(Locale(language=language_of(tag))):
        reply = marker.answer({"call": ["listening", "is_right", "{}"], "typed": "2.000"})
    assert reply["result"] == result
    assert ("2000" in reply["words"]) == (result == "unmarked")
