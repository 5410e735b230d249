"""`house_rules` and `use`. A variant with rules ticked is held to the same one written out."""

import json
import pickle

import pytest

import stoodno
from stoodno import Game, ScoreRule, VariantError, describe, load_variant, parse_variant

CLASSIC = "extends: 101-classic\n"
SIXES = "cards: {6: [draw: 2, skip, answer: 6]}\n"


def classic(text):
    return parse_variant(CLASSIC + text)


def child(parent, **overrides):
    return load_variant(parent, overrides=overrides)


def in_use(variant):
    return [rule.name for rule in variant.house_rules if rule.in_use]


def only_problem(text):
    with pytest.raises(VariantError) as caught:
        classic(text)
    (problem,) = caught.value.problems
    return problem


def pair(one, other, use="[a, b]"):
    return f"house_rules:\n  a: {{{one}}}\n  b: {{{other}}}\nuse: {use}\n"


@pytest.mark.parametrize(
    "use", ["[sixes_add_up]", "Sixes add-up", "sixes_add_up, sixes_add_up", "\n  -sixes_add_up"]
)
def test_a_rule_is_ticked_in_any_spelling(use):
    assert classic(f"use: {use}") == classic(SIXES)


def test_a_rule_has_its_name_title_and_conflicts():
    text = "house_rules:\n  Big hands: {hand_size: 7}\n  small: {title: {pl: Małe}, hand_size: 3}\n"
    big, small = parse_variant(text + "use: small").house_rules
    assert (big.name, big.in_use, big.conflicts) == ("big_hands", False, ("small",))
    assert (small.in_use, small.conflicts) == (True, ("big_hands",))
    assert [describe(big, "ru"), describe(small, "en")] == ["Big hands", "Małe"]


def test_a_title_stays_text():
    variant = parse_variant('house_rules: {a: {title: "*[x]\\e", hand_size: 3}}\nuse: a')
    assert describe(variant.house_rules[0], markdown=True) == r"\*\[x\]"
    assert r"\*\[x\]" in describe(variant, markdown=True, changes=True)


def test_use_is_inherited_and_a_childs_list_replaces_it():
    parent = classic("use: [sixes_add_up, jokers]\nhand_size: 4\nscoring: {values: {joker: 25}}")
    assert in_use(child(parent, hand_size=3)) == ["jokers", "sixes_add_up"]
    assert child(parent, use=["sixes_add_up"]) == classic(SIXES + "hand_size: 4")
    assert child(parent, use=[]) == child(parent, use=None) == classic("hand_size: 4")


def test_a_child_withdraws_or_rewrites_a_rule():
    parent = classic("use: [sixes_add_up, play_to_61]")
    changed = child(parent, house_rules={"sixes_add_up": None, "play_to_61": {"hand_size": 3}})
    assert changed == classic("hand_size: 3")
    assert "sixes_add_up" not in [rule.name for rule in changed.house_rules]
    assert child(parent, house_rules=None).house_rules == ()


def test_a_file_has_the_last_word_on_the_rules_that_it_inherits():
    ours = classic("use: [play_to_61]\nmatch: {limit: 150}")
    assert ours == classic("match: {limit: 150, reset_at: null}")
    assert child(ours, use=["play_to_61", "sixes_add_up"]).match.limit == 150
    assert child(classic("match: {limit: 150}"), use="play_to_61").match.limit == 61


def test_a_files_own_rule_changes_its_own_settings():
    assert parse_variant("hand_size: 4\nhouse_rules: {a: {hand_size: 7}}\nuse: a").hand_size == 7


def test_a_rules_edit_holds_on_a_whole_line_of_the_file_or_of_a_child():
    written = classic("cards: {6: [draw: 3, answer: 6]}")
    assert classic("use: sixes_add_up\ncards: {6: [draw: 3]}") == written
    assert child(classic("use: sixes_add_up"), cards={6: [{"draw": 3}]}) == written
    assert classic("use: sixes_add_up\ncards: {6: {remove: answer}}") == classic("")


def test_a_deck_by_its_size_keeps_the_jokers_of_a_rule():
    assert sum(classic("deck: 52\nuse: jokers").deck.counts.values()) == 54
    assert sum(classic("deck: {jokers: 3}\nuse: jokers").deck.counts.values()) == 39
    assert sum(child(classic("use: jokers"), deck=52).deck.counts.values()) == 54
    larger = classic("use: jokers\nwith_players: {4+: {deck: 52}}").for_players(4)
    assert sum(larger.deck.counts.values()) == 54
    assert sum(classic("use: full_deck\ndeck: 32").deck.counts.values()) == 32


