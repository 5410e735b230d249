"""How two tables' rules differ."""

from itertools import pairwise

import pytest

import stoodno
from stoodno import SetupError, describe, load_variant, parse_variant
from stoodno.text import LANGUAGES


def table(name, text=""):
    return parse_variant(f"name: {name}\nextends: 101-classic\n{text}")


def test_each_difference_has_both_sides_and_nothing_else_is_said():
    ours = table("ours", "use: aces_pass_on\nhand_size: 4")
    text = describe(ours, against=table("theirs", "cards: {9: skip}"))
    assert "- ours: An ace passes the lost turn on (aces_pass_on)\n" in text
    assert "- ours: Each player is dealt 4 cards" in text
    assert "\n  theirs: Each player is dealt 5 cards" in text
    assert "- Nines:\n  ours: No special effect.\n  theirs: The next player loses the turn." in text
    assert "Queens" not in text
    assert "101 points" not in text


def test_a_card_that_one_table_lacks():
    assert "ours: Not in the deck." in describe(table("ours"), against=table("b", "use: jokers"))


def test_a_size_of_table_is_named_where_it_differs_otherwise():
    ours = table("ours", "hand_size: 4\nwith_players: {2: {hand_size: 5}, 4-5: {hand_size: 3}}")
    text = describe(ours, against=table("theirs"))
    assert "With 2 players\n- Both: Each player is dealt 5 cards" in text
    assert "With 4–5 players\n- ours: Each player is dealt 3 cards" in text
    assert "With 3 players" not in text


def test_tables_of_one_name_are_told_apart():
    ticked = load_variant("makao", overrides={"use": "runs"})
    assert describe(ticked, against=load_variant("makao")).startswith(
        "makao (table 1) and makao (table 2)"
    )


def test_names_stay_text():
    text = describe(table('"*a*"', "hand_size: 4"), against=table("b"), markdown=True)
    assert "- **\\*a\\***: Each" in text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_any_two_games_differ_and_none_from_itself(lang):
    games = [load_variant(name) for name in stoodno.list_variants()]
    for one, other in pairwise(games):
        assert "\n- " in describe(one, lang, against=other)
        assert "\n- " not in describe(one, lang, against=one)


def test_changes_name_the_rules_in_use():
    text = describe(table("ours", "use: [play_to_121, jokers]"), "ru", changes=True)
    assert "- Партия до 121, очки не сгорают (play_to_121)\n" in text
    assert "(jokers)" in text


def test_only_variants_are_compared():
    for options in ({"against": "makao"}, {"against": table("b"), "changes": True}):
        with pytest.raises(SetupError):
            describe(table("a"), **options)
