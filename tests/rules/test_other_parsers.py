"""Files mean the same with and without libyaml, and exports the same in YAML 1.1 and 1.2."""

import re

import pytest

from stoodno import describe, list_variants, load_variant, parse_variant
from stoodno.rules.reading import source


@pytest.fixture
def without_libyaml(monkeypatch):
    monkeypatch.setattr(source, "_Parser", source._PythonParser)


@pytest.mark.parametrize("title", ["Who is next?", "Who? Me", "a?b"])
def test_a_question_mark_in_braces(without_libyaml, title):
    text = f"house_rules: {{six: {{title: {{en: {title}, pl: Kto}}, hand_size: 6}}}}"
    assert [describe(rule) for rule in parse_variant(text).house_rules] == [title]


def test_every_built_in_game_is_read_the_same(request):
    games = [load_variant(name) for name in list_variants()]
    request.getfixturevalue("without_libyaml")
    assert [parse_variant(game.to_yaml()) for game in games] == games


@pytest.mark.parametrize("word", ["08", "1e3", "0o7", "+.5", "1E-3", "y", "N", "nULL"])
def test_text_that_looks_like_another_type_is_exported_in_quotes(word):
    exported = parse_variant(f"calls: {{last_card: {{word: '{word}'}}}}").to_yaml()
    assert re.search(rf"""(['"]){re.escape(word)}\1""", exported)
