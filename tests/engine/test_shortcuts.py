"""Shortcuts play exactly as the turn loop does."""

import inspect
from contextlib import nullcontext
from random import Random

import pytest
from hypothesis import given, note

import stoodno
from stoodno import Card, Game
from stoodno.effects.fitting.frames import Opened
from stoodno.effects.moving.frames import MovingAgain
from stoodno.engine import learning, step
from stoodno.engine.compiling import COMPILED
from stoodno.testing import variants
from stoodno.testing._games import EAGERNESS, random_move
from stoodno.testing._invariants import everything
from support.walking import budget, seeds, variants_with_plugins


def compare(variant, seed, games, steps):
    """Many games at one table, so that most actions are taken a second time, on other cards."""
    dice = Random(seed)
    players = dice.randint(variant.players.min, min(variant.players.max, variant.players.min + 1))
    for number in range(games):
        quick = Game(variant, players, seed=seed + number, record=number % 3 > 0)
        slow, eagerness = quick.copy(), dice.choice(EAGERNESS)
        while quick.step < steps and not quick.is_over:
            action, seat = random_move(quick, dice, eagerness)
            happened = step.apply(slow._state, seat, slow._state.rules.codes[action])
            assert quick.apply(action, seat) == happened
            assert everything(quick) == everything(slow)
        assert quick.to_json() == slow.to_json()
    return variant._ruleset(players)


@pytest.mark.parametrize("name", stoodno.list_variants())
def test_on_the_built_in_variants(name):
    unshared = stoodno.load_variant(name, overrides={"name": "unshared"})
    assert compare(unshared, 0, 12, 150).ways > 0


@budget(0.8)
@given(variants() | variants_with_plugins(), seeds)
def test_on_generated_rules(variant, seed):
    note(variant.to_yaml())
    compare(variant, seed, 10, 60)


def test_what_is_remembered_is_bounded():
    variant = stoodno.load_variant("makao", overrides={"name": "unshared"})
    rules = variant._ruleset(2)
    game = Game(variant, 2, seed=1)
    game.apply("draw")
    rules.learnt = learning._MOST
    game.apply("pass")
    assert 0 < rules.learnt < 100
    assert game.current_player == Game(variant, 2, seed=1).current_player ^ 1


def test_learning_stops_where_hardly_anything_comes_twice():
    variant = stoodno.load_variant("makao-full", overrides={"players": {"min": 8}})
    rules = compare(variant, 0, 25, 200)
    assert (rules.repeatable, rules.scenes) == (False, {})


# What a scene holds during a play, or that only changes it in ways that a scene or an event shows.
BLIND = {
    *("seat", "turn", "seat_count", "seats", "clockwise", "after", "plays", "next", "previous"),
    *("others", "others_in_turn", "top", "top_as_laid", "card", "suit", "in_set", "is_empty"),
    *("fitting", "moves", "settings", "reason", "drawn", "only_drawn", "ends_round", "passed_to"),
    *("frames", "asking", "shown", "find", "chooser", "reach", "reverse"),
    *("add", "put", "replace", "drop", "wait", "announce", "draw", "draw_one", "mute", "miss_turn"),
    *("pass_to", "attack", "answer", "cancel", "cover", "again", "open", "order"),
    *("partners", "unsafe", "unsafe_after", "set_is_open", "facts", "fits_on", "bench"),
    *("hold_back", "keep_in"),
}
# These leave an event that is not repeatable, or are not for frames.
TELLING = {"bind", "add_points", "ask", "recall", "remember", "bring_back"}
EIGHT = Card("8", "C")
ARGUMENTS = {
    **dict.fromkeys(("after", "plays", "is_empty", "partners", "unsafe_after", "keep_in"), (0,)),
    **dict.fromkeys(("hand", "held", "hand_size", "can_draw", "drop_out", "show_hand"), (0,)),
    **dict.fromkeys(("miss_turn", "pass_to", "take_effect", "spend"), (1,)),
    **dict.fromkeys(("swap_hands", "draw_until", "draw", "bench", "unbanned"), (0, 1)),
    **dict.fromkeys(("would", "after_laying"), (0, EIGHT)),
    **dict.fromkeys(("become", "fits_on"), (EIGHT,)),
    **dict.fromkeys(("add", "put", "drop"), (Opened(),)),
    "replace": (Opened(), Opened()),
    "wait": (MovingAgain(), 0),
    "find": (Opened,),
    "announce": (stoodno.events.Called, 0, "word"),
    "draw_one": ("draw",),
    "answer": ([EIGHT],),
    "order": ("suit",),
    "give": (EIGHT, 0, 1),
    "put_back": (EIGHT, 0),
    "could_follow": ([],),
}
# These refuse to work at this moment of a play, and have looked or not by then.
FOR_ANOTHER_MOMENT = {"mute", "become", "take_effect", "turn_up"}


@pytest.mark.skipif(COMPILED, reason="compiled properties cannot be told from attributes")
@pytest.mark.parametrize("name", sorted({n for n in dir(stoodno.Table) if n[0] != "_"} - TELLING))
def test_whatever_else_a_table_tells_is_known_to_depend_on_the_cards(name):
    game = Game.from_position("101-classic", hands=["QH 8C", "7D"], pile="9H")
    game.apply("play QH")
    state = game._state.copy()
    with pytest.raises(RuntimeError) if name in FOR_ANOTHER_MOMENT else nullcontext():
        member = getattr(stoodno.Table(state), name)
        if inspect.ismethod(member):
            member(*ARGUMENTS.get(name, ()))
    assert state.looked == (name not in BLIND)


def test_a_seat_that_left_is_not_taken_for_one_that_went_out():
    variant = stoodno.parse_variant("going_out: {until_out: 2}\ncards: {Q: order_suit}")
    left, out = (
        Game.from_position(variant, hands=["5H", "QH", "2C", "4C"], pile="9H") for _ in "ab"
    )
    left.resign(0)
    out.apply("play 5H")
    for game in (left, out):
        game.apply("play QH")
    assert (left.round_over, out.round_over) == (False, True)
