"""A short form of the net."""

import pytest

from release import checkout, net


@pytest.mark.slow
@pytest.mark.skipif(not checkout.is_in_history(), reason="the clone lacks the release's commit")
def test_every_released_game_plays_as_before():
    tally = net.run(60, 1, 80, 0)
    assert tally["games"] == 2 * 18 + 60
    assert tally["saves and pickles"] > 100


@pytest.mark.parametrize(
    ("new", "found"),
    [
        ({"legal": [["draw"]], "turn": 1, "later": 0}, None),
        ({"legal": [["draw", "pass"]], "turn": 1}, "/legal/0: was ['draw'], is ['draw', 'pass']"),
        ({"legal": [["draw"], []], "turn": 1}, "/legal/1: was None, is []"),
        ({"legal": [["draw"]]}, "/turn: was 1, is <missing>"),
    ],
)
def test_only_a_new_key_is_no_difference(new, found):
    assert net.difference({"legal": [["draw"]], "turn": 1}, new) == found
