"""The shapes of Pydantic models, a card's line of effects among them."""

import inspect
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo

from stoodno.cards import Card
from stoodno.effects import BUILT_IN
from stoodno.effects.base import Effect, FrozenMap, Plugin, ScoreRule
from stoodno.errors import SetupError
from stoodno.rules.nodes import Items, Node, Pairs, Place, Scalar
from stoodno.rules.selections import CardList, CardMap
from stoodno.rules.shapes import (
    ABSENT,
    BROKEN,
    ON,
    Broken,
    Context,
    Draft,
    ListOf,
    Maybe,
    Number,
    Once,
    OneOf,
    Schema,
    Shape,
    Switch,
    Text,
    build,
    entries,
    is_off,
    key_name,
    listed,
    shown,
    word_of,
)
from stoodno.rules.tables import role_of
from stoodno.spelling import SpellingError, quoted, suggest

_LISTING_ORDER = {plugin.name: position for position, plugin in enumerate(BUILT_IN)}


def shape_of(annotation: Any, metadata: Iterable[Any] = ()) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    metadata = [m for item in metadata for m in getattr(item, "metadata", [item])]
    if origin is Annotated:
        return shape_of(arguments[0], [*metadata, *arguments[1:]])
    if origin in (Union, UnionType) and len(arguments) == 2 and NoneType in arguments:
        return Maybe(shape_of(next(a for a in arguments if a is not NoneType), metadata))
    if origin is Literal:
        return OneOf(arguments)
    if origin is frozenset and arguments == (Card,):
        return CardList()
    if origin is FrozenMap and arguments[0] is Card:
        return CardMap(shape_of(arguments[1]))
    if origin is tuple and arguments[1:] == (...,):
        return Line() if arguments[0] is Effect else ListOf(shape_of(arguments[0]))
    if annotation is int:
        bounds = {key: getattr(m, key) for m in metadata for key in ("ge", "le") if hasattr(m, key)}
        return Number(bounds.get("ge"), bounds.get("le"))
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return section(annotation)
    return {bool: Switch, str: Text}.get(annotation, Shape)()


def _described(field: FieldInfo, shape: Shape) -> str:
    inner = shape.inner if isinstance(shape, Maybe) else shape
    return field.description or (inner.description if isinstance(inner, Section) else "")


