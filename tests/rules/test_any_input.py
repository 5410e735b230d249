"""Whatever the loader is given, it returns a sound variant or raises `VariantError`."""

import os
from contextlib import suppress
from unittest.mock import patch

import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from stoodno import VariantError, load_variant, parse_variant, variant_schema
from stoodno.rules.loader import built_in_files
from stoodno.rules.reading import source
from support.schema_keys import keys_of

# For a long hunt: STOODNO_FUZZ=20000 pytest tests/loading/test_any_input.py
HUNT = int(os.environ.get("STOODNO_FUZZ", 0))
fuzz = settings(
    max_examples=HUNT or 40,
    derandomize=not HUNT,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
FILES = [path.read_text("utf-8") for path in built_in_files().values()]


WORDS = [
    *sorted(set(keys_of(variant_schema()))),
    *built_in_files(),
    *[
        "7",
        "KS",
        "red K",
        "any",
        "special",
        "joker",
        "hearts",
        "5-10",
        "2+",
        "as",
        "no",
        "yes",
        "null",
        "lap",
        "next",
        "x.yaml",
        "a:b",
        "",
    ],
]
SIGNS = [*"[]{}:,-#&*!|>?'\"%\\\t\n\r\0\ufeff\u00a0\ud800", "<<: ", "&a ", "*a", "\n  ", "---\n"]
pieces = st.sampled_from(WORDS) | st.sampled_from(SIGNS) | st.text(max_size=3)
keys = st.sampled_from(WORDS) | st.integers(0, 17)
scalars = st.one_of(keys, keys, st.none(), st.booleans(), st.integers(), st.floats(), st.text())
data = st.recursive(
    scalars | st.binary(max_size=2),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys | scalars, inner, max_size=3),
    max_leaves=6,
)
parsers = st.sampled_from([source._Parser, yaml.BaseLoader])


def survives(load, given):
    variant = None
    with suppress(VariantError):
        variant = load(given)
    if variant is not None:
        assert parse_variant(variant.to_yaml()) == variant


@fuzz
@given(st.binary() | st.text() | st.lists(pieces).map("".join), parsers)
def test_random_text_and_bytes(text, parser):
    with patch.object(source, "_Parser", parser):
        survives(parse_variant, text)


@fuzz
@given(
    st.sampled_from(FILES),
    st.lists(st.tuples(st.integers(0, 2000), st.integers(0, 8), pieces), min_size=1, max_size=3),
    parsers,
)
def test_real_files_with_slips(text, slips, parser):
    for position, length, piece in slips:
        start = position % len(text)
        text = text[:start] + piece + text[start + length :]
    with patch.object(source, "_Parser", parser):
        survives(parse_variant, text)


def slots(value):
    """Every place in nested data where a value stands."""
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(item, dict | list):
            yield from slots(item)


@fuzz
@given(st.sampled_from(list(built_in_files())), st.sampled_from(FILES), st.data())
def test_real_settings_in_wrong_places(parent, text, draws):
    mapping = yaml.load(text, source._Parser)
    places = list(slots(mapping))
    holder, key = draws.draw(st.sampled_from(places))
    holder[key] = draws.draw(data | st.sampled_from([h[k] for h, k in places]))
    survives(load_variant, mapping)
    section = draws.draw(st.sampled_from(list(mapping.items())))
    survives(load_variant, {"extends": parent, "with_players": {3: dict([section])}})


@fuzz
@given(data, st.dictionaries(keys, data, max_size=3))
def test_arbitrary_data(anything, mapping):
    survives(load_variant, anything)
    survives(lambda overrides: load_variant("crazy-eights", overrides=overrides), mapping)
