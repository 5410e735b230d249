import pytest

from support.family import covers
from support.playing import (
    deck,
    names,
    opened_on,
    play,
    position,
    sizes,
    table_sizes,
)

GAME = "prsi"
SUITS = ["hearts", "bells", "acorns", "leaves"]


@covers("pack", "deal")
def test_the_deal():
    assert table_sizes(GAME) == [2, 3, 4, 5]
    game = opened_on(GAME, 3, "K-bells")
    ranks = ["7", "8", "9", "10", "unter", "ober", "K", "A"]
    assert deck(game) == {f"{rank}-{suit}": 1 for rank in ranks for suit in SUITS}
    assert (sizes(game), names(game.pile), game.current_player) == ([4, 4, 4], ["K-bells"], 1)


@pytest.mark.parametrize(("card", "held"), [("7-bells", 6), ("A-bells", 4)])
@covers("opening")
def test_a_turned_seven_or_ace_hits_the_first_player(card, held):
    game = play(opened_on(GAME, 3, card), "1: accept")
    assert (sizes(game), game.current_player) == ([4, held, 4], 2)


@pytest.mark.parametrize("suit", SUITS)
@covers("opening")
def test_a_turned_ober_asks_for_the_suit_of_the_bottom_card(suit):
    game = opened_on(GAME, 3, f"ober-{suit}")
    assert (game.current_player, game.view(1).ordered_suit) == (1, game.stock[-1].suit)


@covers("turning the pile")
def test_the_pile_is_turned_over_unshuffled():
    pile = "7-bells 8-acorns K-leaves 10-bells A-acorns 9-hearts"
    game = position(GAME, "8-bells | 8-leaves", pile, "draw", rest="out")
    assert set(names(game.hands[0])) == {"8-bells", "7-bells"}
    assert names(game.stock) == ["8-acorns", "K-leaves", "10-bells", "A-acorns"]
    assert names(game.pile) == ["9-hearts"]


@covers("shortage")
def test_a_block_ranks_the_rest_by_fewest_cards():
    hands = "K-hearts | 8-leaves 9-leaves | 8-acorns | 8-bells"
    game = position(GAME, hands, "", "play K-hearts, pass, pass, pass", rest="out")
    assert (game.winners, game.places) == ((0,), ((0,), (2, 3), (1,)))


@covers("places", "loser")
def test_the_first_out_wins_and_the_last_holding_cards_loses():
    hands = "K-hearts | 8-leaves | 8-hearts"
    game = position(GAME, hands, "9-hearts", "play K-hearts, draw, play 8-hearts")
    assert (game.winners, game.places, game.scores) == ((0,), ((0,), (2,), (1,)), (0, 0, 0))
