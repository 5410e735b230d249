"""Time-outs, penalties, ending a round, and moves that a late call must not cost."""

import json

import pytest

import stoodno
from stoodno import Game, IllegalActionError, SaveError, SetupError, TableRule, events, load_variant


def position(hands=("7H 8C", "6S JD", "10C KD"), variant="101-classic", pile="9H", **more):
    return Game.from_position(variant, hands=list(hands), pile=pile, seed=1, **more)


def kinds(happened):
    return [event.kind for event in happened]


def code_of(call, *arguments, **options):
    with pytest.raises(IllegalActionError) as caught:
        call(*arguments, **options)
    return caught.value.code


def test_a_time_out_is_the_whole_turn_in_one_step():
    game = position(stock="AH")
    assert kinds(game.time_out()) == ["timed_out", "drew", "passed", "waiting"]
    assert (game.current_player, game.step, len(game.hands[0])) == (1, 1, 3)
    assert [str(action) for action in game.moves[0].actions] == ["draw", "pass"]
    game.undo()
    assert (game.current_player, len(game.hands[0])) == (0, 2)


def test_a_time_out_orders_the_suit_of_which_most_is_held():
    game = position(["QH 7C 8S 10S QC", "6S JD"])
    game.apply("play QH")
    game.time_out()
    assert game.view(None).ordered_suit == "S"


def test_a_victim_who_keeps_the_turn_has_that_timed_out_too():
    game = position(["7H JC", "10S JD"], "101-polish", "10H", stock="AC KC JS")
    game.apply("play 7H")
    game.time_out()
    assert (game.current_player, len(game.hands[1])) == (0, 5)


def test_a_time_out_between_rounds_only_deals():
    game = position(["7H", "6S"])
    game.apply("play 7H")
    game.time_out()
    assert (game.round, [str(action) for action in game.moves[-1].actions]) == (2, ["deal"])


def test_a_timer_that_fires_after_the_move_is_stale():
    game = position()
    game.apply("play 7H")
    assert code_of(game.time_out, at=0) == "stale"


@pytest.mark.parametrize("name", stoodno.list_variants())
def test_two_laps_of_time_outs_abandon_the_match(name):
    game = Game(name, 3, seed=5)
    for _ in range(6):
        assert not game.is_over
        game = Game.from_json(game.to_json(history=False))
        happened = game.time_out()
    assert happened[-1] == events.MatchEnded((), abandoned=True)
    assert (game.scores, Game.from_json(game.to_json()).abandoned) == ((0, 0, 0), True)
    assert code_of(game.time_out) == "game_over"
    game.undo()
    assert not (game.abandoned or game.is_over)


def test_a_move_starts_the_count_afresh_but_a_penalty_does_not():
    game = Game("uno-style", 2, seed=5)
    for _ in range(3):
        game.time_out()
    game.apply("draw")
    for _ in range(4):
        assert not game.is_over
        game.penalise(0, points=1)
        game.time_out()
    assert game.abandoned


def test_a_penalty_of_cards_is_drawn_at_once_and_of_points_at_the_count():
    game = position(["7H", "6S"], stock="JC JS")
    happened = game.penalise(1, cards=2, points=10)
    assert happened[:2] == (events.Penalised(1, 10), events.Drew(1, 2, "host", None))
    assert (game.current_player, game.scores) == (0, (0, 0))
    game.apply("play 7H")
    assert game.scores == (0, 20)


def test_a_penalty_for_a_silent_last_card_leaves_nothing_to_catch():
    game = position(["5H", "6H 7H 8S", "9S 9D"], "makao-full")
    game.apply("play 5H")
    assert game.view(None).waiting.reason == "catch"
    game.penalise(0, cards=1)
    assert (game.view(None).waiting, game.places) == (events.Waiting(1, "turn"), ())


def test_between_rounds_points_are_booked_at_once_and_can_put_a_player_out():
    game = position(["7H", "6S", "6C"])
    game.apply("play 7H")
    assert kinds(game.penalise(0, points=101)) == ["scored", "eliminated", "waiting"]
    assert (game.active, game.current_player) == ((1, 2), 1)
    game.penalise(2, points=95)
    assert game.winners == (1,)


def test_ending_a_round_counts_the_hands_and_drops_what_is_pending():
    game = position(["7H JC", "10S AD"], "101-polish", "10H")
    game.apply("play 7H")
    assert game.end_round()[0].reason == "host"
    assert (game.round_over, game.scores) == (True, (2, 11))


