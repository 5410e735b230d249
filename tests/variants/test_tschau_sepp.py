import pytest

from support.family import covers
from support.playing import dealers, deck, events, legal, opened_on, position, sizes, table_sizes

GAME = "tschau-sepp"
RANKS = ["6", "7", "8", "9", "10", "unter", "ober", "K", "A"]
SUITS = ["roses", "shields", "acorns", "bells"]


@pytest.mark.parametrize(("players", "packs"), [(2, 1), (4, 1), (5, 2), (6, 2)])
@covers("packs", "cards", "deal")
def test_the_deal(players, packs):
    assert players in table_sizes(GAME)
    game = opened_on(GAME, players, "K-bells")
    assert deck(game) == {f"{rank}-{suit}": packs for rank in RANKS for suit in SUITS}
    assert (sizes(game), len(game.pile), game.current_player) == ([5] * players, 1, players - 1)


@covers("deal")
def test_the_deal_moves_right():
    assert dealers(GAME, 3, 4) == [0, 2, 1, 0]


@covers("Tschau", "Sepp")
def test_each_call_has_its_word():
    moves = "call, play 8-roses, call, play K-roses"
    game = position(GAME, "8-roses K-roses | 6-bells", "9-roses", moves)
    assert [event.word for event in events(game, "called")] == ["Tschau", "Sepp"]
    assert game.round_over


@covers("shortage")
def test_an_ace_that_cannot_be_covered_is_left():
    hands = "A-roses 6-acorns K-acorns | 6-roses 6-shields K-bells"
    game = position(GAME, hands, "", "play A-roses", rest="out")
    assert legal(game) == {"pass"}
    game.apply("pass")
    assert (game.current_player, legal(game)) == (1, {"play 6-roses"})
