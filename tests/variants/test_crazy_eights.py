import pytest

from stoodno import Game
from support.family import covers
from support.playing import (
    dealers,
    deck,
    names,
    opened_on,
    pack,
    position,
    sizes,
    table_sizes,
)

GAME = "crazy-eights"


@covers("packs")
def test_two_to_seven_play():
    assert table_sizes(GAME) == [2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize(
    ("players", "packs", "held"), [(2, 1, 7), (3, 1, 5), (5, 1, 5), (6, 2, 5), (7, 2, 5)]
)
@covers("packs", "deal", "first player")
def test_the_deal(players, packs, held):
    game = Game(GAME, players, seed=1, dealer=0)
    assert deck(game) == pack("2 3 4 5 6 7 8 9 10 J Q K A", packs)
    assert (sizes(game), game.current_player) == ([held] * players, 1)
    assert game.view(None).clockwise


@pytest.mark.parametrize("eight", ["8C", "8D", "8H", "8S"])
@covers("opening")
def test_a_turned_eight_is_buried_in_the_middle(eight):
    game = opened_on(GAME, 3, eight)
    (top,) = game.pile
    assert top.rank != "8"
    assert abs(names(game.stock).index(eight) - len(game.stock) / 2) <= 3


@covers("next dealer")
def test_the_deal_moves_left():
    assert dealers(GAME, 3, 4) == [0, 1, 2, 0]


@pytest.mark.parametrize("players", range(2, 8))
@pytest.mark.parametrize(("short_by", "winners"), [(0, (0,)), (1, ())])
@covers("target")
def test_the_target_is_50_a_player(players, short_by, winners):
    others = ["KC", "KD", "KS", "QC", "QD", "QS"][: players - 1]
    scores = [50 * players - 10 * len(others) - short_by] + [0] * len(others)
    game = position(GAME, " | ".join(["4H", *others]), "5H", "play 4H", scores=scores)
    assert game.winners == winners
