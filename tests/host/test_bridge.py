"""Python's replies hold what the host's python/engine.ts expects."""

import json
import sys

import pytest

from riddlebook._engine.bridge import Bridge

FRAME = {"say", "picture", "controls", "notes", "outcome", "timer", "settings"}


def ask(bridge, action, **fields):
    return json.loads(bridge.handle(json.dumps({"action": action, "table": 1, **fields})))


def open_round(bridge, **now):
    game = {"game": "riddlebook.games.hot_cold", "options": '{"high": 1000}'}
    return ask(bridge, "open", **game, done=[], seed=1, **({"now": now} if now else {}))


@pytest.fixture
def bridge():
    bridge = Bridge()
    assert open_round(bridge, deal="500", moves=["1"])["restored"]
    return bridge


def test_each_request_has_its_own_reply(bridge):
    opened = open_round(bridge)
    assert (opened.keys(), opened["restored"]) == ({"frame", "deal", "restored"}, False)
    assert opened["frame"].keys() == FRAME
    assert ask(bridge, "deal", moves=[], seed=2).keys() == {"frame", "deal"}
    assert ask(bridge, "deal", moves=["1"], deal="500", seed=2)["deal"] == "500"
    assert ask(bridge, "deal", moves=[], deal="{", seed=2) == {"refused": ""}
    assert ask(bridge, "draft", move="2").keys() == {"frame", "deal"}
    assert ask(bridge, "move", move="2").keys() == {"frame", "deal"}
    assert ask(bridge, "move", move="2").keys() == {"refused"}
    assert [frame.keys() for frame in ask(bridge, "replay")["frames"]] == [FRAME] * 3


def test_a_table_is_closed_on_request_and_after_an_error(bridge):
    assert ask(bridge, "close") == {}
    assert ask(bridge, "move", move="2") == {"closed": True}
    open_round(bridge)
    assert ask(bridge, "reply") == {"error": "KeyError: 'reply'"}
    assert ask(bridge, "move", move="2") == {"closed": True}


def test_each_bridge_has_its_own_tables_and_words(bridge, monkeypatch):
    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path])
    monkeypatch.setattr(sys, "dont_write_bytecode", sys.dont_write_bytecode)
    other = Bridge()
    ask(other, "setup", strings={"parts.repeat": "Eto {number}"}, bundles={})
    assert ask(other, "move", move="1") == {"closed": True}
    open_round(other, deal="500", moves=["1"])
    assert ask(other, "move", move="1") == {"refused": "Eto 1"}
    assert "Eto" not in ask(bridge, "move", move="1")["refused"]


def test_a_zero_leads_a_group_only_in_a_saved_round(bridge):
    assert "refused" in ask(bridge, "move", move="0,500")
    assert open_round(bridge, deal="500", moves=["0,500"])["frame"]["outcome"] == "won"