def test_where_one_round_is_the_game_ending_it_ends_the_match():
    game = position(["5H 6H", "7C"], "makao")
    game.end_round()
    assert game.winners == (1,)


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda game: game.penalise(3, 1), SetupError),
        (lambda game: game.penalise(1, points=1, at=0), "stale"),
        (lambda game: game.end_round(at=0), "stale"),
        (lambda game: game.penalise(2, points=1), "seat_not_in_game"),
        (lambda game: game.penalise(1, cards=1), "must_deal"),
        (lambda game: game.end_round(), "must_deal"),
        (lambda game: game.penalise(1), SetupError),
        (lambda game: game.penalise(None, 1), SetupError),
        (lambda game: game.penalise(1, -1), SetupError),
        (lambda game: game.penalise(1, "2"), SetupError),
        (lambda game: game.penalise(1, points=10**9), SetupError),
        (lambda game: game.time_out(at="0"), SetupError),
        (lambda game: game.after(3), SetupError),
        (lambda game: game.after(-1), SetupError),
    ],
)
def test_a_bad_call_gets_a_typed_error_and_changes_nothing(call, error):
    game = position(["7H", "6S", "6C"])
    game.resign(2)
    game.apply("play 7H")
    before = game.to_json()
    with pytest.raises(IllegalActionError if isinstance(error, str) else error) as caught:
        call(game)
    assert getattr(caught.value, "code", error) == error
    assert game.to_json() == before


def test_a_seat_that_has_gone_out_takes_no_cards():
    game = position(
        ["5H", "6C 7C", "8C 9C"], load_variant("makao", overrides={"use": "play_for_places"})
    )
    game.apply("play 5H")
    assert code_of(game.penalise, 0, 1) == "seat_not_in_round"


def test_one_absent_player_does_not_abandon_the_match():
    endless = load_variant("101-polish", overrides={"match.limit": 10_000})
    game = Game(endless, 2, seed=0, dealer=0)
    for _ in range(3):
        game.end_round()  # with no winner, the same seat deals again
        game.time_out()
        game.time_out()
    assert ({step.seat for step in game.moves}, game.is_over) == ({None, 0}, False)


class Allergic(TableRule):
    name = "allergic"

    def drew(self, table, count):
        raise ZeroDivisionError

    def dealt(self, table):
        if table.round > 1:
            raise ZeroDivisionError

    def joined(self, table):
        raise ZeroDivisionError

    def describe(self, lang):
        return "Raises."


@pytest.mark.parametrize("call", [Game.time_out, Game.join, lambda game: game.penalise(1, 1, 5)])
def test_a_plugin_that_raises_changes_nothing(call):
    rules = {"table_rules": {"allergic": True}}
    game = position(variant=load_variant("101-classic", overrides=rules, plugins=[Allergic]))
    before = game.to_json()
    with pytest.raises(ZeroDivisionError):
        call(game)
    assert game.to_json() == before


def test_nor_does_one_that_comes_with_a_larger_tables_deal():
    rules = {"with_players": {"3+": {"table_rules": {"allergic": True}}}}
    game = Game(load_variant("101-classic", overrides=rules, plugins=[Allergic]), 2, seed=1)
    game.join()
    game.end_round()
    before = game.to_json()
    with pytest.raises(ZeroDivisionError):
        game.apply("deal")
    assert game.to_json() == before


@pytest.mark.parametrize(
    "move", [{"kind": "dance"}, {"kind": "join"}, {"kind": "penalise", "seat": 0, "cards": "1"}, 5]
)
def test_a_save_with_a_step_that_cannot_be(move):
    game = position()
    game.end_round()
    save = json.loads(game.to_json())
    save["history"]["moves"] = [move]
    with pytest.raises(SaveError):
        Game.from_json(json.dumps(save))


@pytest.fixture
def late():
    """Seat 0 has missed its call, and makes it just as seat 1 clicks a button of step 1."""
    game = position(["5H 8D", "6H 7H 8S", "9S 9D"], "makao")
    game.apply("play 5H")
    game.apply("call", 0, at=1)
    return game


def test_a_late_call_does_not_cost_the_mover_their_click(late):
    game = Game.from_json(late.to_json(history=False))
    game.apply("play 6H", 1, at=1)
    assert game.current_player == 2


def test_a_double_click_is_still_refused(late):
    assert code_of(late.apply, "call", 0, at=1) == "stale"
    late.apply("draw", 1, at=1)
    assert [code_of(late.apply, "pass", 1, at=step) for step in (1, 2)] == ["stale"] * 2


def test_a_move_on_a_table_that_has_changed_is_still_refused(late):
    assert code_of(late.apply, "catch 0", 1, at=1) == "stale"
    assert code_of(late.apply, "draw", 1, at=0) == "stale"
    late.penalise(2, cards=1)
    assert [code_of(late.apply, "draw", 1, at=step) for step in (1, 2)] == ["stale"] * 2
    late.undo()
    assert [code_of(late.apply, "draw", 1, at=step) for step in (1, 2, 3)] == ["stale"] * 3


def test_a_catch_changes_the_table():
    game = position(["5H 8D", "6H 7H 8S", "9S 9D"], "makao")
    game.apply("play 5H")
    game.apply("catch 0", 2)
    assert code_of(game.apply, "play 6H", 1, at=1) == "stale"


def test_a_late_call_that_lets_its_player_out_changes_the_table():
    game = position(["5H", "6H 7H 8S", "9S 9D"], "makao-full")
    game.apply("play 5H")
    game.apply("call", 0)
    assert code_of(game.apply, "draw", 1, at=1) == "stale"