class Section(Shape):
    """A model's keys. Its draft maps the keys that were written to their drafts."""

    def __init__(self, model: type[BaseModel], **shapes: Shape | None) -> None:
        """`shapes` replace those that the fields' types give; None hides a field."""
        self.model = model
        self.main: str | None = getattr(model, "main", None)
        self.description = inspect.cleandoc(model.__doc__ or model.__name__).split("\n\n")[0]
        self.shapes: dict[str, Shape] = {}
        for name, field in model.model_fields.items():
            shape = shapes[name] if name in shapes else shape_of(field.annotation, field.metadata)
            if shape is not None:
                self.shapes[name] = shape
        self.required = [name for name in self.shapes if model.model_fields[name].is_required()]

    def read(self, node: Node, name: str, inherited: Draft | None, context: Context) -> Draft:
        values = dict(inherited.value) if inherited and isinstance(inherited.value, dict) else {}
        if isinstance(node, Items) and len(node.items) == 1 and isinstance(node.items[0], Pairs):
            node = node.items[0]
        if isinstance(node, Pairs):
            once = Once(context)
            for text, place, value in entries(node, context):
                if once(key_name(text), place):
                    self.read_key(key_name(text), place, value, values, context)
            if len(values) < len(node.pairs) and any(key not in values for key in self.required):
                return Draft(BROKEN, node.place)  # a misspelt key has been reported already
        elif is_off(node):
            values = {}
        elif word_of(node) in ON and not self.required:
            pass
        elif self.main:
            values[self.main] = self.shapes[self.main].read(
                node, name, values.get(self.main), context
            )
        else:
            return context.broken(node.place, self._how_to_write(node, name))
        return Draft(values, node.place)

    def read_key(
        self, key: str, place: Place, node: Node, values: dict[str, Draft], context: Context
    ) -> None:
        if key in self.shapes:
            values[key] = Draft(
                self.shapes[key].read(node, key, values.get(key), context).value, place
            )
        else:
            self.unknown(key, place, self.shapes, context)

    def unknown(self, key: str, place: Place, known: Iterable[str], context: Context) -> None:
        known = list(known)
        hint = suggest(key, known) or f"; here you can write {', '.join(known) or 'nothing'}"
        context.problems.add(place, f"there is no setting {quoted(key)} here{hint}")

    def _how_to_write(self, node: Node, name: str) -> str:
        if not self.shapes:
            return f"`{name}` takes no value: write it alone"
        first = (self.required or list(self.shapes))[0]
        value = node.text if isinstance(node, Scalar) and self.required else "..."
        return f"`{name}` needs its keys named, as in {quoted(f'{name}: {{{first}: {value}}}')}"

    def build(self, draft: Draft, context: Context) -> Any:
        return self.validate(self.build_fields(draft, context), draft, context)

    def build_fields(self, draft: Draft, context: Context) -> dict[str, Any]:
        values = {}
        for key in self.shapes.keys() & draft.value.keys():
            try:
                values[key] = build(self.shapes[key], draft.value[key], context)
            except Broken:
                values[key] = BROKEN
        if any(value is BROKEN for value in values.values()):
            raise Broken
        return values

    def validate(self, values: dict[str, Any], draft: Draft, context: Context) -> Any:
        try:
            return self.model.model_validate(values)
        except ValidationError as error:
            owner = getattr(self.model, "name", None) or "this"
            for fault in error.errors():
                key = str(fault["loc"][0]) if fault["loc"] else owner
                place = draft.value[key].place if key in draft.value else draft.place
                context.problems.add(place, _in_plain_words(owner, key, dict(fault)))
            raise Broken from None

    def write(self, value: Any, base: Any, context: Context) -> Any:
        written = {}
        for key, shape in self.shapes.items():
            field = self.model.model_fields[key]
            new, old = getattr(value, key), ABSENT if base is ABSENT else getattr(base, key)
            usual = field.get_default(call_default_factory=True) if old is ABSENT else old
            if new != usual or (context.spell_out and old is not ABSENT):
                written[key] = shape.write(new, old, context)
        return written

    def properties(self, context: Context) -> Schema:
        fields = self.model.model_fields
        return {
            key: {"description": _described(fields[key], shape) or key} | shape.schema(context)
            for key, shape in self.shapes.items()
        }

    def schema(self, context: Context) -> Schema:
        forms = [
            {
                "type": "object",
                "properties": self.properties(context),
                "additionalProperties": False,
            },
            {"enum": [None, False, "no", "off", *(() if self.required else (True, "yes", "on"))]},
        ]
        return {"anyOf": forms + ([self.shapes[self.main].schema(context)] if self.main else [])}


@lru_cache(maxsize=256)
def section(model: type[BaseModel]) -> Section:
    return Section(model)


def _in_plain_words(owner: str, key: str, fault: dict[str, Any]) -> str:
    if fault["type"] == "missing":
        return f"{'this' if owner == 'this' else f'`{owner}`'} needs its `{key}`: add `{key}: ...`"
    if fault["type"] in ("value_error", "assertion_error"):
        return f"`{key}`: {fault['ctx']['error']}"
    return re.sub(r"^\w+ should", f"`{key}` must", fault["msg"]).replace(" valid ", " ")


def find_plugin(
    name: str, base: type[Plugin], place: Place, context: Context, unknown: Callable[[], object]
) -> type[Plugin] | None:
    try:
        plugin = context.plugins.find(name)
    except SetupError as error:
        context.problems.add(place, str(error))
        return None
    if plugin is not None and issubclass(plugin, base):
        return plugin
    unknown()
    return None


def write_plugin(plugin: Plugin, base: Any, context: Context) -> Any:
    shape = section(type(plugin))
    values = shape.write(plugin, base, context)
    only_main = shape.main and list(values) == [shape.main]
    return (
        values[shape.main] if only_main and isinstance(values[shape.main], int | list) else values
    )


def plugin_schemas(base: type[Plugin], context: Context) -> Schema:
    shapes = {plugin.name: section(plugin) for plugin in context.plugins.every(base)}
    return {name: {"description": s.description} | s.schema(context) for name, s in shapes.items()}


