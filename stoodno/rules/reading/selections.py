"""The shapes that name cards: a list of them, and a map from them to values."""

from collections.abc import Collection, Mapping
from typing import Any

from stoodno.cards import Card, Selector, summarise
from stoodno.effects.base import FrozenMap
from stoodno.rules.reading.nodes import Node, Pairs, Place, Scalar
from stoodno.rules.reading.shapes import (
    ABSENT,
    BROKEN,
    Context,
    Draft,
    Once,
    Schema,
    Shape,
    build_all,
    entries,
    is_null,
    is_off,
    listed,
    shown,
    word_of,
)
from stoodno.text.spelling import Lexicon, SpellingError, quoted, widenings

SPECIAL = "special"


def read_selectors(text: str, place: Place, context: Context) -> list[Selector]:
    words = context.words
    # The deck in question may have words of its own, but `KX` is a slip in any deck.
    if not (
        context.own_cards_only or words.knows(text) or (len(text) < 4 and words.knows(text[:-1]))
    ):
        return []
    try:
        selectors = words.selectors(text)
    except SpellingError as error:
        context.problems.add(place, "unknown_card", str(error))
        return []
    missing = words.missing(selectors)
    if missing and context.own_cards_only:
        name = quoted(text if missing == selectors else ", ".join(map(str, missing)))
        context.problems.add(
            place, "not_in_deck", f"{name} is not in this deck: remove it, or change `deck`"
        )
    return selectors


def written(selector: Selector) -> str | int:
    text = str(selector)
    return int(text) if text.isascii() and text.isdigit() and text == str(int(text)) else text


def _summary(cards: Collection[Card], deck: tuple[Card, ...]) -> list[Selector]:
    if len(cards) == 1:  # the usual case, and `summarise` searches the whole deck
        return [Selector.of(card) for card in cards]
    return summarise(cards, deck)


class CardList(Shape):
    def read(self, node: Node, name: str, inherited: Draft | None, context: Context) -> Draft:
        named: set[Selector | str] = set()
        for item in [] if is_off(node) else listed(node):
            if word_of(item) == SPECIAL:
                named.add(SPECIAL)
            elif isinstance(item, Scalar) and item.text:
                named.update(read_selectors(item.text, item.place, context))
            else:
                message = f"`{name}` takes cards, such as `[7, KS]`, not {shown(item)}"
                return context.broken(item.place, message)
        return Draft(frozenset(named), node.place)

    def build(self, draft: Draft, context: Context) -> Any:
        cards: set[Card] = set()
        for named in draft.value:
            cards.update(context.special if named == SPECIAL else context.words.members(named))
        return frozenset(cards)

    def write(self, value: Any, base: Any, context: Context) -> Any:
        deck = context.words.deck
        return [written(selector) for selector in _summary(value, deck)]

    def schema(self, context: Context) -> Schema:
        card = {"type": ["string", "integer"]}
        return {"anyOf": [card, {"type": ["array", "null"], "items": card}]}


class OneCard(Shape):
    def read(self, node: Node, name: str, inherited: Draft | None, context: Context) -> Draft:
        text = node.text if isinstance(node, Scalar) else None
        card = context.words.card(text or "")
        if card is None or (context.own_cards_only and card not in context.words.deck):
            message = f"`{name}` takes one card of the deck, such as `KS`, not {shown(node)}"
            return context.broken(node.place, message)
        return Draft(card, node.place)

    def write(self, value: Any, base: Any, context: Context) -> Any:
        return str(value)

    def schema(self, context: Context) -> Schema:
        return {"type": "string"}


def by_card(draft: Draft | None, words: Lexicon) -> dict[Card, Draft]:
    """The line that holds for each card of a `CardMap`'s draft."""
    lines: dict[Card, Draft] = {}
    if draft is not None and draft.value is not BROKEN:
        for selector, line in draft.value:
            for card in words.members(selector):
                lines[card] = line
    return {c: lines[c] for c in words.deck if c in lines and lines[c].value is not None}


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
        own: dict[Selector, Draft] = {}
        once = Once(context)
        for text, place, value in entries(node, context):
            selectors = [s for s in read_selectors(text, place, context) if once(s, place)]
            line = None if is_null(value) else self.inner.read(value, text, None, context).value
            own.update(dict.fromkeys(selectors, Draft(line, place)))
        kept = [pair for pair in older if widenings(pair[0]).isdisjoint(own)]
        # `null` for a line that the parent has only takes that line away, so a wider one holds.
        removed = {selector for selector, _ in older if selector in own}
        added = [(s, line) for s, line in own.items() if line.value is not None or s not in removed]
        return Draft(kept + sorted(added, key=lambda pair: pair[0].specificity), node.place)

    def build(self, draft: Draft, context: Context) -> Any:
        lines = by_card(draft, context.words)
        different = {id(line): line for line in lines.values()}
        values = build_all(((self.inner, line) for line in different.values()), context)
        built = dict(zip(different, values, strict=True))
        return FrozenMap({card: built[id(line)] for card, line in lines.items()})

    def write(self, value: Any, base: Any, context: Context) -> Any:
        deck = context.words.deck
        afresh = context.spell_out and base is not ABSENT
        old: Mapping[Card, Any] = {} if afresh or base is ABSENT else base
        groups: dict[Any, list[Card]] = {}
        for card in deck:
            if value.get(card) != old.get(card):
                groups.setdefault(value.get(card), []).append(card)
        lines: dict[str | int, Any] = {"any": None} if afresh else {}
        for line, cards in groups.items():
            text = None if line is None else self.inner.write(line, ABSENT, context)
            keys = [written(selector) for selector in _summary(cards, deck)]
            # A long line said again for each of many cards could outgrow the limits of a file.
            lines.update(
                dict.fromkeys(keys if len(keys) < 9 else [", ".join(map(str, keys))], text)
            )
        return lines

    def schema(self, context: Context) -> Schema:
        line = {"anyOf": [self.inner.schema(context), {"type": "null"}]}
        return {"type": ["object", "null"], "additionalProperties": line}
