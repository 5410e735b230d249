"""A JSON Schema of variant files, for completion in editors."""

from collections.abc import Iterable

from stoodno.effects.base import Plugin
from stoodno.rules.plugins import Plugins
from stoodno.rules.reading.examples import EXAMPLES
from stoodno.rules.reading.lines import LineShape
from stoodno.rules.reading.shapes import Context, Schema
from stoodno.rules.variant import FORMAT, PLAYERS, RULES


def variant_schema(*, plugins: Iterable[type[Plugin]] = ()) -> Schema:
    """The schema, with the passed and the installed plugins. It knows keys in their usual form."""
    context = Context(Plugins(plugins))
    settings = RULES.properties(context)
    by_count = {"type": ["object", "null"], "properties": settings, "additionalProperties": False}
    header = {
        "format": {"description": "The version of the file format.", "enum": [FORMAT]},
        "name": {
            "description": "The variant's name, if not the file's.",
            "type": ["string", "number"],
        },
        "extends": {
            "description": "The parent: a built-in name, or a path relative to this file.",
            "type": ["string", "null"],
        },
        "players": {"description": PLAYERS.description} | PLAYERS.schema(context),
    }
    footer = {
        "with_players": {
            "description": "Settings for some numbers of players only, under `2`, `5-8` or `5+`.",
            "type": ["object", "null"],
            "additionalProperties": by_count,
        },
        "examples": {"description": "Worked cases, which `stoodno check` plays through."}
        | EXAMPLES.schema(context),
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A stoodno variant",
        "type": "object",
        "properties": header | settings | footer,
        "additionalProperties": False,
        "$defs": LineShape().definitions(context),
    }
