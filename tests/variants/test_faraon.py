from support.family import covers
from support.playing import deck, names, opened_on, play, position, sizes, table_sizes

GAME = "faraon"
SUITS = ["hearts", "bells", "acorns", "leaves"]


@covers("pack", "deal")
def test_the_deal():
    assert table_sizes(GAME) == [2, 3, 4, 5]
    game = opened_on(GAME, 3, "K-bells")
    ranks = ["7", "8", "9", "10", "unter", "ober", "K", "A"]
    assert deck(game) == {f"{rank}-{suit}": 1 for rank in ranks for suit in SUITS}
    assert (sizes(game), names(game.pile), game.current_player) == ([5, 5, 5], ["K-bells"], 1)


@covers("shortage")
def test_the_new_stock_is_shuffled():
    pile = "7-bells 8-acorns K-leaves 10-bells A-acorns 9-hearts"
    games = [position(GAME, "8-bells | 8-leaves", pile, "draw", s, rest="out") for s in range(8)]
    assert len({game.stock for game in games}) > 1


@covers("shortage")
def test_a_block_ranks_the_rest_behind_those_who_are_out():
    hands = "K-hearts | 8-leaves 9-leaves | 8-acorns | 8-bells"
    game = position(GAME, hands, "", "play K-hearts", rest="out")
    while not game.is_over:
        play(game, "pass")
    assert game.places == ((0,), (2, 3), (1,))
