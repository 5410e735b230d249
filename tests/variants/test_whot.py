import pytest

from stoodno import Game
from support.family import covers
from support.playing import deck, events, legal, names, opened_on, position, sizes, table_sizes

GAME = "whot"
NUMBERS = {
    "circles triangles": [1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14],
    "crosses squares": [1, 2, 3, 5, 7, 10, 11, 13, 14],
    "stars": [1, 2, 3, 4, 5, 7, 8],
}


@covers("circles and triangles", "other shapes", "Whot cards")
def test_the_pack():
    shaped = {
        f"{number}-{shape}": 1
        for shapes, numbers in NUMBERS.items()
        for shape in shapes.split()
        for number in numbers
    }
    assert deck(Game(GAME, 2, seed=0)) == shaped | {"whot": 5}


@covers("deal", "fitting")
def test_the_deal():
    assert table_sizes(GAME) == [2, 3, 4, 5, 6]
    game = opened_on(GAME, 3, "7-stars")
    assert (sizes(game), names(game.pile), game.current_player) == ([5, 5, 5], ["7-stars"], 1)
    assert len(game.stock) == 38


@pytest.mark.parametrize("card", ["1-stars", "2-stars", "5-stars", "8-stars", "14-circles"])
@covers("opening")
def test_the_turned_card_has_no_effect(card):
    game = opened_on(GAME, 3, card)
    assert (sizes(game), game.current_player) == ([5, 5, 5], 1)
    assert "draw" in legal(game)


@covers("call", "last card")
def test_each_call_has_its_word():
    moves = "call, play 1-circles, call, play 3-circles"
    game = position(GAME, "1-circles 3-circles | 4-stars", "7-circles", moves)
    assert [event.word for event in events(game, "called")] == ["Last card", "Check up"]
    assert game.is_over
