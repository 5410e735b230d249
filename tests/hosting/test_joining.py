"""`Game.join`."""

import pickle

import pytest

from stoodno import Game, IllegalActionError, SetupError, describe, events, load_variant, make_bot


def position(variant="101-classic", **more):
    return Game.from_position(variant, hands=["7H 8C", "6S JD"], pile="9H", seed=1, **more)


def kinds(happened):
    return [event.kind for event in happened]


def test_a_newcomer_is_dealt_in_and_sits_last():
    game = position(stock="AS KS QS 10S 9S", scores=[10, 40])
    happened = game.join("Eve")
    assert happened[:2] == (events.Joined(2, "Eve", 40), events.Drew(2, 5, "deal", None))
    assert (game.current_player, game.step, game.scores) == (0, 1, (10, 40, 40))
    assert " ".join(map(str, game.view(2).hand)) == "9S 10S QS KS AS"
    assert game.events(2)[-2].cards is not None
    game.apply("play 7H")
    game.apply("draw")
    game.apply("pass")
    assert game.current_player == 2


def test_the_worst_total_is_the_lowest_where_the_highest_wins():
    game = Game.from_position("uno-style", hands=["1-red", "2-red"], pile="3-red", scores=[90, 30])
    assert (game.join()[0].score, game.join(score=7)[0].score) == (30, 7)


def test_the_worst_total_is_of_those_still_in():
    game = Game.from_position("101-classic", hands=["7H", "6S", "8C"], pile="9H", scores=[1, 2, 90])
    game.resign(2)
    assert game.join()[0] == events.Joined(3, None, 2)


def test_with_too_small_a_stock_they_wait_and_are_not_counted():
    game = Game.from_position(
        "101-polish", hands=["QH", "AS"], pile="9H", stock="7C 8C", rest="pile", scores=[0, 5]
    )
    assert kinds(game.join()) == ["joined", "waiting"]
    assert "dealt in at the next round" in describe(game.view(2))
    game.apply("play QH")  # 40 for every opponent in the round
    assert (game.scores, game.places) == ((0, 56, 5), ((0,), (1,)))
    game.apply("deal")
    assert list(map(len, game.hands)) == [5, 5, 5]


@pytest.mark.parametrize(
    "match", [{}, {"at_limit": "lowest_wins"}, {"limit": None, "rounds": 1, "reset_at": None}]
)
def test_nobody_wins_by_sitting_the_last_round_out(match):
    variant = load_variant("101-classic", overrides={"match": match})
    game = position(variant, rest="pile", scores=[95, 95])
    game.join()
    with pytest.raises(IllegalActionError):
        game.penalise(2, points=1)
    game.end_round()
    assert (game.scores, game.winners) == ((110, 103, 95), (1,))


def test_the_table_says_who_sits_out_and_who_has_left():
    game = Game.from_position("makao", hands=["7H 8C", "6S", "5S"], pile="9H", rest="pile")
    game.join("Eve")
    game.resign(2)
    assert "Eve: not dealt in" in describe(game.view(0))
    assert "too few cards left" in describe(game.view(3))
    assert "You are out of the match" in describe(game.view(2))


def test_the_match_goes_on_if_only_one_player_and_a_latecomer_are_left():
    game = position(rest="pile")
    game.join()
    assert [e.reason for e in game.resign(0) if e.kind == "round_ended"] == ["forfeit"]
    assert (game.is_over, game.scores, game.active) == (False, (0, 0, 0), (1, 2))
    game.apply("deal")
    assert game.hands[2]


def test_the_new_sizes_settings_hold_from_the_next_deal():
    game = Game("crazy-eights", 2, seed=1)
    game.join()
    assert list(map(len, game.hands)) == [7, 7, 7]
    game.end_round()
    game.apply("deal")
    assert list(map(len, game.hands)) == [5, 5, 5]


def test_a_larger_deck_comes_with_the_next_deal_and_saves_and_undo_follow():
    variant = load_variant("101-classic", overrides={"with_players": {"3+": {"deck": 52}}})
    game, bot = Game(variant, ["Ann", "Bob"], seed=3), make_bot("random", seed=1)
    start = game.view(0).to_dict()

    def cards():
        return sum(map(len, (*game.hands, game.stock, game.pile)))

    game.apply(game.legal_actions()[0])
    game.join("Eve")
    assert cards() == 36
    while game.round < 2 or game.step % 10:
        game.apply(bot.choose(game.view(game.current_player)))
    assert cards() == 52
    assert pickle.loads(pickle.dumps(game.view(2))) == game.view(2)
    saved = Game.from_json(game.to_json())
    assert (saved.moves, saved.events(2), saved.names) == (game.moves, game.events(2), game.names)
    for _ in game.moves:
        saved.undo()
    assert saved.view(0).to_dict() | {"step": 0} == start


def test_a_total_past_a_larger_tables_lower_limit_waits_for_the_count():
    variant = load_variant("101-classic", overrides={"with_players": {3: {"match.limit": 50}}})
    game = position(variant, scores=[60, 0])
    game.join(score=0)
    game.end_round()
    game.apply("deal")
    game = Game.from_json(game.to_json())
    game.end_round()
    assert 0 not in game.active


def test_whoever_is_benched_stays_so():
    game = Game.from_position("makao-full", hands=["4H 4S 9S 9D 8D", "7C 8C"], pile="5H")
    for move in ("play 4H", "play 4S", "pass", "accept"):
        game.apply(move)
    game.join()
    assert game.view(None).benched == (0, 1, 0)


def test_teams_stay_as_they_began():
    variant = load_variant("uno-style", overrides={"use": "teams"})
    hands = ["1-red", "2-red", "3-red", "4-red"]
    game = Game.from_position(variant, hands=hands, pile="5-red", scores=[80, 10, 80, 10])
    with pytest.raises(SetupError, match="must be 80"):
        game.join(score=10)
    game.join()
    game.end_round()
    game.apply("deal")
    assert (game.teams, game.scores[4]) == (((0, 2, 4), (1, 3)), 80)
    alone = Game(variant, 3)
    alone.join()
    alone.end_round()
    alone.apply("deal")
    assert len(alone.teams) == 4


def test_names():
    game = Game("makao", 2)
    game.join()
    assert game.names is None
    assert describe(game.join("Eve")[0], "ru") == "Eve вступает в игру."
    assert (game.names, describe(2, "en", game.names)) == (("", "", "", "Eve"), "Seat 2")
    game.undo()
    assert game.names is None


def test_a_full_table_has_room_again_once_somebody_leaves():
    game = Game("101-classic", 5, seed=1)
    for seat in range(11):
        with pytest.raises(IllegalActionError) as caught:
            game.join()
        assert caught.value.code == "table_full"
        game.resign(seat)
        game.join()
    game.resign(11)
    with pytest.raises(IllegalActionError, match="full"):  # there are 16 seat numbers
        game.join()
    game.end_round()
    game.apply("deal")
    assert Game.from_json(game.to_json()).view(15) == game.view(15)


@pytest.mark.parametrize(
    "arguments", [{"name": 7}, {"score": "5"}, {"score": 101}, {"score": 2.0}, {"score": -(10**9)}]
)
def test_a_bad_argument_changes_nothing(arguments):
    game = position()
    before = game.to_json()
    with pytest.raises(SetupError):
        game.join(**arguments)
    assert game.to_json() == before
