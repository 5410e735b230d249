"""A card's line of effects, and what effects and score rules share as plugins."""

import re
from collections.abc import Iterator
from typing import Any

from stoodno.effects import BUILT_IN
from stoodno.effects.base import Effect, Plugin
from stoodno.errors import SetupError
from stoodno.rules.reading.nodes import Node, Pairs, Place, Scalar
from stoodno.rules.reading.sections import did_you_mean, section
from stoodno.rules.reading.selections import CardList
from stoodno.rules.reading.shapes import (
    ABSENT,
    BROKEN,
    Broken,
    Context,
    Draft,
    Once,
    Schema,
    Shape,
    build_all,
    entries,
    is_off,
    key_name,
    listed,
    shown,
    word_of,
)
from stoodno.text.spelling import quoted

_LISTING_ORDER = {plugin.name: position for position, plugin in enumerate(BUILT_IN)}


def find_plugin(name: str, base: type, place: Place, context: Context) -> type[Plugin] | None:
    """Raises `Broken` if there is such a plugin, but it does not load."""
    try:
        plugin = context.plugins.find(name)
    except SetupError as error:
        context.problems.add(place, str(error))
        raise Broken from None
    return plugin if plugin and issubclass(plugin, base) else None


def write_plugin(plugin: Plugin, base: Any, context: Context) -> Any:
    shape = section(type(plugin))
    values = shape.write(plugin, base, context)
    # Only numbers and lists are safe in the short form: `name: no` would switch it off.
    if list(values) == [shape.main] and type(values[shape.main]) in (int, list):
        return values[shape.main]
    return values


def plugin_schemas(base: type, context: Context) -> Schema:
    shapes = {plugin.name: section(plugin) for plugin in context.plugins.every(base)}
    return {name: {"description": s.description} | s.schema(context) for name, s in shapes.items()}


class _Shared(Shape):
    """Builds an effect that many lines write alike only once, as it may name a whole deck."""

    def __init__(self, plugin: type[Plugin]) -> None:
        self.plugin = plugin

    def build(self, draft: Draft, context: Context) -> Any:
        parameters = tuple((name, written.value) for name, written in draft.value.items())
        if not all(isinstance(value, int | str | frozenset) for _, value in parameters):
            return section(self.plugin).build(draft, context)
        key = self.plugin, parameters, context.words, context.special
        if key not in context.built:
            context.built[key] = draft, section(self.plugin).build(draft, context)
        return context.built[key][1]


class LineShape(Shape):
    """A card's effects. Its draft lists each effect's class with the draft of its parameters."""

    def read(self, node: Node, name: str, inherited: Draft | None, context: Context) -> Draft:
        effects: list[tuple[type[Plugin], Draft]] = []
        once = Once(context)
        before = context.problems.count
        for text, place, value in self._mentions(node, context):
            key = key_name(text)
            try:
                plugin = find_plugin(key, Effect, place, context)
            except Broken:
                continue
            if plugin is None:
                hint = self._hint(text, [effect for effect, _ in effects], context)
                context.problems.add(place, f"{quoted(text)} is not an effect{hint}")
            elif not once(key, place):
                pass
            elif value is None or (isinstance(value, Scalar) and value.blank):
                effects.append((plugin, Draft({}, place)))
            elif not is_off(value):
                parameters = section(plugin).read(value, key, None, context).value
                effects.append((plugin, Draft(parameters, place)))
        return Draft(effects if context.problems.count == before else BROKEN, node.place)

    def _mentions(self, node: Node, context: Context) -> Iterator[tuple[str, Place, Node | None]]:
        for item in [] if is_off(node) or word_of(node) == "plain" else listed(node):
            if isinstance(item, Pairs):
                yield from entries(item, context, bare=True)
            elif isinstance(item, Scalar) and item.text and item.text.strip(", "):
                for text in filter(None, map(str.strip, item.text.split(","))):
                    name, value = _split(text, context)
                    yield name, item.place, Scalar(value, item.place) if value else None
            else:
                context.problems.add(item.place, f"an effect is expected here, not {shown(item)}")

    def _hint(self, text: str, earlier: list[type[Plugin]], context: Context) -> str:
        key = key_name(text)
        for plugin in reversed(earlier):
            shape = section(plugin)
            if key in shape.shapes:
                inside = f"{shape.main}: ..., " if shape.main not in (None, key) else ""
                return f": put it inside, as in `{plugin.name}: {{{inside}{key}: ...}}`"
        if earlier and context.words.knows(text):
            shape = section(earlier[-1])
            if isinstance(shape.shapes.get(shape.main or ""), CardList):
                return f": several cards need brackets, as in `{earlier[-1].name}: [..., {text}]`"
        known = context.plugins.names(Effect)
        return did_you_mean(key, known) or (
            f"; the effects are {', '.join(known)}. "
            "One of your own needs `--plugin` on the command line, or `plugins=` in Python"
        )

    def build(self, draft: Draft, context: Context) -> Any:
        key = id(draft), context.words, context.special
        if key not in context.built:
            context.built[key] = draft, self._effects(draft, context)
        return context.built[key][1]

    def _effects(self, draft: Draft, context: Context) -> tuple[Effect, ...]:
        effects = build_all(((_Shared(plugin), values) for plugin, values in draft.value), context)
        effects.sort(key=lambda e: (_LISTING_ORDER.get(e.name, len(_LISTING_ORDER)), e.name))
        try:
            context.role(tuple(effects))
        except ValueError as error:
            context.problems.add(draft.place, str(error))
            raise Broken from None
        return tuple(effects)

    def write(self, value: Any, base: Any, context: Context) -> Any:
        written = [(effect.name, write_plugin(effect, ABSENT, context)) for effect in value]
        return [name if values == {} else {name: values} for name, values in written]

    def schema(self, context: Context) -> Schema:
        return {"$ref": "#/$defs/line"}

    def definition(self, context: Context) -> Schema:
        effects = plugin_schemas(Effect, context)
        forms = [
            {"enum": list(effects)},
            {"type": "object", "properties": effects, "additionalProperties": False},
        ]
        return {"anyOf": [*forms, {"type": "array", "items": {"anyOf": forms}}]}


def _split(text: str, context: Context) -> tuple[str, str | None]:
    """`draw 2` and `draw:2` can only mean `draw: 2`, but `order suit` is one name."""
    loose = re.fullmatch(r"([\w-]+)(?: *: *| +)(.+)", text) if len(text) < 200 else None
    known = context.plugins.names(Effect) if loose else []
    if loose and key_name(text) not in known and key_name(loose[1]) in known:
        return loose[1], loose[2]
    return text, None
