"""The crib: what each special card does and what cards count, on one screen."""

import textwrap

import pytest

from stoodno import SetupError, describe, list_variants, load_variant
from stoodno.cli import main
from stoodno.explain.crib import _DETAILS
from stoodno.text import LANGUAGES
from stoodno.text.catalogue import catalogue


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("name", list_variants())
def test_it_fits_a_screen_of_100_by_24(name, code):
    lines = describe(load_variant(name), code, crib=True).split("\n")
    assert sum(len(textwrap.wrap(line, 100)) or 1 for line in lines) <= 24


def test_it_has_the_cards_and_the_points_and_no_corners(capsys):
    assert main(["explain", "101-classic", "--crib"]) == 0
    text = capsys.readouterr().out
    assert "- Sixes: The next player draws 2 cards and loses the turn.\n" in text
    assert "- Queens: Goes on any card. You order a suit.\n" in text
    assert "jacks 2; queens 3; kings 4; aces 11" in text
    assert "stock" not in text


def test_a_size_of_table_says_what_differs():
    two = {"with_players": {2: {"cards": {"A": [], "9": "again"}, "hand_size": 7}}}
    text = describe(load_variant("101-classic", overrides=two), crib=True)
    assert text.endswith("- With 2 players: Nines: You take another turn. Aces: No special effect.")


def test_what_it_shortens_or_drops_exists():
    messages = catalogue("en").messages
    brief = {key.removeprefix("brief.") for key in messages if key.startswith("brief.")}
    assert {*brief, *_DETAILS.split()} <= messages.keys()


def test_it_is_one_form_among_three():
    with pytest.raises(SetupError, match="only one of"):
        describe(load_variant("makao"), crib=True, changes=True)


def test_it_says_which_cards_are_laid_together():
    assert "laid together" in describe(load_variant({"lay_together": "K"}), crib=True)
