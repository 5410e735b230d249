from support.family import covers
from support.playing import deck, names, opened_on, sizes, table_sizes

GAME = "prsi-returning-seven"


@covers("pack", "deal")
def test_the_deal():
    assert table_sizes(GAME) == [2, 3, 4, 5]
    game = opened_on(GAME, 3, "K-bells")
    ranks = ["7", "8", "9", "10", "unter", "ober", "K", "A"]
    suits = ["hearts", "bells", "acorns", "leaves"]
    assert deck(game) == {f"{rank}-{suit}": 1 for rank in ranks for suit in suits}
    assert (sizes(game), names(game.pile), game.current_player) == ([4, 4, 4], ["K-bells"], 1)
