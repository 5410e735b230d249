import pytest

from support.family import covers
from support.playing import (
    deck,
    events,
    legal,
    names,
    opened_on,
    pack,
    position,
    sizes,
    table_sizes,
)

GAME = "macao-romanian"


@covers("deal", "order of play")
def test_the_deal():
    assert table_sizes(GAME) == [2, 3, 4, 5, 6]
    game = opened_on(GAME, 3, "KH")
    jokers = {"black-joker": 1, "red-joker": 1}
    assert deck(game) == {**pack("2 3 4 5 6 7 8 9 10 J Q K A"), **jokers}
    assert (sizes(game), names(game.pile), game.current_player) == ([5, 5, 5], ["KH"], 1)


@pytest.mark.parametrize("card", ["2H", "3H", "4H", "7H", "AH"])
@covers("opening")
def test_the_turned_card_has_no_effect(card):
    game = opened_on(GAME, 3, card)
    assert (sizes(game), game.current_player) == ([5, 5, 5], 1)
    assert "draw" in legal(game)


@covers("call")
def test_the_call_has_its_word():
    game = position(GAME, "5H 6C | 8S", "9H", "call")
    assert [event.word for event in events(game, "called")] == ["Macao"]


@covers("shortage")
def test_a_block_ranks_the_rest_behind_whoever_is_out():
    game = position(GAME, "5H | 8S 6S | 8D | 8C", "", "play 5H, pass, pass, pass", rest="out")
    assert (game.winners, game.places) == ((0,), ((0,), (2, 3), (1,)))
