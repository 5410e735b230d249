from collections import Counter

import pytest

from stoodno import Game
from support.family import covers
from support.playing import (
    deck,
    events,
    names,
    opened_on,
    pack,
    position,
    sizes,
    table_sizes,
)

GAME = "pesten"
PESTS = {*pack("2 7 8 J K A"), "joker"}
FULL_PACK = pack("2 3 4 5 6 7 8 9 10 J Q K A") + Counter(joker=2)


@covers("deal", "first player")
def test_the_deal():
    assert table_sizes(GAME) == [2, 3, 4, 5]
    game = Game(GAME, 5, seed=1, dealer=4)
    assert deck(game) == FULL_PACK
    assert (sizes(game), game.current_player, game.view(None).clockwise) == ([7] * 5, 0, True)


@covers("opening")
def test_no_pest_card_opens_and_they_go_under_the_stock():
    for card in FULL_PACK:
        game = opened_on(GAME, 3, card)
        *rejected, top = names(event.card for event in events(game, "turned_up"))
        assert top not in PESTS
        assert PESTS.issuperset(rejected)
        assert names(game.pile) == [top]
        assert sorted(names(game.stock[len(game.stock) - len(rejected) :])) == sorted(rejected)


@pytest.mark.parametrize("card", ["2H", "7H", "8H", "JH", "KH", "AH", "joker"])
@covers("last pest card")
def test_no_pest_card_wins(card):
    game = position(GAME, f"{card} | 4S | 4D", "5H", f"play {card}")
    assert (game.is_over, sizes(game)[0]) == (False, 5)


@pytest.mark.parametrize(("card", "turn"), [("7H", 0), ("KH", 0), ("8H", 2), ("AH", 3)])
@covers("its effect")
def test_a_last_pest_card_still_decides_who_moves(card, turn):
    assert position(GAME, f"{card} | 4S | 4D | 4C", "5H", f"play {card}").current_player == turn
