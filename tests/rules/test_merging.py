"""What a file means over its parent, and that a variant written out loads back equal."""

import pickle
from itertools import permutations

import pytest
from pydantic import ValidationError

from stoodno import Game, VariantError, list_variants, load_variant, parse_variant
from stoodno.lab.examples import example_problems


def effects(rules):
    return {str(card): [effect.name for effect in line] for card, line in rules.cards.items()}


def values(rules):
    return {str(card): points for card, points in rules.scoring.values.items()}


def over(parent, text):
    return parse_variant(f"extends: {parent}\n{text}")


@pytest.fixture
def family(tmp_path):
    """Loads the last of some files, each of which extends the one before."""

    def load(*texts):
        for n, text in enumerate(texts):
            (tmp_path / f"{n}.yaml").write_text(f"extends: {n - 1}.yaml\n" * bool(n) + text)
        return load_variant(tmp_path / f"{n}.yaml")

    return load


def test_maps_merge():
    variant = over(
        "101-classic", "match: {limit: 121}\nscoring: {values: {9: 0}}\nplayers: {max: 6}"
    )
    assert (variant.match.limit, variant.match.reset_at) == (121, 100)
    assert (variant.players.min, variant.players.max) == (2, 6)
    assert [values(variant)[card] for card in ("9H", "8H", "AH")] == [0, 8, 11]


def test_a_score_rules_parameters_merge():
    run = over("101-classic", "scoring: {win_run: {wins: 2}}").scoring.rules[-1]
    assert (run.name, run.wins, run.points) == ("win_run", 2, -20)


def test_lists_replace():
    variant = over("makao-full", "opening: {reject: [KS]}")
    assert set(map(str, variant.opening.reject)) == {"KS"}


def test_null_switches_off_or_removes():
    variant = over(
        "101-classic", "match: {reset_at: null}\nscoring: {win_run: ~}\ncards: {Q: null}"
    )
    assert variant.match.reset_at is None
    assert [rule.name for rule in variant.scoring.rules] == ["holding_only", "finish_on"]
    assert {card[0] for card in effects(variant)} == {"A", "6"}
    assert over("makao", "calls: null").calls.last_card is None
    assert effects(over("makao", "cards: null")) == {}
    assert values(over("101-seven-nine-king", "scoring: {values: {9: null}}"))["9H"] == 9


def test_null_uncovers_a_wider_line_but_an_empty_line_does_not():
    assert effects(over("101-house", "cards: {7S: null}"))["7S"] == ["draw", "skip"]
    assert "7S" not in effects(over("101-house", "cards: {7S: []}"))
    lines = ["7S: null", "7: reverse"]
    assert len({over("101-house", f"cards: {{{a}, {b}}}") for a, b in permutations(lines)}) == 1


def test_a_cards_line_is_replaced_whole():
    assert effects(over("101-classic", "cards: {6: [draw: 1]}"))["6H"] == ["draw"]


def test_the_most_specific_selector_wins_in_any_order():
    for lines in permutations(["KH: skip", "red K: wild", "K: reverse", "hearts, spades: open"]):
        found = effects(parse_variant("cards:\n  " + "\n  ".join(lines)))
        assert [found[card][0] for card in ("KH", "KD", "KS", "7H")] == [
            *("skip", "wild", "reverse", "open")
        ]


def test_a_childs_line_replaces_every_line_that_it_covers(family):
    parent = "cards: {Q: wild, QS: skip, red K: skip}\nscoring: {values: {any: 1, QS: 40}}"
    child = family(parent, "cards: {Q: [], K: open}\nscoring: {values: {Q: 3}}")
    assert effects(child) == {f"K{suit}": ["open"] for suit in "CDHS"}
    assert values(child)["QS"] == 3


def test_a_childs_narrow_line_leaves_the_rest():
    found = effects(over("101-classic", "cards: {QS: skip}"))
    assert (found["QS"], found["QH"]) == (["skip"], ["wild", "order_suit"])


def test_inherited_lines_follow_a_change_of_deck():
    assert "2H" not in effects(over("makao", "deck: 36"))
    assert values(over("101-classic", "deck: 52"))["2H"] == 2
    assert len(over("makao-full", "deck: 52").deck.counts) == 52


def test_the_written_order_of_effects_does_not_matter():
    line = ["draw: 2", "skip", "order_suit", "reverse"]
    first, *others = (parse_variant(f"cards: {{7: [{', '.join(p)}]}}") for p in permutations(line))
    assert all(other == first for other in others)


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("7: [cover, draw: 2]", "covering and attack"),
        ("7: [cover, skip]", "covering and attack"),
        ("7: [cover, again]", "leave out `again`"),
        ("7: [cancel, skip]", "cancel an attack and make one"),
        ("7: [order_suit, order_rank]", "not both"),
        ("7: [declare, skip]", "no other effect"),
        ("7: [draw: {cards: 1, to: next}, skip: {to: previous}]", "one attack"),
        ("7: [skip, answer: 8], 8: cover", "answers an attack and needs covering"),
    ],
)
def test_an_unclear_combination_is_refused(cards, cause):
    with pytest.raises(VariantError, match=cause):
        parse_variant(f"cards: {{{cards}}}")


def test_neither_name_nor_examples_are_inherited(family):
    parent = "name: theirs\nexamples: [{name: x, hands: [7H, 8H], pile: 6H, expect: {turn: 1}}]"
    assert len(example_problems(family(parent))) == 1
    child = family(parent, "format: 1")
    assert (child.name, child.parent.name, example_problems(child)) == ("1", "theirs", [])


