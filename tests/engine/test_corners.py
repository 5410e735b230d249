"""Places where two options, or a plugin and a save, meet."""

import copy
import json

import pytest

import stoodno
from stoodno import Action, Card, CardValues, Effect, Game, ScoreRule, SetupError, load_variant


def position(parent, overrides, plugins=(), **cards):
    variant = load_variant(parent, overrides=overrides, plugins=plugins)
    return Game.from_position(variant, seed=0, **cards)


def fine(default, times=1):
    class Fine(Effect):
        name = "fine"
        points: int = default

        def act(self, table):
            table.add_points(table.next, self.points * times)

        def describe(self, lang):
            return "A fine."

    return Fine


def fined_game():
    lines = {"cards": {7: [{"fine": {"points": 10}}]}}
    return position("101-classic", lines, [fine(10)], hands=["7H 8C", "8S JD"], pile="9H")


def test_a_save_keeps_a_parameter_that_was_the_plugins_default():
    game = Game.from_json(fined_game().to_json(), plugins=[fine(99)])
    game.apply("play 7H")
    assert game.view(0).penalties == (0, 10)


def test_new_moves_can_be_undone_although_the_saved_ones_replay_differently():
    game = fined_game()
    game.apply("play 7H")
    game = Game.from_json(game.to_json(), plugins=[fine(10, times=2)])
    game.apply("draw")
    game.undo()
    assert game.view(1).hand_sizes == (1, 2)


def test_a_saved_event_may_lack_the_fields_that_have_defaults():
    game = Game("makao", 2, seed=1)
    save = json.loads(game.to_json())
    del save["history"]["events"][-1][3:]
    assert Game.from_json(json.dumps(save)).events(0) == game.events(0)


def test_bots_put_only_possible_counts_to_a_score_rule():
    class Picky(ScoreRule):
        name = "picky"

        def score(self, count):
            if count.winner is not None:
                assert count.last_play
                assert all(count.hand(seat) for seat in count.seats if seat != count.winner)

        def describe(self, lang):
            return "Nothing."

    game = position(
        "101-classic", {"scoring": {"picky": True}}, [Picky], hands=["7H 8C", "8S", "JD"], pile="9H"
    )
    assert str(stoodno.make_bot("heuristic").choose(game.view(0))) == "play 7H"


def test_a_missed_call_is_made_up_before_the_round_is_stopped():
    stop = {"calls": {"stop": {"word": "Stop", "in_a_row": 2}}}
    game = position("makao", stop, hands=["8C 5D", "9S 10S"], pile="8H")
    game.apply("play 8C")
    game.apply("call")
    assert (game.view(1).exposed, game.round_over) == (None, False)
    game.apply("call")
    assert game.round_over


def test_a_last_card_that_does_not_let_its_player_out_still_acts():
    rules = {"going_out": {"card_acts": False, "not_on": [2], "draw": 1}}
    game = position("makao", rules, hands=["2H 5D 6D", "2C"], pile="8H")
    game.apply("play 2H")
    game.apply("play 2C")
    assert (game.view(0).waiting.reason, game.view(0).waiting.cards) == ("answer", 4)


def test_a_last_card_without_effect_carries_no_penalty():
    line = [{"penalty": {"points": 50, "when": "last_card"}}]
    rules = {"going_out": {"card_acts": False}, "cards": {7: line}}
    game = position("101-classic", rules, hands=["7H", "8S"], pile="9H")
    game.apply("play 7H")
    assert game.scores == (0, 8)


def test_a_time_out_stops_drawing_at_a_card_that_fits():
    game = position("crazy-eights", {}, hands=["2C 3C", "9D"], pile="5H", stock="KS 4H 6H")
    while game.current_player == 0:
        game.apply(game.default_action())
    assert (str(game.pile[-1]), len(game.hands[0])) == ("4H", 3)


def test_a_stale_resignation_is_refused():
    game = Game("makao", 3, seed=1)
    game.apply("draw")
    with pytest.raises(stoodno.IllegalActionError) as refused:
        game.resign(0, at=0)
    assert (refused.value.code, game.active) == ("stale", (0, 1, 2))


