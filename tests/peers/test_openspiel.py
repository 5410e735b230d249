import pytest

pytest.importorskip("pyspiel", reason="OpenSpiel comes with the dev extra")

import oracle


def test_both_engines_agree_at_every_decision():
    tally = oracle.run(400)
    assert tally["finished"] > 100
    assert tally["stock ran out"] > 0


@pytest.mark.parametrize(
    "change",
    [{"cards": {"Q": []}}, {"drawing": {"limit": 4}}, {"going_out": {"card_acts": True}}],
    ids=str,
)
def test_the_comparison_notices_another_rule(change):
    with pytest.raises(AssertionError):
        oracle.run(400, change)
