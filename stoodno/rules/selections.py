"""The shapes that name cards: a list of them, and a map from them to values."""

from collections.abc import Mapping
from typing import Any

from stoodno.cards import Card, Selector, summarise
from stoodno.effects.base import FrozenMap
from stoodno.rules.nodes import Node, Pairs, Place, Scalar
from stoodno.rules.shapes import (
    ABSENT,
    BROKEN,
    Broken,
    Context,
    Draft,
    Once,
    Schema,
    Shape,
    build,
    entries,
    is_null,
    is_off,
    listed,
    shown,
    word_of,
)
from stoodno.spelling import SpellingError, quoted

SPECIAL = "special"


def read_selectors(text: str, place: Place, context: Context) -> list[Selector]:
    try:
        selectors = context.words.selectors(text)
    except SpellingError as error:
        context.problems.add(place, str(error))
        return []
    for selector in selectors if context.own_cards_only else ():
        if not any(map(selector.matches, context.words.deck)):
            name = quoted(text if len(selectors) == 1 else str(selector))
            context.problems.add(place, f"{name} is not in this deck: remove it, or change `deck`")
    return selectors


def written(selector: Selector) -> str | int:
    text = str(selector)
    return int(text) if text.isascii() and text.isdigit() and text == str(int(text)) else text


class CardList(Shape):
    def read(self, node: Node, name: str, inherited: Draft | None, context: Context) -> Draft:
        named: list[Selector | str] = []
        for item in [] if is_off(node) else listed(node):
            if word_of(item) == SPECIAL:
                named.append(SPECIAL)
            elif isinstance(item, Scalar) and item.text:
                named += read_selectors(item.text, item.place, context)
            else:
                message = f"`{name}` takes cards, such as `[7, KS]`, not {shown(item)}"
                return context.broken(item.place, message)
        return Draft(named, node.place)

    def build(self, draft: Draft, context: Context) -> Any:
        selectors = {named for named in draft.value if named != SPECIAL}
        cards = {card for card in context.words.deck if any(s.matches(card) for s in selectors)}
        return frozenset(cards | context.special if SPECIAL in draft.value else cards)

    def write(self, value: Any, base: Any, context: Context) -> Any:
        deck = context.words.deck
        return [written(selector) for selector in summarise(value & set(deck), deck)]

    def schema(self, context: Context) -> Schema:
        card = {"type": ["string", "integer"]}
        return {"anyOf": [card, {"type": ["array", "null"], "items": card}]}


def by_card(draft: Draft | None, deck: tuple[Card, ...]) -> dict[Card, Draft]:
    """The line that holds for each card of a `CardMap`'s draft."""
    lines: dict[Card, Draft] = {}
    if draft is not None and draft.value is not BROKEN:
        for selector, line in draft.value:
            lines.update((card, line) for card in deck if selector.matches(card))
    return {card: lines[card] for card in deck if card in lines and lines[card].value is not None}


class CardMap(Shape):
    """Its draft lists selectors with their lines, weakest first: a parent's before a child's."""

    def __init__(self, inner: Shape) -> None:
        self.inner = inner

    def read(self, node: Node, name: str, inherited: Draft | None, context: Context) -> Draft:
        if is_off(node) or not listed(node):
            return Draft([], node.place)
        if not isinstance(node, Pairs):
            message = f"`{name}` takes lines that each start with a card and a colon"
            return context.broken(node.place, f"{message}, not {shown(node)}")
        older = inherited.value if inherited and inherited.value is not BROKEN else []
        own = []
        once = Once(context)
        for text, place, value in entries(node, context):
            selectors = [s for s in read_selectors(text, place, context) if once(s, place)]
            line = None if is_null(value) else self.inner.read(value, text, None, context).value
            for selector in selectors:
                removes = line is None and any(selector == other for other, _ in older)
                older = [(other, kept) for other, kept in older if not selector.covers(other)]
                if not removes:
                    own.append((selector, Draft(line, place)))
        return Draft(older + sorted(own, key=lambda pair: pair[0].specificity), node.place)

    def build(self, draft: Draft, context: Context) -> Any:
        built: dict[int, Any] = {}
        lines = by_card(draft, context.words.deck)
        for line in lines.values():
            if id(line) not in built:
                try:
                    built[id(line)] = build(self.inner, line, context)
                except Broken:
                    built[id(line)] = BROKEN
        if any(value is BROKEN for value in built.values()):
            raise Broken
        return FrozenMap({card: built[id(line)] for card, line in lines.items()})

    def write(self, value: Any, base: Any, context: Context) -> Any:
        deck = context.words.deck
        old: Mapping[Card, Any] = {} if base is ABSENT else base
        groups: dict[Any, list[Card]] = {}
        for card in deck:
            if value.get(card) != old.get(card) or (context.spell_out and base is not ABSENT):
                groups.setdefault(value.get(card), []).append(card)
        lines = {}
        for line, cards in groups.items():
            text = None if line is None else self.inner.write(line, ABSENT, context)
            lines.update(dict.fromkeys(summarise(cards, deck), text))
        order = sorted(lines, key=lambda s: next(i for i, c in enumerate(deck) if s.matches(c)))
        return {written(selector): lines[selector] for selector in order}

    def schema(self, context: Context) -> Schema:
        line = {"anyOf": [self.inner.schema(context), {"type": "null"}]}
        return {"type": ["object", "null"], "additionalProperties": line}
