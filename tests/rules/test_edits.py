"""`add` and `remove`. Each edit is held to the whole line that it should make."""

import pytest

import stoodno
from stoodno import Effect, VariantError, load_variant, parse_variant


def cards(lines, parent="101-classic", section="cards: {%s}", **options):
    return parse_variant(f"extends: {parent}\n" + section % lines, **options)


@pytest.mark.parametrize(
    ("parent", "edit", "whole"),
    [
        ("101-classic", "6: {add: [answer: 6]}", "6: [draw: 2, skip, answer: 6]"),
        ("101-classic", "6: {add: {answer: 6}}", "6: [draw: 2, skip, answer: 6]"),
        ("101-classic", "6: [add: [draw 3], remove: skip]", "6: [draw: 3]"),
        ("101-classic", "A: {remove: skip}", "A: []"),
        ("101-classic", "9: {Add: cover}", "9: cover"),
        ("101-classic", "A: {add: skip}", "A: skip"),
        ("101-classic", "QS: {remove: wild}", "QS: order_suit"),
        ("101-classic", "any: {remove: skip}", "A: [], 6: [draw: 2]"),
        (
            "101-classic",
            "6: {add: [draw: {unless: going_out}]}",
            "6: [draw: {cards: 2, unless: going_out}, skip]",
        ),
        (
            "101-classic",
            "7S: {add: [draw: 4]}, 7: [draw: 2, skip]",
            "7: [draw: 2, skip], 7S: [draw: 4, skip]",
        ),
        (
            "101-classic",
            "6S: {add: [draw: 4]}, 6: {add: [draw: 3]}",
            "6: [draw: 3, skip], 6S: [draw: 4, skip]",
        ),
        (
            "101-classic",
            "6: {add: [draw: {cards: 3, to: next}, draw: {cards: 1, to: self}]}",
            "6: [draw: {cards: 3, to: next}, skip, draw: {cards: 1, to: self}]",
        ),
        (
            "101-house",
            "7: {add: [answer: 7]}",
            "7: [draw: 2, skip, answer: 7], 7S: [draw: 4, skip, answer: 7]",
        ),
        (
            "makao",
            "KS: {add: [draw: 3, answer: {cards: A, must: yes}]}",
            "KS: [draw: {cards: 3, to: previous}, skip, "
            "answer: {cards: [2, 3, KH, KS, A], must: yes}]",
        ),
        ("makao", "KH: {add: [answer: K], remove: answer}", "KH: [draw: 5, skip, answer: K]"),
    ],
)
def test_an_edit_makes_the_whole_line(parent, edit, whole):
    assert cards(edit, parent) == cards(whole, parent)


def test_of_an_effect_that_stands_twice_the_conditions_pick_one():
    def line(small, large):
        draws = [{"cards": small, "if": {"hand": 1}}, {"cards": large, "unless": {"hand": 1}}]
        return {"cards": {9: [{"draw": draw} for draw in draws]}}

    parent = load_variant("101-classic", overrides=line(1, 2))

    def adding(draw):
        return load_variant(parent, overrides={"cards": {9: {"add": [{"draw": draw}]}}})

    assert adding({"cards": 5, "if": {"hand": 1}}) == load_variant(parent, overrides=line(5, 2))
    assert adding(5) == load_variant(parent, overrides=line(5, 5))


def test_an_openers_edit_starts_from_its_own_line_or_else_the_usual_one():
    opening = "opening: {cards: {%s}}"
    edited = cards("draw2: {remove: skip}, reverse: {remove: again}", "uno-style", opening)
    assert edited == cards("draw2: [draw: 2], reverse: reverse", "uno-style", opening)


def test_a_childs_whole_line_replaces_its_parents_edit():
    parent = cards("6: {add: [answer: 6]}")
    assert load_variant(parent, overrides={"cards": {6: "skip"}}) == cards("6: skip")


def test_an_edit_reaches_every_size_of_table():
    sized = "with_players: {2: {cards: {6: %s}}}\n"
    parent = parse_variant("extends: 101-classic\n" + sized % "{add: [draw: 1]}")
    edited = load_variant(parent, overrides={"cards": {6: {"remove": "skip"}}})
    assert edited == cards("6: [draw: 2]", section=sized % "[draw: 1]" + "cards: {%s}")


def test_a_plugin_called_add_keeps_its_name():
    class Add(Effect):
        name, main = "add", "points"
        points: int

        def describe(self, lang):
            return "Adds."

    variant = cards("6: {add: 3}", plugins=[Add])
    assert "add: 3" in variant.to_yaml()


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        ("A: {remove: draw}", "`A` has no `draw` to remove: it has skip"),
        ("9: {remove: skip}", "it is plain"),
        ("A: {remove: skipp}", "did you mean `skip`?"),
        ("6: {remove: [draw: 2]}", "only the names of effects"),
        ("6: [skip, add: [answer: 6]]", "or has only `add` and `remove`"),
        ("6: {add: [draw: 2], skip: yes}", "or has only `add` and `remove`"),
        ("6: {add: [skip: no]}", "write `remove: skip`"),
        ("6: {add: []}", "`add` needs an effect"),
        ("6: {remoev: skip}", "did you mean `remove`?"),
        ("9: add cover", "`{add: [cover]}`"),
        ("6: {add: cover}", "both need covering and attack"),
        ("6: {add: [answer: {must: yes}]}", "`answer` needs its `cards`"),
    ],
)
def test_a_slip_gets_one_message(edit, words):
    with pytest.raises(VariantError) as caught:
        cards(edit)
    (problem,) = caught.value.problems
    assert words in problem.message
    assert problem.line == 2


@pytest.mark.parametrize(("old", "new"), [("fitting", "hearts"), ("hearts", "suit")])
def test_a_word_and_cards_under_until_replace_each_other(old, new):
    def until(written, base="101-classic", verb=lambda line: line):
        line = verb([{"draw": {"until": written}}])
        return stoodno.load_variant(base, overrides={"cards": {7: line}})

    edited = until(new, until(old), lambda line: {"add": line})
    assert edited == until(new) == stoodno.parse_variant(edited.to_yaml())


def test_an_edit_comes_after_a_whole_line_for_the_same_card():
    whole = parse_variant("cards: {7: again, 8: [skip, again]}")
    for text in ("8: skip\n  7, 8: {add: again}", "7, 8: {add: again}\n  8: skip"):
        assert parse_variant(f"cards:\n  {text}") == whole


def test_a_house_rule_s_edit_spares_a_card_that_the_file_has_made_plain():
    ours = parse_variant("extends: makao\nuse: [must_answer]\ncards: {KH: []}")
    usual = parse_variant("extends: makao\nuse: [must_answer]")
    assert dict(ours.cards) == {c: line for c, line in usual.cards.items() if str(c) != "KH"}