def test_a_view_shows_a_call_and_the_attack_of_an_unfinished_set():
    game = position("makao-full", {}, hands=["2H 2C", "9S 10S"], pile="8H")
    game.apply("call")
    assert game.view(1).waiting.called
    game.apply("play 2H")
    assert (game.view(1).waiting.cards, game.view(1).waiting.called) == (2, False)


def test_an_effect_learns_who_chose_and_a_view_shows_what_is_demanded():
    class Pledge(Effect):
        name = "pledge"

        def act(self, table):
            table.ask(["H"], seat=table.next)

        def chosen(self, table, option):
            table.bind(table.chooser, [Card("A", option)])

        def describe(self, lang):
            return "A pledge."

    lines = {"cards": {7: "pledge"}}
    game = position("101-classic", lines, [Pledge], hands=["7H 8C", "8S"], pile="9H")
    game.apply("play 7H")
    game.apply("choose H")
    assert game.view(0).waiting.to_dict()["demanded"] == ["AH"]


def test_a_plugin_can_describe_card_values():
    class Tax(ScoreRule):
        name = "tax"
        values: CardValues

        def score(self, count):
            pass

        def describe(self, lang):
            return lang.pick(en="Tax on {values}.", values=self.values)

    taxed = {"scoring": {"tax": {"values": {"K": 7}}}}
    assert "Tax on kings 7." in stoodno.describe(
        load_variant("101-classic", overrides=taxed, plugins=[Tax])
    )


@pytest.mark.parametrize(
    "make",
    [
        lambda: Action("play 7H"),
        lambda: Action("play", "7H"),
        lambda: Action("catch", seat=1.0),
        lambda: Action("draw", Card("7", "H")),
        lambda: Card(7, "H"),
    ],
)
def test_a_malformed_value_is_never_made(make):
    with pytest.raises((TypeError, ValueError)):
        make()


def test_only_the_loader_makes_variants():
    house = load_variant("101-house")
    assert copy.deepcopy(house).parent.name == "101-seven-nine-king"
    with pytest.raises(SetupError, match="overrides"):
        house.model_copy(update={"hand_size": 30})
    with pytest.raises(SetupError, match="load_variant"):
        Game(stoodno.Variant(name="x", hand_size=40), 3)


def test_a_listed_answer_that_does_not_fit_is_told_so():
    game = position("makao", {}, hands=["2H 5D 6D", "KS 9C"], pile="8H")
    game.apply("play 2H")
    assert [game.why_not(f"play {card}").code for card in ("KS", "9C")] == [
        "answer_must_fit",
        "not_an_answer",
    ]


def test_a_seat_that_leaves_between_two_questions_does_not_freeze_the_table():
    class Gift(Effect):
        name = "gift"

        def act(self, table):
            table.ask(table.others)

        def chosen(self, table, option):
            if isinstance(option, int):
                table.remember(option, public=True)
                table.ask(table.hand(table.seat))
            else:
                table.give(option, table.seat, table.recall())

        def describe(self, lang):
            return "A gift."

    lines = {"cards": {7: "gift"}}
    game = position("101-classic", lines, [Gift], hands=["7H 8C 9C", "8S", "JD"], pile="9H")
    game.apply("play 7H")
    game.apply("choose 2")
    game.resign(2)
    game.apply("choose 8C")
    assert (game.current_player, game.view(0).hand_sizes) == (1, (2, 1, 0))


def test_the_asked_seats_own_late_call_leaves_the_question_of_a_catch_open():
    calls = {"last_card": {"lasts": "lap"}, "going_out": {"word": "Out"}}
    variant = load_variant("makao", overrides={"calls": calls})
    game = Game.from_position(variant, hands=["5H 8D", "6H"], pile="9H")
    for move in ("play 5H", "play 6H", "call"):
        game.apply(move)
    assert [str(action) for action in game.legal_actions()] == ["pass", "catch 1"]
