from collections import Counter

import pytest

from stoodno import Game
from support.family import covers
from support.playing import (
    changed,
    dealers,
    deck,
    legal,
    names,
    opened_on,
    play,
    position,
    sizes,
    table_sizes,
)

GAME = "uno-style"
STACKING = """
cards:
  draw2: [draw: 2, skip, answer: [draw2, wild4]]
  wild4: [wild, last_resort, order_suit, draw: 4, skip, answer: wild4]
"""


@covers("pack")
def test_the_108_cards():
    expected = Counter(wild=4, wild4=4)
    for colour in ("red", "yellow", "green", "blue"):
        expected[f"0-{colour}"] = 1
        for rank in [*"123456789", "skip", "reverse", "draw2"]:
            expected[f"{rank}-{colour}"] = 2
    assert expected.total() == 108
    assert deck(Game(GAME, 2, seed=1)) == expected


@covers("deal")
def test_the_deal():
    assert table_sizes(GAME) == list(range(2, 11))
    game = opened_on(GAME, 4, "5-red")
    assert (sizes(game), names(game.pile), game.current_player) == ([7] * 4, ["5-red"], 1)
    assert dealers(GAME, 3, 4) == [0, 1, 2, 0]


@pytest.mark.parametrize(
    ("card", "turn", "held", "clockwise"),
    [("skip-red", 2, 7, True), ("draw2-red", 2, 9, True), ("reverse-red", 0, 7, False)],
)
@covers("turned action card")
def test_a_turned_action_card(card, turn, held, clockwise):
    game = opened_on(GAME, 4, card)
    assert (game.current_player, sizes(game)) == (turn, [7, held, 7, 7])
    assert game.view(None).clockwise == clockwise


@covers("turned wild card")
def test_on_a_turned_wild_the_first_player_names_the_colour_and_plays():
    game = play(opened_on(GAME, 4, "wild"), "1: choose green")
    assert (game.current_player, game.view(1).ordered_suit) == (1, "green")


@covers("turned wild card")
def test_a_turned_wild_draw_four_goes_back():
    game = opened_on(GAME, 4, "wild4")
    (top,) = names(game.pile)
    assert top != "wild4"
    assert "wild4" in names(game.stock)
    assert max(sizes(game)) < 11


@pytest.fixture(scope="module")
def stacking():
    return changed(GAME, STACKING)


@covers("stacking")
def test_what_answers_what(stacking):
    hands = "draw2-red 1-green 3-green | draw2-blue wild4 wild 5-blue | wild4 draw2-blue 1-red"
    game = position(stacking, hands, "7-red", "play draw2-red")
    assert legal(game) == {"play draw2-blue", "play wild4", "accept"}
    play(game, "play wild4, choose yellow")
    assert legal(game) == {"play wild4", "accept"}
    play(game, "play wild4, choose green, accept")
    assert (sizes(game), game.current_player) == ([12, 3, 2], 1)
    assert game.view(1).ordered_suit == "green"


@covers("stacking")
def test_a_draw_two_of_the_named_colour_does_not_answer_a_four(stacking):
    game = position(
        stacking, "wild4 1-green 3-green | draw2-blue", "7-red", "play wild4, choose blue"
    )
    assert legal(game) == {"accept"}


@covers("stacking")
def test_a_last_card_cannot_be_answered(stacking):
    hands = "draw2-red 1-green 3-green | draw2-blue | draw2-green"
    moves = "play draw2-red, play draw2-blue"
    game = position(stacking, hands, "7-red", moves, stock="1-red 2-red 3-red 4-red")
    assert (game.round_over, game.scores) == (True, (0, 34, 0))
