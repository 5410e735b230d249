import pytest

from support.family import covers
from support.playing import (
    deck,
    finish_round,
    legal,
    opened_on,
    pack,
    play,
    position,
    reason,
    sizes,
    table_sizes,
)

GAME = "bridge-125"


@covers("deal", "opening")
def test_five_cards_each_of_which_one_is_the_opening_move():
    assert table_sizes(GAME) == [2, 3, 4]
    game = opened_on(GAME, 4, "KH")
    assert deck(game) == pack("6 7 8 9 10 J Q K A")
    assert (sizes(game), game.current_player) == ([4, 5, 5, 5], 1)


@pytest.mark.parametrize(
    ("card", "turn", "why", "held"),
    [("6H", 0, "cover", 5), ("7H", 1, "turn", 6), ("8H", 2, "turn", 7), ("AH", 2, "turn", 5)],
)
@covers("opening")
def test_the_opening_card_has_its_effect(card, turn, why, held):
    game = opened_on(GAME, 3, card)
    assert (game.current_player, reason(game), sizes(game)) == (turn, why, [4, held, 5])


@covers("opening")
def test_an_opening_jack_names_a_suit():
    game = opened_on(GAME, 3, "JH")
    if reason(game) == "more":
        play(game, "0: pass")
    play(game, "0: choose S")
    assert (game.current_player, game.view(1).ordered_suit) == (1, "S")


@covers("opening")
def test_anybody_may_open_the_next_round():
    ended = [position(GAME, "9H | KS | QS", "10H", "play 9H", seed=seed) for seed in range(30)]
    assert {game.current_player for game in ended} == {0, 1, 2}


@covers("reshuffle")
def test_the_multiplier_starts_again_each_round():
    game = position(GAME, "9C | KH", "QS 10H", "draw, pass, play KH, deal", rest="out")
    assert game.scores == (20, 0)
    seen = len(game.events(None))
    later = finish_round(game).events(None, seen)
    assert "reshuffled" not in {event.kind for event in later}
    items = [event for event in later if event.kind == "scored"]
    assert items
    assert sum(item.points for item in items if item.rule == "multiply") == 0


@pytest.mark.parametrize(
    ("hands", "pile", "moves"), [("9C AD | KS", "10H", ""), ("6H AD | KS", "", "play 6H")]
)
@covers("shortage")
def test_having_to_draw_from_nothing_ends_the_round(hands, pile, moves):
    game = position(GAME, hands, pile, moves, rest="out")
    if not game.round_over:
        (only,) = game.legal_actions()
        game.apply(only)
    assert (game.round_over, game.scores) == (True, (15, 10))


@covers("shortage")
def test_a_player_who_can_play_is_not_short_of_cards():
    game = position(GAME, "9H AD | KH KS", "", "play 9H", rest="out")
    assert not game.round_over
    assert "play KH" in legal(game)


@covers("Bridge")
def test_the_fourth_of_a_rank_as_a_last_card_goes_out():
    game = position(GAME, "KS | AC", "KC KD KH", "play KS")
    assert (game.round_over, game.scores) == (True, (0, 15))