def test_a_rule_that_a_file_overrides_says_so_also_after_a_save():
    variant = classic("use: [play_to_121, jokers, sixes_add_up]\nmatch.limit: 150\ndeck: 52")
    for one in (variant, through_a_save(variant)):
        changed = {rule.name: rule.overridden for rule in one.house_rules if rule.overridden}
        assert changed == {"play_to_121": ("match.limit",)}
        assert "(play_to_121), but changed here: match.limit" in describe(one, changes=True)


def test_overrides_on_overrides_are_told_against_the_game_itself():
    first = child("101-classic", hand_size=4, use="jokers")
    for again in (child(first, use="jokers"), child(through_a_save(first), use="jokers")):
        assert describe(again, changes=True) == describe(first, changes=True)


@pytest.mark.parametrize(
    ("one", "other", "written"),
    [
        ("hand_size: 4", "hand_size: 4", "hand_size: 4"),
        ("opening.reject: Q", "opening.reject: [red Q, QS, QC]", "opening.reject: Q"),
        (
            "cards: {K: [draw: 1], KS: reverse}",
            "cards: {KS: {add: [draw: 3]}}",
            "cards: {K: [draw: 1], KS: [reverse, draw: 3]}",
        ),
        (
            "cards: {6: {add: [draw: {unless: going_out}]}}",
            "cards: {6: {add: [draw: 3]}}",
            "cards: {6: [draw: {cards: 3, unless: going_out}, skip]}",
        ),
        ("match.limit: 61", "match: {floor: 0}", "match: {limit: 61, floor: 0}"),
        ("cards: {7: [draw: 2]}", "cards: {7: {add: skip}}", "cards: {7: [draw: 2, skip]}"),
        ("cards: {7: {add: skip}}", "cards: {7: [draw: 2]}", "cards: {7: [draw: 2, skip]}"),
        ("cards: {7S: skip}", "cards: {7H: reverse}", "cards: {7S: skip, 7H: reverse}"),
        (
            "cards: {6: {add: [answer: 6]}}",
            "cards: {6: {add: [answer: 7]}}",
            "cards: {6: [draw: 2, skip, answer: [6, 7]]}",
        ),
        (
            "with_players: {2: {hand_size: 7}}",
            "players: 2-6, with_players: {5+: {hand_size: 4}}",
            "players: 2-6\nwith_players: {2: {hand_size: 7}, 5+: {hand_size: 4}}",
        ),
    ],
)
def test_two_rules_both_hold(one, other, written):
    both = classic(pair(one, other))
    assert both == classic(pair(one, other, "[b, a]")) == classic(written)
    assert "b" not in both.house_rules[-2].conflicts


@pytest.mark.parametrize(
    ("one", "other", "key"),
    [
        ("hand_size: 4", "hand_size: 6", "hand_size"),
        ("match: {limit: 61}", "match: {limit: null}", "match.limit"),
        ("drawing: null", "drawing: {limit: 2}", "drawing"),
        ("deck: 52", "deck: {packs: 2}", "deck"),
        ("deck: {jokers: 2}", "deck: {jokers: 0}", "deck.jokers.joker"),
        ("players: 2-3", "players: {max: 4}", "players.max"),
        ("cards: {7: skip}", "cards: {7S: reverse}", "cards.7"),
        ("cards: {6: {add: [draw: 3]}}", "cards: {6S: {add: [draw: 4]}}", "cards.6.draw.cards"),
        ("cards: {7: [draw: 3]}", "cards: {7: {add: [draw: 4]}}", "cards.7.draw.cards"),
        ("cards: {6: {remove: skip}}", "cards: {6: {add: [skip: 2]}}", "cards.6.skip"),
        ("cards: {QS: null}", "cards: {QS: null}", "cards.QS"),
        (
            "cards: {7: {add: [skip: {if: {onto: H}}]}}",
            "cards: {7: {add: skip}}",
            "cards.7.skip.if",
        ),
        (
            "cards: {7: {add: [draw: {cards: 1, if: {onto: H}}, draw: {cards: 2, if: {onto: S}}]}}",
            "cards: {7: {add: [draw: 2]}}",
            "cards.7.draw",
        ),
        ("cards: null", "cards: {7: skip}", "cards"),
        ("scoring: {values: {10: 0}}", "scoring: {values: {10S: 5}}", "scoring.values.10"),
        ("scoring: {win_run: null}", "scoring: {win_run: {wins: 2}}", "scoring.win_run"),
        ("with_players: {2: {hand_size: 7}}", "hand_size: 6", "hand_size"),
    ],
)
def test_two_rules_that_set_one_thing_differently_are_refused(one, other, key):
    problem = only_problem(pair(one, other, "[b, a]"))
    assert problem.message.startswith(f"the house rules `a` and `b` set `{key}` differently")
    assert (problem.code, problem.path, problem.line) == ("conflict", "use", 5)
    *_, a, b = classic(pair(one, other, "[]")).house_rules
    assert (a.conflicts[-1], b.conflicts[-1]) == ("b", "a")


