"""Players who have gone away do not make a round endless."""

import pytest

from stoodno import Game, IllegalActionError, events, list_variants, load_variant, make_bot


def steps_of_a_round(variant, players, seed):
    """The last seat plays, and the others time out."""
    game, bot = Game(variant, players, seed=seed), make_bot("heuristic", seed=seed)
    while not game.round_over and game.step < 1000:
        if game.current_player == players - 1:
            game.apply(bot.choose(game.view(players - 1)))
        else:
            game.time_out()
    return game.step


@pytest.mark.parametrize("seed", range(10))
def test_a_round_of_101_ends(seed):
    assert steps_of_a_round("101-classic", 3, seed) < 500


@pytest.mark.parametrize("name", list_variants())
def test_a_round_of_every_game_ends(name):
    assert steps_of_a_round(name, max(3, load_variant(name).players.min), 3) < 1000


def waiting_with_hearts():
    hands, stock = ["2H 3H 4H", "5H 6H 7H 8H 9H 10H JH"], "2C 3C 4C 2D 3D 4D 2S 3S"
    return Game.from_position(load_variant({}), hands=hands, pile="AH", stock=stock)


def lays_at_time_out(game):
    laid = any(isinstance(event, events.Played) for event in game.time_out())
    game.apply(game.legal_actions()[0])
    return laid


def test_three_turns_are_passive_and_later_ones_lay_cards():
    game = waiting_with_hearts()
    assert [lays_at_time_out(game) for _ in range(5)] == [False, False, False, True, True]


def test_a_move_of_the_player_s_own_starts_the_count_afresh():
    game = waiting_with_hearts()
    for _ in range(3):
        lays_at_time_out(game)
    game.apply("play 2H")
    game.apply(game.legal_actions()[0])
    assert not lays_at_time_out(game)


@pytest.mark.parametrize("history", [True, False])
def test_the_count_is_saved(history):
    game = waiting_with_hearts()
    for _ in range(3):
        lays_at_time_out(game)
    assert lays_at_time_out(Game.from_json(game.to_json(history=history)))


def test_a_stored_time_out_is_repeated_as_it_was():
    game = waiting_with_hearts()
    for _ in range(3):
        lays_at_time_out(game)
    game.time_out(actions=["draw", "pass"])
    assert (len(game.hands[0]), game.current_player) == (7, 1)


@pytest.mark.parametrize(
    ("actions", "code"),
    [
        (["draw", "pass", "draw"], "history_broken"),
        (["pass"], "history_broken"),
        (["drw"], "unreadable"),
        ([["draw"]], "unreadable"),
        (None, "unreadable"),
    ],
)
def test_actions_that_are_not_this_turn_s_change_nothing(actions, code):
    game = waiting_with_hearts()
    before = game.to_json()
    with pytest.raises(IllegalActionError) as refused:
        game.time_out(actions=actions)
    assert (refused.value.code, game.to_json()) == (code, before)
