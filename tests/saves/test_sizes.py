"""The limits of a save, which hold for writing as for reading."""

import json

import pytest

from stoodno import Game, SaveError
from stoodno.saves import sizes, snapshot


def played(steps):
    game = Game("101-classic", 2, seed=1)
    while game.step < steps:
        game.apply(game.legal_actions()[0])
    return game


def refusal(*path, value):
    data = part = json.loads(played(2).to_json())
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = "HERE"
    with pytest.raises(SaveError) as caught:
        Game.from_json(json.dumps(data).replace('"HERE"', value))
    return caught.value


def test_32_megabytes():
    text = Game("makao", 2).to_json()
    assert Game.from_json(text.ljust(32 * 2**20)).step == 0
    with pytest.raises(SaveError, match="32 MB") as caught:
        Game.from_json(text.ljust(32 * 2**20 + 1))
    assert caught.value.code == "oversized"


def test_copies_are_counted_before_a_hand_is_made_of_them(monkeypatch):
    monkeypatch.delattr(snapshot, "hand_of")
    error = refusal("state", "hands", 0, value=json.dumps("7C " * 3000))
    assert "7C is there more often than in the deck" in str(error)


@pytest.mark.parametrize(
    ("path", "limit"),
    [
        (["names"], "200,000 values"),
        (["lineage", "plugins"], "200,000 values"),
        (["history", "origin", "scores"], "200,000 values"),
        (["variant", "cards"], "320,000 values"),
    ],
)
def test_a_flood_of_values_is_refused_by_its_number(path, limit):
    error = refusal(*path, value=str([0] * 500_000))
    assert error.code == "oversized"
    assert limit in str(error)


def test_a_flood_of_lists_is_refused_unparsed():
    assert "3,000,000 lists" in str(refusal("names", value="[" + "[]," * 3_000_000))


def test_an_event_cannot_be_of_any_length():
    event = ["match_ended", [0] * 30_000, False]
    assert refusal("history", "events", 0, value=json.dumps(event)).code == "inconsistent"


@pytest.mark.parametrize("path", ["variant.cards", "lineage.parent", "history.events", "state.out"])
@pytest.mark.parametrize("depth", [*range(900, 1000, 10), 400, 5000])
def test_deep_nesting(path, depth):
    nested = "[" * depth + "]" * depth
    if path != "lineage.parent":
        assert refusal(*path.split("."), value=nested).code in ("inconsistent", "unreadable")
    else:
        assert refusal("lineage", value=f'{{"parent": {{"a": {nested}}}, "game": 1}}')


@pytest.mark.parametrize("number", ["-1", "9999", "true"])
def test_a_repeat_names_an_earlier_entry(number):
    assert refusal("history", "events", 1, value=number).code == "inconsistent"


def test_a_repeated_move_or_event_is_written_once():
    game = played(60)
    text = game.to_json()
    for entries in (json.loads(text)["history"][key] for key in ("moves", "events")):
        written = [json.dumps(entry) for entry in entries if not isinstance(entry, int)]
        assert len(set(written)) == len(written) < len(entries)
    opened = Game.from_json(text)
    assert (opened.moves, opened.full_events()) == (game.moves, game.full_events())


@pytest.mark.parametrize("limit", ["MAX_HISTORY", "MAX_BYTES"])
def test_what_could_not_be_opened_is_not_written(limit, monkeypatch):
    game = played(60)
    text = game.to_json()
    most = len(text) if limit == "MAX_BYTES" else len(game.moves) + len(game.full_events())
    monkeypatch.setattr(sizes, limit, most)
    assert Game.from_json(game.to_json()).step == 60
    monkeypatch.setattr(sizes, limit, most - 1)
    with pytest.raises(SaveError) as caught:
        game.to_json()
    assert caught.value.code == "oversized"
    assert Game.from_json(game.to_json(history=False)).hands == game.hands
