"""Which house rules rule each other out: those that say so, or set one thing differently."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any, NamedTuple

from stoodno.cards import Selector
from stoodno.rules.house.offers import Offer
from stoodno.rules.layers import Layer, Layering, Stack
from stoodno.rules.reading.edits import LineEdit
from stoodno.rules.reading.keys import PLAYERS, RULES, Keys
from stoodno.rules.reading.lines import Mention
from stoodno.rules.reading.nodes import Pairs, Problems, key_name
from stoodno.rules.reading.shapes import BROKEN, Afresh, Context, Draft, content, listed
from stoodno.rules.settings import MAX_PLAYERS
from stoodno.text.spelling import Lexicon

_SHAPES = RULES.shapes | {"players": PLAYERS}
_COMBINED = object()  # the claim to something that takes what several rules give it


class _Claim(NamedTuple):
    value: object
    key: str  # as the author would write it


_Path = tuple[object, ...]
_Claims = dict[_Path, _Claim]


class Conflict(NamedTuple):
    one: Offer
    other: Offer
    key: str  # what they set differently; empty if one of them only names the other


def conflicts(offers: Sequence[Offer], stack: Stack) -> Iterator[Conflict]:
    """`stack` is the game, whose deck says which cards a rule's words mean."""
    if len(offers) < 2:
        return
    claims = {offer: _by_count(offer.layer, stack) if offer.layer else [] for offer in offers}
    for one, other in combinations(offers, 2):
        sizes = {(id(a), id(b)): (a, b) for a, b in zip(claims[one], claims[other], strict=False)}
        keys = [
            a[path].key
            for a, b in sizes.values()
            for path in a.keys() & b.keys()
            if a[path].value != b[path].value
        ]
        if keys or key_name(one.name) in other.rivals or key_name(other.name) in one.rivals:
            yield Conflict(one, other, min(keys, default=""))


def _by_count(layer: Layer, stack: Stack) -> list[_Claims]:
    """What a rule sets, at each size of table."""
    context = Context(layer.plugins, own_cards_only=False, in_house_rule=True, problems=_Unheard())
    layering = Layering(context)
    general = _claims(layer.keys, stack, layering)
    place, node = layer.keys.get("with_players", (layer.place, None))
    if node is not None:
        merges = isinstance(node, Pairs) and bool(listed(node))
        general["with_players",] = _Claim(merges, "with_players")
    by_count = [general] * (MAX_PLAYERS + 1)
    for size in layering.sizes(place, node) if node else ():
        own = _claims(size.keys or {}, stack, layering)
        own["with_players", "size"] = _Claim(size.keys is None, "with_players")
        merged = {id(by_count[count]): by_count[count] | own for count in size.counts}
        for count in size.counts:
            by_count[count] = merged[id(by_count[count])]
    return by_count


class _Unheard(Problems):
    """A rule that is read over nothing lacks what it would inherit, which is no fault."""

    def raise_any(self) -> None:
        pass


def _claims(keys: Keys, stack: Stack, layering: Layering) -> _Claims:
    """Read over no parent, a draft holds just what was written."""
    assert stack.rules
    context, deck = layering.context, stack.rules.value["deck"]
    drafts = {}
    if "deck" in keys:
        own = RULES.shapes["deck"].read(keys["deck"][1], "deck", deck, replace(context))
        if own.value is not BROKEN:
            written = {k: v for k, v in own.value.items() if v is not deck.value.get(k)}
            drafts["deck"], deck = Draft(type(own.value)(written), own.place), own
    layering.use_deck(deck)
    for key in keys.keys() & _SHAPES.keys() - {"deck"}:
        drafts[key] = _SHAPES[key].read(keys[key][1], key, None, context)
    return {
        path: claim
        for key, draft in drafts.items()
        for path, claim in _leaves(draft, (key,), key, context.words)
    }


def _leaves(value: Any, path: _Path, key: str, words: Lexicon) -> Iterator[tuple[_Path, _Claim]]:
    value = value.value if isinstance(value, Draft) else value
    if isinstance(value, dict):
        yield path, _Claim(isinstance(value, Afresh) or _COMBINED, key)
        for name, inner in value.items():
            yield from _leaves(inner, (*path, name), f"{key}.{name}", words)
    elif isinstance(value, LineEdit):
        yield from _effects(value.added, path, key)
        for name in (mention.plugin.name for mention in value.removed):
            anew = [content(mention) for mention in value.added if mention.plugin.name == name]
            yield (*path, name), _Claim(anew, f"{key}.{name}")
    elif _is_list_of(value, Mention):
        yield path, _Claim(set(content(value)), key)
        yield from _effects(value, path, key)
    elif _is_list_of(value, tuple) and isinstance(value[0][0], Selector):
        yield path, _Claim(_COMBINED, key)
        for selector, line in value:
            own = list(_leaves(line, (), f"{key}.{selector}", words))
            for card in words.members(selector) or [selector]:
                yield from (((*path, card, *rest), claim) for rest, claim in own)
    elif value is not BROKEN:
        yield path, _Claim(content(value), key)


def _is_list_of(value: object, kind: type) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], kind)


def _effects(mentions: list[Mention], path: _Path, key: str) -> Iterator[tuple[_Path, _Claim]]:
    for plugin, parameters, terms in mentions:
        yield (*path, plugin.name), _Claim(_COMBINED, f"{key}.{plugin.name}")
        for name, draft in (parameters.value | terms).items():
            value = _COMBINED if isinstance(draft.value, frozenset) else content(draft)
            yield (*path, plugin.name, name), _Claim(value, f"{key}.{plugin.name}.{name}")
