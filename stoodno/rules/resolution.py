"""Laying one file's settings over its parent's, and building the variant that results."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from stoodno.effects.base import FrozenMap
from stoodno.rules.decks import player_counts
from stoodno.rules.examples import EXAMPLES
from stoodno.rules.nodes import Node, Pairs, Place
from stoodno.rules.sanity import faults
from stoodno.rules.selections import by_card
from stoodno.rules.settings import Players, Rules
from stoodno.rules.shapes import Broken, Context, Draft, Once, build, entries, is_off, key_name
from stoodno.rules.variant import DECK, PLAYERS, RULES, Origin, Variant
from stoodno.spelling import quoted

Keys = dict[str, tuple[Place, Node]]


def read_keys(node: Pairs, known: tuple[str, ...], context: Context) -> Keys:
    keys: Keys = {}
    once = Once(context)
    for text, place, value in entries(node, context):
        key = key_name(text)
        if key not in known:
            RULES.unknown(key, place, known, context)
        elif once(key, place):
            keys[key] = place, value
    return keys


class Resolution:
    """One file's settings, laid over its parent's: in general, and for each size of table."""

    def __init__(self, keys: Keys, place: Place, parent: Variant | None, context: Context) -> None:
        self.keys, self.place, self.parent, self.context = keys, place, parent, context
        self.inherited = parent._origin if parent else Origin()

    def variant(self, name: str) -> Variant:
        context = self.context
        players_draft = self.inherited.players
        if "players" in self.keys:
            players_draft = PLAYERS.read(self.keys["players"][1], "players", players_draft, context)
        players: Players | None = self._built(PLAYERS, players_draft or Draft({}, self.place))
        if players and players.min > players.max:
            message = f"`players` has a `min` of {players.min}, above its `max` of {players.max}"
            context.problems.add(self._blame(("players",)), message)
        examples = Draft([], self.place)
        if "examples" in self.keys:
            examples = EXAMPLES.read(self.keys["examples"][1], "examples", None, context)
        cases = self._built(EXAMPLES, examples)

        draft = self._read(self.keys, self.inherited.rules)
        rules = self._rules(draft)
        drafts = self._drafts_by_count(draft, players)
        built = {id(d): self._rules(d) for d in {id(d): d for d in drafts.values()}.values()}
        context.problems.raise_any()
        assert players is not None and rules is not None

        counts = range(players.min, players.max + 1)
        by_count = {n: built[id(drafts[n])] or rules for n in counts if n in drafts}
        self._check_sanity(
            {id(r): (r, n) for n in counts for r in [by_count.get(n, rules)]}.values()
        )
        variant = Variant.model_construct(
            **{key: getattr(rules, key) for key in Rules.model_fields},
            name=name,
            players=players,
            with_players=FrozenMap({n: other for n, other in by_count.items() if other != rules}),
        )
        pairs = tuple(zip(cases, examples.value, strict=True))
        variant._origin = Origin(self.place, self.parent, draft, drafts, players_draft, pairs)
        return variant

    def _built(self, shape: Any, draft: Draft) -> Any:
        try:
            return build(shape, draft, self.context)
        except Broken:
            return None

    def _read(self, keys: Keys, inherited: Draft | None, check_cards: bool = True) -> Draft:
        """The deck comes first, since all else is spelt with its cards."""
        values: dict[str, Draft] = dict(inherited.value) if inherited else {}
        context = replace(self.context)
        context.own_cards_only &= check_cards
        if "deck" in keys:
            RULES.read_key("deck", *keys["deck"], values, context)
        try:
            build(DECK, values.get("deck", Draft({}, self.place)), context)
        except Broken:
            context.own_cards_only = False
        for key, (place, node) in keys.items():
            if key in RULES.shapes and key != "deck":
                RULES.read_key(key, place, node, values, context)
        return Draft(values, self.place)

    def _rules(self, draft: Draft) -> Rules | None:
        context = self.context
        self._built(DECK, draft.value.get("deck", Draft({}, self.place)))
        lines = by_card(draft.value.get("cards"), context.words.deck)
        context.special = frozenset(card for card, line in lines.items() if line.value)
        rules: Rules | None = self._built(RULES, draft)
        if rules is None:
            return None
        special = FrozenMap({card: line for card, line in rules.cards.items() if line})
        return rules.model_copy(update={"cards": special})

    def _drafts_by_count(self, draft: Draft, players: Players | None) -> dict[int, Draft]:
        inherited = dict(self.inherited.by_count)
        own: dict[int, list[Keys]] = {}
        place, node = self.keys.get("with_players", (self.place, Pairs([], self.place)))
        if is_off(node):
            return {}
        if not isinstance(node, Pairs):
            self.context.problems.add(
                place, "`with_players` takes lines such as `2: {hand_size: 7}`"
            )
            return {}
        once = Once(self.context)
        found = []
        for text, place, value in entries(node, self.context):
            counts = player_counts(text)
            if not counts or not (isinstance(value, Pairs) or is_off(value)):
                message = "write a number of players and its settings, as in `5-8: {hand_size: 4}`"
                self.context.problems.add(place, message)
            elif players and not (counts.start <= players.max and counts[-1] >= players.min):
                self.context.problems.add(place, f"`players` does not allow {quoted(text)} players")
            elif once(text, place):
                found.append((counts[:20], value))
        for counts, value in sorted(found, key=lambda pair: -len(pair[0])):  # the narrowest wins
            keys = (
                read_keys(value, tuple(RULES.shapes), self.context)
                if isinstance(value, Pairs)
                else None
            )
            for count in counts:
                if keys is None:
                    inherited.pop(count, None)
                    own.pop(count, None)
                else:
                    own.setdefault(count, []).append(keys)

        drafts: dict[int, Draft] = {}
        shared: dict[tuple[int, ...], Draft] = {}  # counts with the same lines share one draft
        for count in sorted(inherited.keys() | own.keys()):
            layers = own.get(count, [])
            recipe = (id(inherited.get(count)), *map(id, layers))
            if recipe not in shared:
                merged = (
                    self._read(self.keys, inherited[count], False) if count in inherited else draft
                )
                for keys in layers:
                    merged = self._read(keys, merged)
                shared[recipe] = merged
            drafts[count] = shared[recipe]
        return drafts

    def _check_sanity(self, tables: Iterable[tuple[Rules, int]]) -> None:
        for rules, most_players in tables:
            for message, suspects in faults(rules, most_players):
                self.context.problems.add(self._blame(suspects), message)
        self.context.problems.raise_any()

    def _blame(self, suspects: tuple[str, ...]) -> Place:
        """The parent was sound, so the fault lies with one of this file's own lines."""
        own = [self.keys[key][0] for key in (*suspects, "with_players") if key in self.keys]
        return own[0] if own else self.place
