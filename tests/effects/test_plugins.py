"""What an outside plugin gets for free, shown with the package in docs/swap_plugin."""

import ast
import importlib.metadata
import importlib.util
import pickle
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml

import stoodno
from stoodno import (
    Effect,
    Game,
    SaveError,
    SetupError,
    VariantError,
    describe,
    load_variant,
    parse_variant,
    variant_schema,
)
from stoodno.lab.examples import example_problems

FOLDER = Path(__file__).parents[2] / "docs" / "swap_plugin"
FILE = FOLDER / "seven-swaps.yaml"

# Under a name of its own, so that it is never mistaken for the installed copy.
spec = importlib.util.spec_from_file_location("swap_from_folder", FOLDER / "stoodno_swap.py")
swap = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(swap)
PLUGINS = [swap.SwapHands, swap.BigHand]

installed = pytest.mark.skipif(
    not any(importlib.metadata.distributions(name="stoodno-swap")),
    reason="needs `pip install --no-deps docs/swap_plugin`",
)


@pytest.fixture(params=["passed", pytest.param("installed", marks=installed)])
def plugins(request):
    return PLUGINS if request.param == "passed" else []


def asked(plugins, **overrides):
    variant = load_variant(FILE, plugins=plugins, overrides=overrides)
    game = Game.from_position(variant, hands=["7H 8C 9C", "10D JD", "KS"], pile="9H")
    game.apply("play 7H")
    return game


def hands(game):
    return [" ".join(map(str, hand)) for hand in game.hands]


def test_the_examples_of_its_variant_file_hold(plugins):
    assert example_problems(load_variant(FILE, plugins=plugins)) == []


def test_its_question_is_a_choice_like_any_other(plugins):
    game = asked(plugins)
    assert [str(action) for action in game.legal_actions()] == ["choose 1", "choose 2"]
    assert (game.view(1).waiting.reason, game.view(1).waiting.about) == ("choice", "seat")
    assert [event.kind for event in game.apply("choose 2")] == (
        ["chose", "acted", "gave", "gave", "waiting"]
    )
    for seat, sees in [(0, True), (1, False), (2, True), (None, False)]:
        given = [event.cards is not None for event in game.events(seat) if event.kind == "gave"]
        assert given == [sees, sees]


def test_its_main_parameter_has_a_short_form(plugins):
    game = asked(plugins, cards={7: [{"swap_hands": 2}]})
    assert [str(action) for action in game.legal_actions()] == ["choose 1"]


def test_a_leaver_can_no_longer_be_chosen(plugins):
    game = asked(plugins)
    game.resign(2)
    assert [str(action) for action in game.legal_actions()] == ["choose 1"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("cards: {7: [swap_hands: 0]}", "swap_hands|min_cards"),
        ("cards: {7: [swap_hands: {min_crds: 2}]}", "min_cards"),
        ("cards: {7: swap_hnds}", "swap_hands"),
        ("cards: {7: big_hand}", "not an effect"),
        ("scoring: {big_hand: {points: 5}}", "cards"),
    ],
)
def test_its_parameters_are_validated(plugins, tmp_path, line, message):
    file = tmp_path / "house.yaml"
    file.write_text(f"extends: 101-classic\n{line}\n")
    with pytest.raises(VariantError, match=message) as caught:
        load_variant(file, plugins=plugins)
    assert [problem.line for problem in caught.value.problems] == [2]


def test_it_is_in_the_schema(plugins):
    checker = jsonschema.Draft202012Validator(variant_schema(plugins=plugins))
    assert checker.is_valid({"cards": {"7": [{"swap_hands": 2}]}, "scoring": {"big_hand": {}}})
    assert not checker.is_valid({"cards": {"7": [{"swap_hands": {"min_cards": 0}}]}})
    assert "swaps hands with a player of their choice" in str(checker.schema)