def test_a_conflict_is_refused_with_an_inherited_rule_too():
    with pytest.raises(VariantError, match="`play_to_61` and `play_to_121`"):
        child(classic("use: play_to_61"), use=["play_to_121", "play_to_61"])


def test_rules_that_make_no_game_together_are_the_ones_named():
    text = pair("cards: {9: {add: cover}}", "cards: {9: {add: skip}}", "[jokers, a, must_play, b]")
    message = only_problem(text).message
    assert message.startswith("the house rules `a` and `b` do not go together, as with them a card")


def test_a_rule_that_does_not_fit_the_file_is_named():
    problem = only_problem("cards: {6: []}\nuse: [jokers, sixes_add_up]")
    assert problem.message.startswith(
        "with the house rule `sixes_add_up` at its `cards.6`, `answer`"
    )
    assert problem.message.endswith("or take that rule out of `use`")
    assert (problem.file, problem.line) == ("<text>", 3)


def test_the_files_own_fault_is_not_put_on_a_rule():
    problem = only_problem("hand_size: 20\nuse: sixes_add_up")
    assert problem.message.startswith("dealing 20 cards")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("use: [sixes_addup]", "no house rule `sixes_addup` here; did you mean `sixes_add_up`?"),
        ("use: jokres\ncards: {joker: wild}", "did you mean `jokers`?"),
        ("use: zzz", "there are full_deck, jokers"),
        ("use: {jokers: yes}", "takes the names of house rules"),
        ("house_rules: [sixes_add_up]", "write `use: [sixes_add_up]`"),
        ("house_rules: {sixes_add_up: yes}", "write `use: [sixes_add_up]`"),
        ("house_rules: {jokers: }", "write `use: [jokers]`"),
        ("house_rules: {use: [jokers]}", "to the left margin"),
        ("sixes_add_up: yes", "write `use: [sixes_add_up]`"),
        ("cards: {6: {add: draw: 3}}", "write `{add: [draw: 3]}`"),
        ("house_rules: {jokres: null}", "did you mean `jokers`?"),
        ("house_rules: {cards: {6: skip}}", "needs a name above its settings"),
        ("house_rules: {a: {hand_sise: 3}}", "did you mean `hand_size`?"),
        ("house_rules: {a: {cards: {sevns: skip}}}", "did you mean `sevens`?"),
        ("house_rules: {a: {cards: {7: skp}}}\nuse: a", "did you mean `skip`?"),
        ("house_rules: {a: {conflicts: jokres}}", "did you mean `jokers`?"),
        ("house_rules: {a: {title: {en: One, two}}}", "a comma in quotes"),
        ("house_rules: {a: {examples: [{name: x, players: 2}]}}", "needs its `expect`"),
        ("house_rules: {a?: {hand_size: 3}}", "cannot name a house rule"),
        ("house_rules: ours.yaml", "not the file `ours.yaml`"),
        ("house_rules: {" + ", ".join(f"r{n}: {{}}" for n in range(80)) + "}", "limit of 100"),
    ],
    ids=lambda text: text[:40],
)
def test_a_slip_gets_one_message(text, words):
    problem = only_problem(text)
    assert words in problem.message
    assert problem.line == 2


def test_two_games_share_a_file_of_rules(tmp_path):
    (tmp_path / "shared.yaml").write_text("house_rules:\n  fives: {cards: {5: skip, 9: reverse}}\n")
    for game, lines in (("101-classic", {9: "reverse"}), ("makao", {5: "skip", 9: "reverse"})):
        path = tmp_path / f"{game}.yaml"
        path.write_text(f"extends: {game}\nhouse_rules: shared.yaml\nuse: fives\n")
        assert load_variant(path) == child(game, cards=lines)


