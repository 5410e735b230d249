"""The shape of `scoring`, whose keys are not fixed, since plugins add to them."""

import re
from typing import Any

from stoodno.effects.base import ScoreRule
from stoodno.rules.reading.lines import find_plugin, plugin_schemas, write_plugin
from stoodno.rules.reading.nodes import Node, Place
from stoodno.rules.reading.sections import Section, section
from stoodno.rules.reading.shapes import (
    ABSENT,
    Broken,
    Context,
    Draft,
    Maybe,
    Schema,
    build_all,
)


class ScoringSection(Section):
    """`scoring`, where every key but `values` names a score rule."""

    def read_key(
        self, key: str, place: Place, node: Node, values: dict[str, Draft], context: Context
    ) -> None:
        if key in self.shapes:
            return super().read_key(key, place, node, values, context)
        try:
            plugin = find_plugin(key, ScoreRule, place, context)
        except Broken:
            return
        if plugin is None:
            self.unknown(key, place, [*self.shapes, *context.plugins.names(ScoreRule)], context)
        else:
            rule = Maybe(section(plugin)).read(node, key, values.get(key), context)
            values[key] = Draft(rule.value, place)

    def build(self, draft: Draft, context: Context) -> Any:
        parts = [(self.shapes["values"], draft.value.get("values", Draft([], draft.place)))]
        for key, rule in draft.value.items():
            if key not in self.shapes and (plugin := context.plugins.find(key)):
                parts.append((section(plugin), rule))
        values, *rules = build_all(parts, context)
        rules = sorted(filter(None, rules), key=lambda rule: (rule.stage, rule.name))
        numbers = {c: int(c.rank) for c in context.words.deck if re.fullmatch("[0-9]{1,4}", c.rank)}
        return self.validate({"values": numbers | dict(values), "rules": rules}, draft, context)

    def write(self, value: Any, base: Any, context: Context) -> Any:
        old = {} if base is ABSENT else {rule.name: rule for rule in base.rules}
        written = dict.fromkeys(old) | super().write(value, base, context)
        for rule in value.rules:
            written[rule.name] = write_plugin(rule, old.get(rule.name, ABSENT), context)
        return written

    def properties(self, context: Context) -> Schema:
        return super().properties(context) | plugin_schemas(ScoreRule, context)