def test_a_path_is_relative_to_the_file_that_names_it(tmp_path):
    (tmp_path / "old").mkdir()
    (tmp_path / "top.json").write_text('{"hand_size": 3}')
    (tmp_path / "old" / "middle.yml").write_text("extends: ../top.json")
    (tmp_path / "ours.yaml").write_text("extends: old\\middle.yml")
    assert load_variant(tmp_path / "ours.yaml").hand_size == 3


def test_a_string_is_a_path_only_by_its_ending(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("makao", "makao.yaml", "ours.txt"):
        (tmp_path / name).write_text("hand_size: 3")
    assert (load_variant("makao").hand_size, load_variant("makao.yaml").hand_size) == (5, 3)
    with pytest.raises(VariantError, match="no built-in variant"):
        load_variant("ours.txt")


def test_uploaded_text_reads_no_file(tmp_path):
    (tmp_path / "secret.yaml").write_text("hand_size: 3")
    with pytest.raises(VariantError, match="only a built-in"):
        parse_variant(f"extends: {tmp_path / 'secret.yaml'}")


def test_overrides_merge_like_a_child_file():
    overrides = {"cards": {4: "skip", "K": []}, "calls": {"last_card": {"late": False}}}
    child = over("makao", "name: makao\ncards: {4: skip, K: []}\ncalls: {last_card: {late: no}}")
    assert load_variant("makao", overrides=overrides) == child != load_variant("makao")
    assert load_variant(load_variant("makao"), overrides=overrides) == child


def test_a_problem_in_overrides_says_so():
    with pytest.raises(VariantError, match=r"^<overrides>: `hand_size` takes a whole number"):
        load_variant("makao", overrides={"hand_size": True})
    with pytest.raises(VariantError, match="cannot change `extends`"):
        load_variant("makao", overrides={"extends": "prsi"})


def test_a_variant_cannot_be_changed():
    with pytest.raises(ValidationError):
        load_variant("makao").hand_size = 3
    with pytest.raises(TypeError):
        load_variant("makao").cards["7"] = ()


def hand_sizes(variant):
    return [variant.for_players(count).hand_size for count in (2, 3, 4)]


def test_the_narrowest_table_size_wins():
    variant = parse_variant("with_players: {3: {hand_size: 7}, 3+: {hand_size: 6, deck: 36}}")
    assert hand_sizes(variant) == [5, 7, 6]
    assert len(variant.for_players(3).deck.counts) == 36


@pytest.mark.parametrize(
    ("child", "sizes"),
    [
        ("cards: {7: skip}", [7, 5, 5]),
        ("hand_size: 6", [6, 6, 6]),
        ("with_players: {3: {hand_size: 4}}", [7, 4, 5]),
        ("with_players: {2: {cards: {7: skip}}}", [7, 5, 5]),
        ("with_players: {2: null}", [5, 5, 5]),
        ("with_players: null", [5, 5, 5]),
    ],
)
def test_table_sizes_are_inherited(child, sizes):
    assert hand_sizes(over("crazy-eights", child)) == sizes


def test_a_childs_rule_holds_at_inherited_table_sizes():
    assert effects(over("crazy-eights", "cards: {7: skip}").for_players(7))["7H"] == ["skip"]


WRITTEN_OUT = [
    *(f"extends: {name}" for name in list_variants()),
    "extends: 101-house\nwith_players: {4+: {deck: 52, cards: {2: [skip, answer: 2-5], 7S: []}}}",
    "extends: makao\nwith_players: {2: {deck: 24, calls: null}}",
    "extends: pesten\nwith_players: {2: {deck: {jokers: 0}}, 3: {deck: {copies: {7: 2, AS: 0}}}}",
    "extends: uno-style\nwith_players: {2: {deck: {copies: null}, scoring: null, match: null}}",
    "extends: 101-classic\nwith_players: {2: {scoring: {win_run: null, finish_on: {to: others}}}}",
    "deck: {copies: {7H: 0}}\ncards: {7: skip, hearts: wild}\n"
    "with_players: {2: {deck: 52, cards: {hearts: []}}}",
    "name: 'NuLL'\ncalls: {last_card: {word: 'no'}}",
    "deck: {ranks: ['null', 'no', '007', ß, plain, 1], suits: [x, 'off', жёлтый, red]}\n"
    "cards: {'null': [skip, answer: ['no']], '007': wild, 'off': open}",
]


@pytest.mark.parametrize("text", WRITTEN_OUT)
def test_a_variant_written_out_loads_back_equal(text):
    variant = parse_variant(text)
    written = variant.to_yaml()
    assert "extends" not in written
    assert parse_variant(written) == variant == pickle.loads(pickle.dumps(variant))


@pytest.mark.parametrize("name", list_variants())
def test_examples_are_written_out_too(name):
    written = load_variant(name).to_yaml()
    assert "examples:" in written
    assert parse_variant(written).to_yaml() == written


def test_a_long_line_on_many_cards_is_written_once():
    odd = [f"{rank}{suit}" for rank in range(1, 100) for suit in "CDH"]
    deck = {"ranks": list(range(1, 101))}
    variant = load_variant({"deck": deck, "cards": {", ".join(odd): ["skip", {"answer": odd}]}})
    assert parse_variant(variant.to_yaml()) == variant
    assert (
        Game.from_json(Game(variant, 2, seed=1).to_json()).hands == Game(variant, 2, seed=1).hands
    )