@pytest.mark.parametrize(
    ("content", "words", "line"),
    [
        ("house_rules:\n  a: {hand_sise: 3}\n", "did you mean `hand_size`?", 2),
        ("a: {hand_size: 3}\n", "starts with the line `house_rules:`", 1),
        ("house_rules: shared.yaml\n", "each rule's name with its settings", 1),
        ("format: 2\nhouse_rules: {}\n", "needs a newer stoodno", 1),
    ],
)
def test_a_fault_in_a_file_of_rules_is_shown_there(tmp_path, content, words, line):
    (tmp_path / "shared.yaml").write_text(content)
    (tmp_path / "ours.yaml").write_text(CLASSIC + "house_rules: shared.yaml\nuse: a\n")
    with pytest.raises(VariantError) as caught:
        load_variant(tmp_path / "ours.yaml")
    (problem,) = caught.value.problems
    assert (problem.file, problem.line) == (str(tmp_path / "shared.yaml"), line)
    assert words in problem.message


def test_overrides_read_no_file(tmp_path):
    (tmp_path / "shared.yaml").write_text("house_rules: {a: {hand_size: 3}}")
    with pytest.raises(VariantError, match="not the file"):
        child("makao", house_rules=str(tmp_path / "shared.yaml"))


class Fee(ScoreRule):
    name = "fee"

    def score(self, count):
        count.add(0, 1)

    def describe(self, lang):
        return "A fee is due."


def test_a_rule_keeps_the_plugins_that_it_was_written_with():
    text = CLASSIC + "house_rules: {fees: {scoring: {fee: yes}}}"
    variant = parse_variant(text, plugins=[Fee])
    assert "A fee is due." in describe(child(variant, use="fees"))
    assert load_variant(variant, plugins=[Fee]).house_rules == variant.house_rules


def test_a_plugin_that_takes_a_name_later_reaches_the_rules_and_leaves_them_free():
    class Other(Fee):
        def describe(self, lang):
            return "Another fee."

    text = CLASSIC + "house_rules: {fees: {scoring: {fee: yes}}}\nuse: jokers"
    variant = load_variant(parse_variant(text, plugins=[Fee]), plugins=[Other])
    assert "Another fee." in describe(child(variant, use="fees"))
    assert child(variant, use=[]) == classic("")


def test_a_save_opens_even_if_its_parent_does_not():
    save = json.loads(Game("101-house", 2).to_json())
    save["lineage"] |= {"parent": {"hand_size": 0}, "newer": 1}
    assert Game.from_json(json.dumps(save)).variant.parent is None


def through_a_save(variant):
    return Game.from_json(Game(variant, 2, seed=1).to_json(history=False)).variant


@pytest.mark.parametrize("stored", [through_a_save, lambda v: pickle.loads(pickle.dumps(v))])
@pytest.mark.parametrize("lang", ["en", "ru"])
def test_a_stored_variant_still_says_how_its_table_differs(stored, lang):
    for variant in (classic("title: Ours\nuse: jokers\nhand_size: 4"), load_variant("101-house")):
        again = stored(stored(variant))
        assert (again, again.parent) == (variant, variant.parent)
        assert in_use(again) == in_use(variant)
        assert describe(again, lang, changes=True) == describe(variant, lang, changes=True)
        assert stoodno.Overview(again, lang).title == stoodno.Overview(variant, lang).title


def test_a_saved_rule_cannot_be_unticked():
    saved = through_a_save(classic("use: jokers"))
    assert in_use(child(saved, hand_size=4)) == in_use(child(saved, use="jokers")) == ["jokers"]
    with pytest.raises(VariantError, match="`jokers` is worked into these saved rules"):
        child(saved, use=[])


def test_a_save_opens_without_a_plugin_that_only_its_parent_used():
    parent = parse_variant(CLASSIC + "scoring: {fee: yes}", plugins=[Fee])
    text = Game(child(parent, scoring={"fee": None}), 2).to_json()
    assert Game.from_json(text).variant.parent is None
    assert Game.from_json(text, plugins=[Fee]).variant.parent == parent


def test_an_export_has_the_rules_in_use_worked_in():
    variant = classic("title: {en: Ours, ru: Наша}\nuse: [jokers, sixes_add_up]")
    again = parse_variant(variant.to_yaml())
    assert (again, again.house_rules) == (variant, ())
    assert stoodno.Overview(again, "ru").title == "Наша"
