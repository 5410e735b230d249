"""House rules: each is a line or two over a built-in variant."""

from pathlib import Path

import pytest

from stoodno import Game, parse_variant
from support.playing import (
    changed,
    deck,
    legal,
    pack,
    play,
    position,
    sizes,
    table_sizes,
)

SAMPLE = (Path(__file__).parent / "sample.yaml").read_text("utf-8")


@pytest.mark.parametrize("base", ["101-classic", "101-house", "101-polish"])
def test_52_cards_add_plain_twos_to_fives(base):
    variant = changed(base, "deck: 52")
    assert deck(Game(variant, 5, seed=1)) == pack("2 3 4 5 6 7 8 9 10 J Q K A")
    moves = "play 2H, play 3H, play 4H, play 5H"
    assert position(variant, "2H 5H | 3H 2S 3S | 4H 4S 5S", "JH", moves).scores == (0, 5, 9)


def test_a_ten_counts_10():
    variant = changed("101-polish", "scoring: {values: {10: 10}}")
    assert position(variant, "JH | 10S AS", "10H", "play JH").scores == (0, 21)


def test_an_eight_needs_no_cover():
    variant = changed("101-polish", "cards: {8: []}")
    assert position(variant, "8H JH | 10S", "10H", "play 8H").current_player == 1


@pytest.mark.parametrize(
    ("first", "then", "moves", "held", "turn"),
    [
        ("2H", {"play 2H", "accept"}, "play 2H", [2, 3], 0),
        ("2H", {"play 2H", "accept"}, "accept", [2, 6], 0),
        ("9H", {"accept"}, "accept", [2, 6], 0),
        ("2D", {"accept"}, "accept", [2, 6], 0),
    ],
)
def test_the_first_card_saves(first, then, moves, held, turn):
    variant = changed("makao", "attacks: {first_card_saves: yes}")
    game = position(variant, "3H 7C 8C | 3S 7D 8D", "5H", "play 3H, accept", stock=first)
    assert (sizes(game), legal(game)) == ([2, 4], then)
    assert (sizes(play(game, moves)), game.current_player) == (held, turn)


def test_no_late_call():
    variant = changed("makao", "calls: {last_card: {late: no}}")
    game = position(variant, "5H 8D | 9D 7D 8S", "5C", "play 5H")
    assert (legal(game, 0), legal(game, 1)) == (set(), {"catch 0", "draw"})
    assert legal(position(variant, "5H 8D | 9D 7D 8S", "5C", "call, play 5H")) == {"draw"}


@pytest.mark.parametrize("lines", ["calls: null", "calls: {last_card: null}"])
def test_no_calls(lines):
    game = position(changed("makao", lines), "5H 8D | 9D 7D 8S", "5C")
    assert legal(game) == {"play 5H", "draw"}
    assert (legal(play(game, "play 5H")), legal(game, 0)) == ({"draw"}, set())


def test_exactly_101_resets_and_only_more_is_out():
    variant = changed("101-classic", "match: {reset_at: 101, limit: 102}")
    game = position(variant, "7H | 10C | 10D | 10S", "9H", "play 7H", scores=[0, 90, 91, 92])
    assert (game.scores, game.active) == ((0, 100, 0, 102), (0, 1, 2))


def test_draw_until_you_can_play():
    variant = changed("101-classic", "drawing: {limit: null, voluntary: no}")
    game = position(variant, "7C | 7S", "9H", stock="KC KD KH")
    for _ in range(3):
        assert (game.current_player, legal(game)) == (0, {"draw"})
        game.apply("draw")
    assert legal(game) == {"play KH"}


@pytest.mark.parametrize(("others", "turn"), [("6S", 0), ("6S | 7S", 2)])
def test_reverse_is_a_skip_only_for_two(others, turn):
    variant = changed("101-house", "cards: {10D: [reverse: {skips_with_two: yes}]}")
    assert position(variant, f"10D 8C | {others}", "10H", "play 10D").current_player == turn


def test_the_king_of_spades_player_moves_again():
    line = "[draw: {cards: 5, to: previous}, skip, answer: [2, 3, KH, KS], again]"
    variant = changed("makao", f"cards: {{KS: {line}}}")
    game = position(variant, "KS 7H 8H | 9D | 4S", "5S", "play KS")
    assert (game.current_player, legal(game)) == (2, {"accept"})
    assert (play(game, "accept").current_player, sizes(game)) == (0, [2, 1, 6])