class Line(Shape):
    """A card's effects. Its draft lists each effect's class with the draft of its parameters."""

    def read(self, node: Node, name: str, inherited: Draft | None, context: Context) -> Draft:
        effects: list[tuple[type[Plugin], Draft]] = []
        once = Once(context)
        before = len(context.problems.found)
        for text, place, value in self._mentions(node, context):
            key = key_name(text)
            previous = effects[-1][0] if effects else None
            plugin = find_plugin(
                key,
                Effect,
                place,
                context,
                lambda: self._unknown(text, place, previous, context),  # noqa: B023
            )
            if plugin is None or not once(key, place):
                continue
            if value is None or (isinstance(value, Scalar) and value.blank):
                effects.append((plugin, Draft({}, place)))
            elif not is_off(value):
                effects.append(
                    (plugin, Draft(section(plugin).read(value, key, None, context).value, place))
                )
        return Draft(effects if len(context.problems.found) == before else BROKEN, node.place)

    def _mentions(self, node: Node, context: Context) -> Iterable[tuple[str, Place, Node | None]]:
        for item in [] if is_off(node) or word_of(node) == "plain" else listed(node):
            if isinstance(item, Pairs):
                yield from entries(item, context, bare=True)
            elif isinstance(item, Scalar) and item.text:
                for text in filter(None, map(str.strip, item.text.split(","))):
                    # `draw 2` and `draw:2` can only mean `draw: 2`.
                    loose = re.fullmatch(r"(\w+)(?: *: *| +)(.+)", text[:200])
                    known = context.plugins.names(Effect) if loose else []
                    if loose and key_name(text) not in known and key_name(loose[1]) in known:
                        yield loose[1], item.place, Scalar(loose[2], item.place)
                    else:
                        yield text, item.place, None
            else:
                context.problems.add(item.place, f"an effect is expected here, not {shown(item)}")

    def _unknown(
        self, text: str, place: Place, previous: type[Plugin] | None, context: Context
    ) -> None:
        known = context.plugins.names(Effect)
        hint = suggest(key_name(text), known) or f"; the effects are {', '.join(known)}"
        if previous is not None:
            shape = section(previous)
            if key_name(text) in shape.shapes:
                inside = f"{shape.main}: ..., " if shape.main else ""
                hint = (
                    f": put it inside, as in `{previous.name}: {{{inside}{key_name(text)}: ...}}`"
                )
            elif isinstance(shape.shapes.get(shape.main or ""), CardList) and _is_card(
                text, context
            ):
                hint = f": several cards need brackets, as in `{previous.name}: [..., {text}]`"
        context.problems.add(place, f"{quoted(text)} is not an effect{hint}")

    def build(self, draft: Draft, context: Context) -> Any:
        effects = [build(section(plugin), values, context) for plugin, values in draft.value]
        effects.sort(key=lambda e: (_LISTING_ORDER.get(e.name, len(_LISTING_ORDER)), e.name))
        try:
            role_of(tuple(effects), context.words.deck)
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


def _is_card(text: str, context: Context) -> bool:
    try:
        return bool(context.words.selectors(text))
    except SpellingError:
        return False


class ScoringSection(Section):
    """`scoring`, where every key but `values` names a score rule."""

    def read_key(
        self, key: str, place: Place, node: Node, values: dict[str, Draft], context: Context
    ) -> None:
        if key in self.shapes:
            return super().read_key(key, place, node, values, context)

        def unknown() -> None:
            self.unknown(key, place, [*self.shapes, *context.plugins.names(ScoreRule)], context)

        plugin = find_plugin(key, ScoreRule, place, context, unknown)
        if plugin is not None:
            rule = Maybe(section(plugin)).read(node, key, values.get(key), context)
            values[key] = Draft(rule.value, place)

    def build(self, draft: Draft, context: Context) -> Any:
        found = {key: context.plugins.find(key) for key in draft.value if key not in self.shapes}
        rules = [build(section(p), draft.value[key], context) for key, p in found.items() if p]
        rules = sorted(filter(None, rules), key=lambda rule: (rule.stage, rule.name))
        numbers = {c: int(c.rank) for c in context.words.deck if re.fullmatch("[0-9]{1,4}", c.rank)}
        values = numbers | dict(self.build_fields(draft, context).get("values", {}))
        return self.validate({"values": values, "rules": tuple(rules)}, draft, context)

    def write(self, value: Any, base: Any, context: Context) -> Any:
        old = {} if base is ABSENT else {rule.name: rule for rule in base.rules}
        written = dict.fromkeys(old) | super().write(value, base, context)
        for rule in value.rules:
            written[rule.name] = write_plugin(rule, old.get(rule.name, ABSENT), context)
        return written

    def properties(self, context: Context) -> Schema:
        return super().properties(context) | plugin_schemas(ScoreRule, context)
