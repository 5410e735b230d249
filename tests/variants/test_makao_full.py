from collections import Counter

import pytest

from stoodno import Game
from support.family import covers
from support.playing import (
    deck,
    events,
    legal,
    names,
    opened_on,
    pack,
    play,
    position,
    reason,
    sizes,
    table_sizes,
)

GAME = "makao-full"
FULL_PACK = pack("2 3 4 5 6 7 8 9 10 J Q K A") + Counter(joker=2)
PLAIN = {*pack("5 6 7 8 9 10"), "KC", "KD"}


@covers("deal")
def test_two_to_eight_play():
    assert table_sizes(GAME) == [2, 3, 4, 5, 6, 7, 8]


@pytest.mark.parametrize(("players", "packs"), [(2, 1), (4, 1), (5, 2), (8, 2)])
@covers("deal")
def test_the_deal(players, packs):
    game = Game(GAME, players, seed=1, dealer=0)
    assert deck(game) == {card: copies * packs for card, copies in FULL_PACK.items()}
    assert (sizes(game), game.current_player) == ([5] * players, 1)


@covers("opening")
def test_only_a_plain_card_opens_and_the_others_go_under_the_stock():
    for card in FULL_PACK:
        game = opened_on(GAME, 3, card)
        *rejected, top = names(event.card for event in events(game, "turned_up"))
        assert top in PLAIN
        assert PLAIN.isdisjoint(rejected)
        assert names(game.pile) == [top]
        assert sorted(names(game.stock[len(game.stock) - len(rejected) :])) == sorted(rejected)
        assert (game.current_player, reason(game)) == (1, "turn")


@covers("after a backward attack")
def test_with_two_players_the_king_of_spades_player_moves_again():
    hands = "KS 7C 6C | KD 7S 8S"
    paid = position(GAME, hands, "5S", "play KS, pass, accept, accept", stock="9D")
    cancelled = position(GAME, hands, "5S", "play KS, pass, play KD, pass")
    assert (paid.current_player, cancelled.current_player) == (0, 0)


@covers("joker")
def test_a_joker_names_any_card_that_fits_and_no_other():
    game = position(GAME, "joker 7C 6C | 7S 8S", "5H", "play joker")
    faces = {card for card in FULL_PACK if card.endswith("H") or card[0] in "5Q"}
    assert legal(game) == {f"choose {face}" for face in faces}


@covers("joker", "sets")
def test_a_joker_joins_a_set_as_its_rank():
    game = position(GAME, "9H joker 7C 6C | 7S 8S", "5H", "play 9H, play joker")
    assert legal(game) == {"choose 9C", "choose 9D", "choose 9H", "choose 9S"}


@covers("calls")
def test_both_calls_are_said():
    game = position(GAME, "9H 9S | 7S 8S", "5H", "call, play 9H, call, play 9S")
    assert [event.word.lower() for event in events(game, "called")] == ["makao", "po makale"]


@covers("calls")
def test_one_call_is_not_enough_for_going_out_with_a_set():
    game = position(GAME, "9H 9S | 7S 8S", "5H", "play 9H, call, play 9S")
    assert (game.is_over, legal(game, 1)) == (False, {"catch 0", "pass"})


@covers("calls", "catching")
def test_a_long_set_that_leaves_one_card_needs_the_call():
    game = position(GAME, "9H 9S 9D 7C | 7S 8S", "5H", "play 9H, play 9S, play 9D, pass")
    assert sizes(play(game, "catch 0")) == [6, 2]


@covers("catching")
def test_anybody_may_catch_a_silent_finish_and_the_card_still_acts():
    game = position(GAME, "2H | 7S 8S | 7D 8D", "5H", "play 2H, 2: catch 0")
    assert (sizes(game), game.places) == ([5, 2, 2], ())
    assert (game.current_player, game.view(1).waiting.cards) == (1, 2)


@covers("shortage", "places")
def test_a_block_ranks_the_rest_by_fewest_cards():
    game = position(GAME, "9H | 7S 8S | 7D | 7C", "", "call, play 9H, pass, pass, pass", rest="out")
    assert (game.winners, game.places) == ((0,), ((0,), (2, 3), (1,)))


@covers("places")
def test_the_others_play_on_for_places():
    game = position(GAME, "9H | 7S 8S | 7H", "5H", "call, play 9H, draw, pass")
    assert (game.is_over, game.places) == (False, ((0,),))
    play(game, "call, play 7H")
    assert (game.winners, game.places, game.scores) == ((0,), ((0,), (2,), (1,)), (0, 0, 0))
