"""The frames that every plugin may read are documented, and use no private name themselves."""

import ast
import re
from pathlib import Path

import pytest

import stoodno

FILES = sorted(Path(stoodno.pending.__file__).parent.glob("*.py"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_they_reach_into_no_other_object(path):
    reached = [
        node.attr
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in ("table", "role")
    ]
    assert [name for name in reached if name.startswith("_")] == []


def test_the_manual_names_every_one():
    manual = (Path(__file__).parents[2] / "docs" / "frames.md").read_text("utf-8")
    assert set(stoodno.pending.__all__) <= set(re.findall(r"`(\w+)", manual))
