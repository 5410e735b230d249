"""A card that opens a set of its own."""

from stoodno import Game
from support.playing import sizes
from support.positions import after, legal

SEVEN = "extends: 101-classic\ncards: {7: [lay_on: suit]}"


def test_the_whole_suit_may_follow():
    game = after(SEVEN, "7H 9H KH 8C|8S", "10H", "play 7H")
    assert (game.current_player, legal(game)) == (0, "play 9H, play KH, pass")
    assert game.why_not("play 8C").code == "not_in_set"
    game.apply("play 9H")
    assert legal(Game.from_json(game.to_json())) == "play KH, pass"


def test_each_card_acts_and_the_attack_waits_for_the_end():
    game = after(SEVEN, "7H 6H 9H 8C|8S|KS", "10H", "play 7H, play 6H")
    assert sizes(game) == [2, 1, 1]
    game.apply("pass")
    assert (game.current_player, sizes(game)) == (2, [2, 3, 1])


def test_beside_sets_of_one_rank_there_is_one_question():
    rules = f"{SEVEN}\nlay_together: any"
    game = after(rules, "7H 7S 9H 9C KS|8S", "10H", "play 7H")
    assert legal(game) == "play 9H, play 7S, pass"
    game.apply("play 9H")
    game.apply("play 9C")
    assert legal(game) == "pass"
    game.apply("pass")
    assert game.current_player == 1
    assert after(rules, "7H 9H|8S", "10H", "play 7H, pass").current_player == 1
