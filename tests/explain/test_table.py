"""`describe` for a view, for a player who is spoken to, and for single things."""

import pytest

from stoodno import Action, Game, SetupError, describe, events, load_variant


@pytest.fixture
def game():
    hands = ["QH 7C", "6S JD 8D", "10C"]
    game = Game.from_position("101-classic", hands=hands, pile="9H", scores=[5, 0, 21])
    game.apply("play QH")
    game.apply("choose D")
    return game


def test_a_view_is_the_table_told_to_its_seat(game):
    assert describe(game.view(1), "en", ["Ann", "Bob", "Eve"]).split("\n") == [
        "Top card: Q♥ · ordered: diamonds ♦ · stock: 29",
        "Eve: 1 card, 21 points → Ann: 1 card, 5 points · you have 0 points",
        "Your hand: 8♦, J♦, 6♠",
        "It is your turn.",
    ]


def test_a_spectator_is_told_of_every_seat_and_of_no_hand(game):
    *_, seats, waiting = describe(game.view(None)).split("\n")
    assert (seats.count("Seat"), waiting) == (3, "Seat 1 is to move.")


def test_the_last_view_says_who_has_won():
    game = Game.from_position("makao", hands=["5H", "7C"], pile="9H")
    game.apply("play 5H")
    assert describe(game.view(0), "pl").endswith("Koniec gry. Wygrywasz.")


def test_names_stay_text_in_markdown(game):
    text = describe(game.view(1), "en", ["*A*", "B", "x\n# y"], markdown=True)
    assert (text.count("\n"), r"\*A\*" in text) == (3, True)


@pytest.mark.parametrize(
    ("lang", "you", "text"),
    [
        ("en", 0, "You attack Bob"),
        ("en", 1, "Ann attacks you"),
        ("en", 2, "Ann attacks Bob"),
        ("ru", 0, "Вы атакуете, под ударом Bob"),
        ("ru", 1, "Ann атакует, под ударом вы"),
        ("pl", 0, "Atakujesz, celem jest Bob"),
        ("pl", 1, "Ann atakuje, celem jesteś ty"),
    ],
)
def test_a_player_is_spoken_to(lang, you, text):
    assert describe(events.Attacked(0, 1, 2, 0), lang, ["Ann", "Bob"], you=you).startswith(text)


def test_suits_ranks_cards_and_seats_by_themselves():
    assert [describe(thing, "ru") for thing in ("H", "QS", "joker")] == ["червы ♥", "Д♠", "джокер"]
    assert [describe(seat, "en", ["Ann", "Bob"], you=0) for seat in (0, 1)] == ["you", "Bob"]
    assert describe("7-red", variant=load_variant("uno-style")) == "red 7"


def test_with_a_view_an_action_is_named_for_what_it_means_now():
    variant = load_variant("uno-style", overrides={"use": "seven_zero"})
    game = Game.from_position(variant, hands=["7-red 1-red", "2-red", "3-red"], pile="9-red")
    assert describe(Action("call"), view=game.view(0)) == "Call “Uno”, then play"
    game.apply("play 7-red")
    choice = Action("choose", option="2")
    assert describe(choice, "en", ["Ann", "Bob", "Eve"], view=game.view(0)) == "Choose Eve"


@pytest.mark.parametrize("options", [{"you": "Ann"}, {"view": 0}])
def test_a_bad_argument(options):
    with pytest.raises(SetupError):
        describe(events.Passed(0), **options)


def test_at_the_end_it_lists_everybody_by_their_standings():
    game = Game.from_position(
        "101-classic", hands=["AS", "7H", "KS"], pile="9H", scores=[95, 0, 99], turn=1
    )
    game.apply("play 7H")
    assert describe(game.view(None)).splitlines()[0] == (
        "Seat 1: 0 cards, 0 points; Seat 2: 1 card, 103 points; Seat 0: 1 card, 106 points"
    )
