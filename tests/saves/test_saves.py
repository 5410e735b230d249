"""Opening saves, good and bad, and sending games to other processes."""

import json
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import stoodno
from stoodno import Game, IllegalActionError, SaveError
from stoodno.saves.format import FORMAT
from stoodno.saves.validate import contradiction


class Toll(stoodno.Effect):
    name = "toll"

    def act(self, table):
        table.remember(table.recall(0) + 1)
        table.ask(table.others)

    def chosen(self, table, option):
        table.add_points(option, 1)

    def describe(self, lang):
        return "A chosen player gets a point."


def play(game, steps, seed=0):
    dice = Random(seed)
    for _ in range(steps):
        if actions := game.legal_actions():
            game.apply(dice.choice([a for a in actions if a.kind == "play"] or actions))
    return game


def code_of(text, **options):
    with pytest.raises(SaveError) as caught:
        Game.from_json(text, **options)
    return caught.value.code


def test_every_prefix_is_truncated():
    text = play(Game("prsi", ["Žofie", 'a "b" \\', "😀"], seed=1), 3).to_json()
    assert {code_of(text[:end]) for end in range(len(text))} == {"truncated"}
    assert code_of(text.encode()[:-9]) == "truncated"


@pytest.mark.parametrize(
    "text",
    ["hello", "[]", "{}", "null", '{"stoodno_save": true}', b"\xff\xfe\xfd", None, "[" * 10**5],
    ids=lambda text: repr(text)[:24],
)
def test_what_is_no_save_is_unreadable(text):
    assert code_of(text) == "unreadable"


def test_a_newer_format_is_named_whatever_its_shape():
    assert code_of(json.dumps({"stoodno_save": FORMAT + 1, "anything": []})) == "newer_format"


def test_a_missing_plugin_is_named():
    variant = stoodno.load_variant("makao", overrides={"cards": {7: "toll"}}, plugins=[Toll])
    text = Game(variant, 2).to_json()
    with pytest.raises(SaveError, match="`toll`") as caught:
        Game.from_json(text)
    assert caught.value.code == "missing_plugin"
    assert Game.from_json(text, plugins=[Toll]).variant == variant


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("state.stock", ""),
        ("state.hands.0", "AS AS"),
        ("state.hands.0", "2C"),
        ("state.pile", "?"),
        ("state.turn", 3),
        ("state.turn", None),
        ("state.phase", "closed"),
        ("state.phase", "answer"),
        ("state.pending", [["attack", {}]]),
        ("state.pending", [["again", {}]]),
        ("state.pending", [["bench", {"turns": [2**52, 0, 0]}]]),
        ("state.scores", [0, 0]),
        ("state.scores", [0, 0, 101]),
        ("state.active", [0]),
        ("state.seed", 7),
        ("state.notes", [["win_run", "{", True, True]]),
        ("state.notes", [["win_run", "NaN", True, True]]),
        ("names", ["Ann"]),
        ("variant.hand_size", 30),
        ("variant.extends", "elsewhere.yaml"),
        ("history.moves.0", "0 fly"),
        ("history.events.0", ["no_such_event"]),
        ("history.origin.stock", ""),
    ],
)
def test_inconsistent(path, value):
    data = json.loads(play(Game("101-classic", 3, seed=1), 4).to_json())
    *steps, last = [int(key) if key.isdigit() else key for key in path.split(".")]
    at(data, steps)[last] = value
    assert code_of(json.dumps(data)) == "inconsistent"


@pytest.mark.parametrize(
    ("card", "path", "value"),
    [
        ("joker", ["laid_by"], 1),
        ("joker", ["phase"], "open"),
        ("joker", ["asking"], None),
        ("joker", ["asking"], 9),
        ("joker", ["pending", 0, 0], "no_such_frame"),
        ("joker", ["pending", 0, 1], {}),
        ("joker", ["pending", 0, 1, "seat"], 1),
        ("joker", ["pending", 0, 1, "faces"], "joker"),
        ("joker", ["pending", 0, 1, "faces"], ""),
        ("AH", ["pending", 0, 1, "about"], "card"),
        ("AH", ["pending", 0, 1, "among"], ["7"]),
        ("AH", ["pending", 0, 1, "seat"], 5),
    ],
)
def test_an_impossible_choice_is_inconsistent(card, path, value):
    rules = stoodno.load_variant("makao-full", overrides={"lay_together": None})
    game = Game.from_position(rules, hands=[f"{card} 5S 6S", "5C 6C"], pile="9H")
    game.apply(f"play {card}")
    data = json.loads(game.to_json())
    assert Game.from_json(json.dumps(data)).view(0).waiting.reason == "choice"
    at(data["state"], path[:-1])[path[-1]] = value
    assert code_of(json.dumps(data)) == "inconsistent"


def at(data, path):
    for key in path:
        data = data[key]
    return data


def paths_in(data, path=()):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield (*path, key)
            yield from paths_in(data[key], (*path, key))


