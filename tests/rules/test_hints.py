"""A word that the loader does not know is answered with the one to type."""

import pytest

from stoodno import VariantError, parse_variant


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("cards: {7: [take: 2]}", "did you mean `draw`"),
        ("cards: {7: pick up 2}", "did you mean `draw`"),
        ("cards: {J: change suit}", "did you mean `order_suit`"),
        ("cards: {8: miss}", "did you mean `skip`"),
        ("deal: 4", "did you mean `hand_size`"),
        ("scoring: {finish_on: {J: -20}}", "write `finish_on: {values: {J: -20}}`"),
        ("scoring: {multiply: {QS: 2}}", "write `multiply: {finish_on: {QS: 2}}`"),
        ("cards: {8: beggar}", "`--plugin` on the command line, or `plugins=`"),
    ],
)
def test_the_hint(line, hint):
    with pytest.raises(VariantError) as caught:
        parse_variant(f"extends: 101-classic\n{line}")
    [problem] = caught.value.problems
    assert hint in problem.message
