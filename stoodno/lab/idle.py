"""Finding rules that are left with nothing to act on, without playing."""

from collections.abc import Iterator, Mapping

from stoodno.cards import Card, summarise
from stoodno.effects.base import ScoreRule
from stoodno.errors import Problem, VariantError
from stoodno.rules.house.offers import Offer
from stoodno.rules.loader import ticked
from stoodno.rules.reading.keys import Keys, place_of
from stoodno.rules.reading.nodes import key_name
from stoodno.rules.roles import line_roles
from stoodno.rules.settings import Rules, lines_of
from stoodno.rules.variant import Variant


def idle_rules(variant: Variant) -> Iterator[Problem]:
    """Only what this file brings about: its parent's own check has the rest."""
    file, parent = variant._origin.file, variant.parent
    known = _idle_everywhere(parent) if parent else {}
    for key, reason in _idle_everywhere(variant).items():
        if key not in known:
            place = place_of(file.keys, [key]) or file.place
            yield place.problem("idle", f"warning: `{key}` has nothing to act on, as {reason}")
    yield from _left_behind(variant, parent) if parent else ()
    yield from _idle_house_rules(variant)


def _idle_everywhere(variant: Variant) -> dict[str, str]:
    first, *others = (dict(_idle_settings(rules)) for rules in _tables(variant))
    return {key: reason for key, reason in first.items() if all(key in other for other in others)}


def _tables(variant: Variant) -> list[Rules]:
    sizes = map(variant.for_players, range(variant.players.min, variant.players.max + 1))
    return list({id(rules): rules for rules in sizes}.values())


def _idle_settings(rules: Rules) -> Iterator[tuple[str, str]]:
    deck, drawing = tuple(rules.deck.counts), rules.drawing
    facts = [line_roles(line, deck).facts for line in lines_of(rules)]
    twins = max(rules.deck.counts.values()) > 1
    needs = [
        (
            "attacks.first_card_saves attacks.drawn_saves",
            any(card.answers for card in facts),
            "no attack can be answered",
        ),
        ("match.reset_at match.floor", rules.scoring, "there is no `scoring`"),
        ("drawing.at_limit", drawing.hand_limit, "there is no `hand_limit`"),
        (
            "drawing.fresh_card drawing.refill_points",
            drawing.refill != "never",
            "the stock is never rebuilt",
        ),
        ("opening.reject", rules.opening.card != "lead", "no card is turned up"),
    ]
    for keys, met, reason in needs:
        for key in () if met else keys.split():
            group, name = key.split(".")
            settings = getattr(rules, group)
            if getattr(settings, name) != type(settings).model_fields[name].default:
                yield key, reason
    if rules.jump_in and rules.jump_in.match == "same_card" and not twins:
        yield "jump_in", "the deck has no card twice: write `same_rank`"


def _left_behind(variant: Variant, parent: Variant) -> Iterator[Problem]:
    """Score rules that stay with cards which the file has made plain, or taken out."""
    origin = variant._origin
    older = {rule.name: _named(rule) for rule in (parent.scoring.rules if parent.scoring else ())}
    restated = [
        layer.keys for layer in origin.stack.layers if layer not in origin.inherited.stack.layers
    ]
    for rule in variant.scoring.rules if variant.scoring else ():
        for name, cards in _named(rule).items():
            before, key = older.get(rule.name, {}).get(name), f"scoring.{rule.name}"
            if not before or not cards <= before or any(_has(keys, key) for keys in restated):
                continue
            was_special = not before.isdisjoint(parent.cards)
            if cards and not (was_special and cards.isdisjoint(variant.cards)):
                continue
            named = ", ".join(map(str, summarise(before, tuple(parent.deck.counts))))
            fate = "is now plain" if cards else "is no longer in the deck"
            message = (
                f"warning: the inherited `{key}.{name}` is about `{named}`, which {fate}: "
                f"name other cards there or, to drop the rule, write `{key}: null`"
            )
            place = place_of(origin.file.keys, ["cards" if cards else "deck", "use"])
            yield (place or origin.place).problem("idle", message)


def _named(rule: ScoreRule) -> dict[str, frozenset[Card]]:
    """The cards that each of its parameters names."""
    return {
        name: frozenset(value)
        for name, value in rule
        if isinstance(value, frozenset | Mapping) and all(isinstance(one, Card) for one in value)
    }


def _has(keys: Keys, key: str) -> bool:
    place = place_of(keys, [key])
    return place is not None and place != keys[key.partition(".")[0]][0]


def _idle_house_rules(variant: Variant) -> Iterator[Problem]:
    origin = variant._origin
    for offer in origin.used:
        if offer in origin.inherited.used and origin.parent and not _matters(origin.parent, offer):
            continue
        if not _matters(variant, offer):
            message = (
                f"warning: the house rule `{offer.name}` changes nothing, as {_why(variant, offer)}"
            )
            yield (place_of(origin.file.keys, ["use"]) or origin.place).problem("idle", message)


def _why(variant: Variant, offer: Offer) -> str:
    origin = variant._origin
    if keys := variant._overridden[offer]:
        fix = "write the card's line with `add`" if keys[0].startswith("cards") else "remove that"
        return f"a file sets `{keys[0]}` otherwise: {fix}, or take the rule out of `use`"
    if offer in origin.own_offers and key_name(offer.name) in origin.inherited.offers:
        return "it replaces the inherited one whole: to adjust that, write its settings outside it"
    return "all that it sets is so already, or is for cards that the deck lacks"


def _matters(variant: Variant, offer: Offer) -> bool:
    others = [other.name for other in variant._origin.used if other is not offer]
    try:
        return ticked(variant, others, variant._origin.place) != variant
    except VariantError:
        return True