def test_it_is_in_the_rulebook_and_falls_back_to_english(plugins):
    variant = load_variant(FILE, plugins=plugins)
    english = "A hand of 4 or more cards costs 10 more points."
    assert english in describe(variant) and english in describe(variant, "pl")
    assert "Вы меняетесь картами" in describe(variant, "ru")


def test_it_is_written_back_to_yaml(plugins):
    variant = load_variant(FILE, plugins=plugins)
    assert yaml.safe_load(variant.to_yaml())["scoring"]["big_hand"] == {"cards": 4, "points": 10}


@pytest.mark.parametrize("how", ["save", "short save", "pickle", "copy"])
def test_a_game_is_restored_in_mid_question_and_undone(plugins, how):
    game = asked(plugins)
    restored = {
        "save": lambda: Game.from_json(game.to_json(), plugins=plugins),
        "short save": lambda: Game.from_json(game.to_json(history=False), plugins=plugins),
        "pickle": lambda: pickle.loads(pickle.dumps(game)),
        "copy": game.copy,
    }[how]()
    assert restored.variant == game.variant
    restored.apply("choose 2")
    assert hands(restored) == ["KS", "10D JD", "8C 9C"]
    restored.undo()
    assert hands(restored) == ["8C 9C", "10D JD", "KS"]
    assert restored.legal_actions() == game.legal_actions()


def test_uploaded_text_sees_only_the_plugins_that_are_passed():
    text = FILE.read_text()
    assert "swap hands" in describe(parse_variant(text, plugins=PLUGINS))
    with pytest.raises(VariantError, match="`swap_hands` is not an effect"):
        parse_variant(text)


@installed
def test_an_installed_plugin_is_imported_only_when_a_file_names_it():
    code = f"""
import sys, stoodno
stoodno.load_variant("101-classic")
try:
    stoodno.load_variant({{"extends": "makao", "cards": {{7: "swap_hnds"}}}})
except stoodno.VariantError:
    print("stoodno_swap" in sys.modules)
stoodno.load_variant({str(FILE)!r})
print("stoodno_swap" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", code]).split() == [b"False", b"True"]


class OwnSkip(Effect):
    name = "skip"

    def act(self, table):
        table.draw(table.seat, 3)

    def describe(self, lang):
        return "Draw three."


def test_a_passed_plugin_wins_over_a_built_in_one_for_that_variant_alone():
    def after_an_ace(variant):
        game = Game.from_position(variant, hands=["AH 8C", "7D"], pile="9H")
        game.apply("play AH")
        return game

    game = after_an_ace(load_variant("101-classic", plugins=[OwnSkip]))
    assert (game.current_player, len(game.hands[0])) == (1, 4)
    assert after_an_ace("101-classic").current_player == 0
    assert Game.from_json(game.to_json(), plugins=[OwnSkip]).variant == game.variant
    with pytest.raises(SaveError, match="`skip`") as caught:
        Game.from_json(game.to_json())
    assert caught.value.code == "missing_plugin"


class Nameless(Effect):
    def describe(self, lang):
        return ""


class Mute(Effect):
    name = "mute"


class OtherSkip(OwnSkip):
    pass


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ([Nameless], "needs a `name`"),
        ([Mute], "must define `describe`"),
        ([dict], "subclass of Effect or ScoreRule"),
        ([OwnSkip()], "subclass of Effect or ScoreRule"),
        (OwnSkip, "is a list"),
        ([OwnSkip, OtherSkip], "same name"),
    ],
)
def test_what_is_no_plugin_is_refused(given, message):
    with pytest.raises(SetupError, match=message):
        load_variant("makao", plugins=given)


def test_the_example_plugin_uses_no_private_name():
    for node in ast.walk(ast.parse(Path(swap.__file__).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") != "self":
            assert not node.attr.startswith("_")
        if isinstance(node, ast.ImportFrom) and node.module.startswith("stoodno"):
            assert {alias.name for alias in node.names} <= set(stoodno.__all__)
