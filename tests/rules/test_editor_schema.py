"""The JSON Schema, under a real validator."""

from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from stoodno import Effect, list_variants, load_variant, parse_variant, variant_schema

ROOT = Path(__file__).parents[2]
FILES = [*sorted(ROOT.glob("variants/*.yaml")), *ROOT.glob("tests/peers/openspiel.yaml")]
VALIDATOR = Draft202012Validator(variant_schema())
SAMPLE = Path(__file__).with_name("sample.yaml").read_text("utf-8")


def test_it_is_a_schema():
    Draft202012Validator.check_schema(variant_schema())


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_it_accepts_the_projects_files(path):
    VALIDATOR.validate(yaml.safe_load(path.read_text("utf-8")))


@pytest.mark.parametrize("name", list_variants())
def test_it_accepts_what_is_written_out(name):
    VALIDATOR.validate(yaml.safe_load(load_variant(name).to_yaml()))


def test_it_accepts_a_house_rule_that_the_loader_accepts():
    VALIDATOR.validate(yaml.safe_load(SAMPLE))
    assert parse_variant(SAMPLE).match.limit == 121


@pytest.mark.parametrize(
    "key", ["extends:", "min:", "draw: 1", "draws:", "to: previous", "reverse", "values:", "limit:"]
)
def test_it_rejects_a_misspelt_key(key):
    assert not VALIDATOR.is_valid(yaml.safe_load(SAMPLE.replace(key, "x" + key)))


def described_keys(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", {}).items()
    for part in schema.values() if isinstance(schema, dict) else schema:
        if isinstance(part, dict | list):
            yield from described_keys(part)


def test_every_key_has_a_sentence_of_description():
    keys = list(described_keys(variant_schema()))
    assert {"extends", "must_fit", "broken_by", "hand_sizes"} <= dict(keys).keys()
    assert [key for key, schema in keys if " " not in schema.get("description", "")] == []


def test_it_knows_a_passed_plugin():
    class Sing(Effect):
        """The player sings."""

        name = "sing"

        def describe(self, lang):
            return "Sing."

    file = {"cards": {"7": ["sing"]}}
    assert Draft202012Validator(variant_schema(plugins=[Sing])).is_valid(file)
    assert not VALIDATOR.is_valid(file)


def test_it_offers_the_built_in_names_as_parents_and_takes_a_path_too():
    offered = variant_schema()["properties"]["extends"]["anyOf"][0]["enum"]
    assert {"101-classic", "makao", "whot"} <= set(offered)
    VALIDATOR.validate({"extends": "ours.yaml"})
