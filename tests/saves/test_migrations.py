"""Saves of format 1. `tests/release` plays on from thousands more."""

import json
from pathlib import Path

import pytest

from stoodno import Effect, Game, load_variant
from stoodno.engine.fields import StateField
from stoodno.engine.state import STATE_FIELDS
from stoodno.saves.migrations import FORMAT

OLD = sorted(Path(__file__).parents[1].glob("frozen/saves/[a-z]*.json"))


@pytest.mark.parametrize("path", OLD, ids=lambda path: path.stem)
def test_a_migrated_save_is_whole_and_is_what_its_moves_lead_to(path):
    old = json.loads(json.loads(path.read_text())["save"])
    game = Game.from_json(json.dumps(old))
    new = json.loads(game.to_json())
    assert (old["stoodno_save"], new["stoodno_save"]) == (1, FORMAT)
    game = Game.from_json(json.dumps(new))
    assert [f"{step.seat} {step.action}" for step in game.moves] == old["history"]["moves"]
    # An event may have gained fields, which stand last.
    rows = [list(event.to_dict().values()) for event in game.full_events()]
    pairs = zip(rows, old["history"]["events"], strict=True)
    assert [now[: len(was)] for now, was in pairs] == old["history"]["events"]
    replayed = Game(game.variant, game.names, seed=old["state"]["seed"])
    for move in old["history"]["moves"]:
        seat, action = move.split(" ", 1)
        replayed.apply(action, int(seat))
    assert [game.view(seat).to_dict() for seat in range(3)] == [
        replayed.view(seat).to_dict() for seat in range(3)
    ]


def test_a_piece_that_a_save_lacks_takes_its_old_value(monkeypatch):
    data = json.loads(Game("makao", 2, seed=1).to_json(history=False))
    del data["state"]["round"]
    monkeypatch.setitem(STATE_FIELDS, "round", StateField("count", "all", old=7))
    assert Game.from_json(json.dumps(data)).round == 7


class Feint(Effect):
    name = "feint"

    def act(self, table):
        table.attack(cards=0)

    def describe(self, lang):
        return "Attacks with nothing."


def test_a_save_that_has_dropped_an_attack_of_nothing_can_be_undone():
    rules = {"cards": {9: ["order_suit", "feint"]}}
    variant = load_variant("101-classic", overrides=rules, plugins=[Feint])
    game = Game.from_position(variant, hands=["9H 8C", "7S"], pile="10H")
    game.apply("play 9H")
    data = json.loads(game.to_json())
    (attack,) = [row for row in data["state"]["pending"] if row[0] == "attack"]
    data["state"]["pending"].remove(attack)
    opened = Game.from_json(json.dumps(data), plugins=[Feint])
    opened.undo()
    assert len(opened.hands[0]) == 2


def test_a_declared_first_card_with_no_opener_s_line_is_saved_as_in_version_0_2():
    variant = load_variant({"deck": 54, "cards": {"joker": "declare"}})
    game = Game.from_position(variant, hands=["9C", "3C"], pile="", stock="joker", dealer=0)
    game.apply("choose 2H")
    assert json.loads(game.to_json())["state"]["top"] == ["2H", "usual"]
