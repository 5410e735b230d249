"""Worked cases, whose expected values come from the written rules."""

from importlib import import_module

import pytest

from stoodno import list_variants, load_variant
from stoodno.lab.examples import example_problems
from support.family import RULES, covered
from support.playing import CASES, cases_of


def problems(variant):
    return [problem.message for problem in example_problems(variant)]


@pytest.mark.parametrize(
    ("variant", "case"),
    [
        pytest.param(path.stem, case, id=f"{path.stem}: {case['name']}")
        for path in sorted(CASES.glob("*.yaml"))
        for case in cases_of(path.stem)
    ],
)
def test_case(variant, case):
    assert problems(load_variant({"extends": variant, "examples": [case]})) == []


@pytest.mark.parametrize("variant", [name for name in list_variants() if name in RULES])
def test_every_rule_of_a_game_is_checked(variant):
    tests = vars(import_module(f"test_{variant.replace('-', '_')}")).values()
    assert covered(cases_of(variant), tests) == set(RULES[variant].split(", "))


@pytest.mark.parametrize("variant", list_variants())
def test_the_examples_of_a_built_in_variant(variant):
    assert problems(load_variant(variant)) == []


@pytest.mark.parametrize(
    "wrong",
    [
        {"turn": 0},
        {"legal": ["pass"]},
        {"hands": {0: "7H"}},
        {"hand_sizes": [2, 1]},
        {"pile": "9H"},
        {"scores": [1, 0]},
        {"round_over": True},
        {"active": [0]},
        {"winners": [0]},
    ],
    ids=lambda wrong: next(iter(wrong)),
)
def test_a_wrong_expectation_is_noticed(wrong):
    case = {"name": "x", "hands": ["7H 8C", "6S"], "pile": "9H", "moves": ["play 7H"]}
    variant = load_variant({"extends": "101-classic", "examples": [case | {"expect": wrong}]})
    assert len(problems(variant)) == 1