def test_a_backward_attack_that_costs_no_turn_gives_its_victim_the_next():
    variant = changed("101-classic", "cards: {K: [draw: {cards: 1, to: previous}]}")
    game = position(variant, "KH 7C | 7D | 7S", "9H", "play KH")
    assert (game.current_player, sizes(game)) == (2, [1, 1, 2])


def with_penalty(parameters):
    return changed("101-classic", f"cards: {{J: [penalty: {{{parameters}}}]}}")


@pytest.mark.parametrize(
    ("parameters", "scores"),
    [
        ("points: 10", (17, 0, 8, 9)),
        ("points: 10, to: self", (17, 0, 8, 9)),
        ("points: 10, to: next", (7, 10, 8, 9)),
        ("points: 10, to: previous", (7, 0, 8, 19)),
        ("points: 10, to: others", (7, 10, 18, 19)),
        ("points: -10", (-3, 0, 8, 9)),
        ("points: 10, when: last_card", (7, 0, 8, 9)),
    ],
)
def test_a_penalty_is_booked_at_the_count(parameters, scores):
    game = position(with_penalty(parameters), "JH 7C | KH | 8C | 9C", "10H", "play JH")
    assert game.scores == (0, 0, 0, 0)
    assert play(game, "play KH").scores == scores


@pytest.mark.parametrize("when", ["always", "last_card"])
@pytest.mark.parametrize(
    ("to", "scores"),
    [("self", (5, 7, 8)), ("next", (0, 12, 8)), ("previous", (0, 7, 13)), ("others", (0, 12, 13))],
)
def test_a_penalty_on_the_last_card_is_booked_once(when, to, scores):
    variant = with_penalty(f"points: 5, to: {to}, when: {when}")
    assert position(variant, "JH | 7C | 8C", "10H", "play JH").scores == scores


def test_penalties_add_up_and_come_before_resets_and_limits():
    moves = "play JH, play JS, play JD, play JC"
    variant = with_penalty("points: 5, to: others")
    game = position(variant, "JH JC | JS 7C | JD 8C", "10H", moves, scores=[0, 78, 78])
    assert (game.scores, game.active) == ((10, 0, 101), (0, 1))


def test_a_penalty_follows_the_direction_of_play():
    variant = changed("101-house", "cards: {J: [penalty: {points: 10, to: next}]}")
    game = position(variant, "10D KC | KD | JD KS", "10H", "play 10D, play JD, play KD")
    assert game.scores == (4, 10, 4)


def test_a_penalty_is_booked_in_one_round_only():
    game = position(with_penalty("points: 10"), "JH | 7C", "10H", "play JH, deal")
    assert game.pile[0].rank != "J"
    assert (game.scores, game.view(None).penalties) == ((10, 7), (0, 0))


@pytest.fixture(scope="module")
def sample():
    return parse_variant(SAMPLE)


def test_the_sample_file_seats_six_with_52_cards(sample):
    assert table_sizes(sample) == [2, 3, 4, 5, 6]
    assert deck(Game(sample, 6, seed=1)).total() == 52


@pytest.mark.parametrize(
    ("moves", "turn", "held"),
    [
        ("play 6D", 2, [5, 4, 1, 1]),
        ("play 7D, accept", 2, [5, 5, 1, 1]),
        ("play 7D, play 7S, accept", 3, [5, 2, 5, 1]),
        ("play 10D", 3, [5, 3, 1, 1]),
        ("play AD", 1, [5, 3, 1, 1]),
        ("play 9D", 0, [5, 3, 1, 1]),
        ("play QC, choose S, play KS", 2, [10, 2, 1, 1]),
    ],
)
def test_the_sample_files_cards(sample, moves, turn, held):
    game = position(sample, "6D 7D 10D AD 9D QC | 7S KS 2C | 3C | 4C", "5D", moves)
    assert (game.current_player, sizes(game)) == (turn, held)


def test_in_the_sample_file_a_king_that_fits_sends_a_seven_back_at_once(sample):
    assert legal(position(sample, "7D 2C | KS 3C", "5D", "play 7D")) == {"accept"}
    game = position(sample, "7S 2C | KS 3C | 7C", "5S", "play 7S, play KS")
    assert (game.current_player, sizes(game)) == (2, [8, 1, 1])


def test_in_the_sample_file_an_eight_is_drawn_for_once(sample):
    assert legal(position(sample, "8D 2C | 3C", "5D", "play 8D, draw", stock="4C")) == {"pass"}


def test_the_sample_files_count(sample):
    game = position(sample, "JD | 9C | 10C | AC", "5D", "play JD", scores=[0, 90, 110, 110])
    assert (game.scores, game.active) == ((0, 100, 120, 121), (0, 1, 2))
