"""Worked cases for the words of a variant file, each with rules of its own."""

from pathlib import Path

import pytest

from stoodno import load_variant
from stoodno.lab.examples import example_problems
from support.playing import read_yaml

FILES = sorted(Path(__file__).parent.glob("language*.yaml"))
CASES = [case for path in FILES for case in read_yaml(path)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    example = {key: value for key, value in case.items() if key != "rules"}
    variant = load_variant(case["rules"] | {"examples": [example]})
    assert [problem.message for problem in example_problems(variant)] == []
