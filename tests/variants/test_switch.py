import pytest

from support.family import covers
from support.playing import deck, names, opened_on, pack, position, table_sizes

GAME = "switch"


@covers("deal")
def test_the_pack_and_the_players():
    assert table_sizes(GAME) == [2, 3, 4, 5]
    assert deck(opened_on(GAME, 3, "5H")) == pack("2 3 4 5 6 7 8 9 10 J Q K A")


@pytest.mark.parametrize("card", ["3C", "4D", "5H", "6S", "7C", "9D", "10H"])
@covers("opening")
def test_any_other_rank_starts_the_pile(card):
    assert names(opened_on(GAME, 3, card).pile) == [card]


@covers("shortage")
def test_the_new_stock_is_shuffled():
    games = [position(GAME, "5C | 6S", "3D 4D 5D 6D 9H", "draw", s, rest="out") for s in range(8)]
    assert len({game.stock for game in games}) > 1
