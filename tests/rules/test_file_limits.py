"""Each limit of a variant file, at it and just past it."""

import json
from typing import Annotated

import pytest
from pydantic import AfterValidator

from stoodno import (
    Card,
    Effect,
    Game,
    StoodnoError,
    VariantError,
    describe,
    load_variant,
    make_bot,
    parse_variant,
)
from support import large_variants


def refusal(source, load=parse_variant):
    with pytest.raises(VariantError) as caught:
        load(source)
    (problem,) = caught.value.problems
    return problem.message


def test_256_kilobytes(tmp_path):
    full = "hand_size: 3 #".ljust(256 * 1024, "x")
    path = tmp_path / "full.yaml"
    path.write_text(full)
    assert load_variant(path).hand_size == parse_variant(full).hand_size == 3
    path.write_text(full + "x")
    assert "256 KB" in refusal(path, load_variant)
    assert "256 KB" in refusal(full + "x")
    assert "256 KB" in refusal("#" + "я" * 128 * 1024)


def nested(levels):
    return [nested(levels - 1)] if levels > 1 else []


def test_32_levels_of_nesting():
    # Nothing valid nests so deep, so at the limit the complaint is an ordinary one.
    for load, form in ((parse_variant, str), (load_variant, dict)):
        assert "takes text" in refusal(form({"name": nested(31)}), load)
        assert "32 levels" in refusal(form({"name": nested(32)}), load)


def test_nesting_through_an_alias_or_a_loop():
    assert "32 levels" in refusal(f"a: &a {nested(20)}\nb: {'[' * 20}*a{']' * 20}")
    loop = {}
    loop["cards"] = loop
    assert "32 levels" in refusal(loop, load_variant)


def test_20_000_nodes():
    for load, form in ((parse_variant, str), (load_variant, dict)):
        # The map, its key and the list are three.
        assert len(load(form({"lay_together": [7] * 19_997})).lay_together.cards) == 4
        assert "20,000" in refusal(form({"lay_together": [7] * 19_998}), load)


@pytest.mark.parametrize("form", ["[{}]", "{{<<: [{}]}}"])
def test_an_alias_bomb_or_a_merge_bomb(form):
    assert "20,000" in refusal(large_variants.bomb(form))


def test_a_bomb_of_long_text():
    assert "20,000" in refusal(f"name: &a {'7,' * 50_000}\nlay_together: [{'*a,' * 1000}]")


@pytest.mark.parametrize("root", ["file", "built-in"])
def test_16_levels_of_extends(tmp_path, root):
    (tmp_path / "0.yaml").write_text("hand_size: 5")
    for n in range(1, 18):
        parent = "101-house" if (n, root) == (1, "built-in") else f"{n - 1}.yaml"
        (tmp_path / f"{n}.yaml").write_text(f"extends: {parent}")
    assert load_variant(tmp_path / "16.yaml").name == "16"
    assert "16 levels" in refusal(tmp_path / "17.yaml", load_variant)
    assert "16 levels" in refusal({"extends": tmp_path / "16.yaml"}, load_variant)


@pytest.mark.parametrize(
    "deck",
    [
        {"ranks": list(range(250))},
        {"ranks": ["A", "K"], "packs": 100, "copies": {"AS": 3}},
        {"jokers": 948},
    ],
)
def test_1000_cards(deck):
    assert sum(load_variant({"deck": deck}).deck.counts.values()) == 1000
    more = deck | {"jokers": deck.get("jokers", 0) + 1}
    assert "the limit is 1,000" in refusal({"deck": more}, load_variant)


def test_a_huge_deck_is_refused_before_it_is_made():
    deck = {"ranks": list(range(5000)), "suits": [f"s{n}" for n in range(5000)]}
    assert "25,000,000 cards" in refusal({"deck": deck}, load_variant)


def test_16_players():
    assert parse_variant("players: 2-16\nhand_size: 3").players.max == 16
    assert "limit of 16" in refusal("players: 2-17\nhand_size: 3")


def test_a_flood_of_problems_is_cut_short():
    with pytest.raises(VariantError) as caught:
        parse_variant("".join(f"key{n}: 1\n" for n in range(5000)))
    assert len(caught.value.problems) == 100


@pytest.mark.slow
@pytest.mark.parametrize("title", large_variants.ACCEPTED)
def test_a_large_file_within_the_limits_loads_and_exports(title):
    variant = parse_variant(large_variants.ACCEPTED[title])
    assert parse_variant(variant.to_yaml()) == variant


def test_long_runs_of_ranks_are_exported_and_explained_as_runs():
    variant = parse_variant(large_variants.answered_by_runs(20))
    assert "answer: [20-1000]" in variant.to_yaml()
    assert parse_variant(variant.to_yaml()) == variant
    assert "a 20–1000" in describe(variant)


def test_numbers_that_are_not_in_the_deck_s_order_make_no_run():
    ranks = [*range(1, 8), 30, *range(8, 20)]
    variant = load_variant({"deck": {"ranks": ranks}, "lay_together": list(range(1, 20))})
    assert parse_variant(variant.to_yaml()) == variant


def test_conditions_are_counted_by_their_pairs():
    def line(count):
        return f"cards: {{7: [{large_variants.conditions(count)}]}}"

    assert len(parse_variant(line(20)).cards[Card("7H")]) == 20
    assert "1,000,000 steps" in refusal(line(150))


def test_lines_are_counted_at_each_size_of_table_but_a_save_may_hold_more():
    lines = {rank: [{"draw": rank}, "skip", "reverse", "wild"] for rank in range(1, 201)}
    rules = {"players": "2-16", "deck": {"ranks": list(lines), "suits": "S"}, "cards": lines}
    sizes = {"with_players": {count: {"hand_size": 1 + count // 2} for count in range(2, 17)}}
    assert "1,000,000 steps" in refusal(rules | sizes, load_variant)
    save = json.loads(Game(load_variant(rules), 2).to_json())
    save["variant"] |= sizes
    assert Game.from_json(json.dumps(save)).variant.for_players(16).hand_size == 9


def test_files_that_together_could_not_be_exported():
    many = {"match": {"hand_size_by_round": [1] * 11_000}}
    parent = load_variant(many)
    with pytest.raises(VariantError, match=r"as one file.*20,000") as caught:
        load_variant(
            parent, overrides={"with_players": {2: {"match": {"hand_size_by_round": [2] * 9000}}}}
        )
    assert caught.value.problems[0].code == "too_large"


def test_a_plugin_that_cannot_be_written_down_still_loads():
    class Marked(Effect):
        name = "marked"
        mark: Annotated[object, AfterValidator(lambda text: object())]

        def describe(self, lang):
            return "Marked."

    variant = parse_variant("cards: {7: [marked: {mark: x}]}", plugins=[Marked])
    assert variant.cards[Card("7H")][0].name == "marked"


@pytest.mark.parametrize(
    "use",
    [
        lambda huge: Game("makao", 2, seed=huge),
        lambda huge: Game("makao", huge),
        lambda huge: Game("makao", 2).view(huge),
        lambda huge: Game("makao", 2).apply("draw", at=huge),
        lambda huge: make_bot("search", playouts=huge),
        lambda huge: load_variant({"hand_size": huge}),
        lambda huge: load_variant({"cards": {huge: "skip"}}),
    ],
)
@pytest.mark.parametrize("sign", [1, -1])
def test_a_number_too_long_to_print_gets_one_of_our_errors(use, sign):
    with pytest.raises(StoodnoError):
        use(sign * 10**5000)
