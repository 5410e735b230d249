"""Other people's effects and score rules, as a variant file meets them."""

from enum import Enum
from typing import Literal

import pytest
from pydantic import BaseModel, ConfigDict, Field, create_model, field_validator

import stoodno
from stoodno import (
    Card,
    Cards,
    CardValues,
    Effect,
    Game,
    ScoreRule,
    VariantError,
    load_variant,
    parse_variant,
)


class Quiet(Effect):
    name = "quiet"
    main = "value"

    def describe(self, lang):
        return "Nothing happens."


class Mood(Enum):
    KIND = "kind"


class Range(BaseModel):
    model_config = ConfigDict(frozen=True)
    low: int
    high: int = 9


def loaded(annotation, text, default=...):
    plugin = create_model("Typed", __base__=Quiet, value=(annotation, default))
    return parse_variant(f"cards:\n  7: [quiet: {text}]", plugins=[plugin]), plugin


def parameter(variant):
    return variant.cards[Card("7", "H")][0].value


@pytest.mark.parametrize(
    ("annotation", "text", "value"),
    [
        (int, "−3", -3),
        (float, "0.5", 0.5),
        (bool, "yes", True),
        (bool, "{value: no}", False),
        (str, "007", "007"),
        (str, "{value: 'no'}", "no"),
        (int | None, "{value: null}", None),
        (Literal["to_me", "away"], "To me", "to_me"),
        (Mood, "kind", Mood.KIND),
        (Card, "король пик", Card("K", "S")),
        (Cards, "red K", {Card("K", "D"), Card("K", "H")}),
        (CardValues, "{value: {QS: 4}}", {Card("Q", "S"): 4}),
        (tuple[int, ...], "3", (3,)),
        (tuple[int, str], "[3, x]", (3, "x")),
        (list[int], "[1, 2]", [1, 2]),
        (list[Card], "KS", [Card("K", "S")]),
        (set[str], "[a, b]", {"a", "b"}),
        (dict[str, list[int]], "{value: {a: [1]}}", {"a": [1]}),
        (Range, "{value: {low: 2}}", Range(low=2)),
        (list[Range], "[{low: 2}]", [Range(low=2)]),
    ],
)
def test_a_parameter_may_have_any_type(annotation, text, value):
    variant, plugin = loaded(annotation, text)
    assert parameter(variant) == value
    assert parse_variant(variant.to_yaml(), plugins=[plugin]) == variant
    game = Game(variant, 2, seed=1)
    assert Game.from_json(game.to_json(), plugins=[plugin]).hands == game.hands


def test_yes_sets_a_main_switch_that_is_off_by_default():
    assert parameter(loaded(bool, "yes", default=False)[0]) is True


def test_a_list_parameter_cannot_be_changed():
    with pytest.raises(TypeError):
        parameter(loaded(list[int], "[1]")[0]).append(2)


@pytest.mark.parametrize(
    ("annotation", "default", "text", "message"),
    [
        (float, ..., "much", "`value` must be a number"),
        (int, Field(gt=0), "0", "`value` must be greater than 0"),
        (Mood, ..., "cruel", "`value` must be `kind`"),
        (Card, ..., "kings", "`quiet` takes one card of the deck, such as `KS`, not `kings`"),
    ],
)
def test_a_bad_parameter_is_explained_in_plain_words(annotation, default, text, message):
    with pytest.raises(VariantError) as caught:
        loaded(annotation, text, default)
    assert str(caught.value) == f"<text>:2:14: {message}"


def test_a_plugins_own_check_is_shown():
    class Even(Quiet):
        value: int

        @field_validator("value")
        @classmethod
        def is_even(cls, value):
            raise ValueError("give an even number")

    with pytest.raises(VariantError, match=r":1:20: `value`: give an even number$"):
        parse_variant("cards: {7: [quiet: 3]}", plugins=[Even])


def test_a_passed_plugin_wins_over_a_built_in_and_leaves_no_trace():
    class OurSkip(Quiet):
        name, main = "skip", None

    def ace(variant):
        return variant.cards[Card("A", "S")][0]

    assert type(ace(load_variant("101-classic", plugins=[OurSkip]))) is OurSkip
    assert type(ace(parse_variant("extends: 101-house", plugins=[OurSkip]))) is OurSkip
    assert type(ace(load_variant(load_variant("101-house"), plugins=[OurSkip]))) is OurSkip
    assert type(ace(load_variant("101-classic"))) is not OurSkip


def test_a_score_rule_takes_its_place_by_stage_and_is_no_effect():
    class Tax(ScoreRule):
        name, stage = "tax", 15

        def score(self, count): ...

        def describe(self, lang):
            return "Nothing."

    variant = parse_variant("extends: 101-classic\nscoring: {tax: yes}", plugins=[Tax])
    assert [rule.name for rule in variant.scoring.rules][:3] == ["holding_only", "tax", "finish_on"]
    with pytest.raises(VariantError, match="`tax` is not an effect"):
        parse_variant("cards: {7: tax}", plugins=[Tax])
    with pytest.raises(VariantError, match="no setting `tax`"):
        parse_variant("extends: 101-classic\nscoring: {tax: yes}")


@pytest.mark.parametrize(("written", "value"), [("yes", True), ("no", False), ("null", None)])
def test_a_switch_that_may_be_left_open_has_three_values(written, value):
    class Coin(stoodno.Effect):
        name = "coin"
        heads: bool | None = True

        def describe(self, lang):
            return "A coin."

    variant = stoodno.parse_variant(f"cards: {{7: [coin: {{heads: {written}}}]}}", plugins=[Coin])
    assert variant.cards[stoodno.Card("7H")][0].heads is value