@cache
def saves():
    """For each variant, a save in every phase that one game reaches; and those of format 1."""
    tolled = stoodno.load_variant("101-polish", overrides={"cards": {"J": "toll"}}, plugins=[Toll])
    found = []
    for variant in ("101-house", "makao-full", "bridge-125", "mau-mau", "prsi", tolled):
        game, phases = Game(variant, 3, seed=4), {}
        for step in range(150):
            view = play(game, 1, step).view(None)
            waiting = view.waiting
            phase = waiting and (waiting.reason, waiting.about, waiting.drawn > 0, view.exposed)
            if phase not in phases:
                phases[phase] = game.to_json(history=step < 12)
        found.append(list(phases.values()))
    frozen = sorted(Path(__file__).parents[1].glob("frozen/saves/*.json"))
    return [*found, *[[json.loads(path.read_text())["save"] for path in frozen]] * 2]


ODD_VALUES = (None, True, False, -1, 0, 1, 2, 15, 10**6, 2**53 - 1, 10**400, 1.5, "", "?", [], {})


def damaged(dice):
    """A save with a few values changed, mostly to what another save has in that place."""
    family = dice.choice(saves())
    data = json.loads(dice.choice(family))
    for _ in range(dice.choice((1, 1, 2, 3))):
        part = dice.choice(["state"] * 8 + ["history", "variant", None])
        paths = [path for path in paths_in(data) if part in (None, path[0])]
        *steps, last = path = dice.choice(paths or [("record",)])
        value = dice.choice(ODD_VALUES)
        with suppress(LookupError, TypeError):
            donor = json.loads(dice.choice(family))
            if dice.random() < 0.7:
                value = at(donor, path if dice.random() < 0.8 else dice.choice(paths))
        if dice.random() < 0.05:
            del at(data, steps)[last]
        else:
            at(data, steps)[last] = json.loads(json.dumps(value))
    return json.dumps(data)


def use(game, seed):
    for step in range(12):
        assert contradiction(game._state) is None
        assert game.is_over or game.default_action() in game.legal_actions()
        view = game.view(step % len(game.hands))
        json.dumps(view.to_dict())
        view.sample(0)
        if not game.is_over:
            game.copy().resign(game.active[(seed + step) % len(game.active)])
        play(game, 1, seed + step)
        if step == 0:
            with suppress(IllegalActionError):
                earlier = game.copy()
                earlier.undo()
                earlier.undo()
    assert all(str(event) for event in game.events(0))


@settings(max_examples=settings().max_examples * 4)
@given(st.integers(0, 2**32))
def test_a_damaged_save_is_refused_or_plays_on(seed):
    try:
        game = Game.from_json(damaged(Random(seed)), plugins=[Toll])
    except SaveError:
        return
    use(game, seed)


@pytest.mark.parametrize("note", ["1", "[]", '{"seat": 0}', '{"seat": 0, "wins": "2"}'])
def test_a_damaged_note_of_a_built_in_rule_does_not_stop_the_count(note):
    data = json.loads(Game.from_position("101-classic", hands=["7H", "8C"], pile="9H").to_json())
    data["state"]["notes"] = [["win_run", note, True, True]]
    game = Game.from_json(json.dumps(data))
    game.apply("play 7H")
    assert game.scores == (0, 8)


def test_a_save_outlives_its_rule_file(tmp_path):
    file = tmp_path / "ours.yaml"
    file.write_text("extends: 101-classic\ncards: {7: [draw: 3, skip]}\n")
    game = play(Game(stoodno.load_variant(file), 3, seed=2), 5)
    text = game.to_json()
    file.write_text("extends: makao\n")
    edited = Game.from_json(text)
    file.unlink()
    expected = play(game, 80).to_json()
    assert play(edited, 80).to_json() == play(Game.from_json(text), 80).to_json() == expected


def test_a_save_without_history_has_nothing_to_undo_but_records_again():
    game = Game.from_json(play(Game("makao", 2, seed=1), 5).to_json(history=False))
    with pytest.raises(IllegalActionError) as caught:
        game.undo()
    assert caught.value.code == "nothing_to_undo"
    hands = game.hands
    assert game.apply(game.default_action()) == game.events(None)
    game.undo()
    assert game.hands == hands


def raised_by(call, *arguments):
    with pytest.raises(stoodno.StoodnoError) as caught:
        call(*arguments)
    return caught.value


def essence(thing):
    if isinstance(thing, Exception):
        return type(thing), str(thing), vars(thing)
    return thing.to_json() if isinstance(thing, Game) else thing


def test_everything_survives_pickle_and_a_spawned_process():
    game = play(Game("makao-full", ["Ala", "Ola", "Ula"], seed=1), 25)
    things = [game, Game("prsi", 2, record=False), game.variant, game.view(0), game.view(None)]
    things += [game.events(1), game.legal_actions(), game.hands, game.why_not("deal")]
    things += [
        raised_by(game.apply, "deal"),
        raised_by(Game, "makao", 1),
        raised_by(Game.from_json, "{"),
        raised_by(stoodno.parse_variant, "deck: 7"),
    ]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        returned = list(pool.map(pickle.loads, map(pickle.dumps, things)))
        moved = pool.submit(Game.apply, game, game.default_action()).result()
    assert list(map(essence, returned)) == list(map(essence, things))
    assert moved == game.apply(game.default_action())
