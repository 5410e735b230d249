"""Laying one file's settings over its parent's, and building the variant that results."""

from dataclasses import replace
from itertools import combinations
from typing import Any, NamedTuple

from stoodno.effects.base import FrozenMap
from stoodno.rules.reading.decks import player_counts
from stoodno.rules.reading.examples import EXAMPLES
from stoodno.rules.reading.nodes import Node, Pairs, Place, Scalar, key_name
from stoodno.rules.reading.sections import meant
from stoodno.rules.reading.selections import by_card
from stoodno.rules.reading.shapes import (
    Broken,
    Context,
    Draft,
    Once,
    Shape,
    build,
    entries,
    is_off,
    listed,
    word_of,
)
from stoodno.rules.sanity import faults, teams_fault
from stoodno.rules.settings import MAX_PLAYERS, Players, Rules
from stoodno.rules.variant import DECK, PLAYERS, RULES, Origin, Variant
from stoodno.text.spelling import lexicon, quoted

Keys = dict[str, tuple[Place, Node]]
ANY_KEY = "?"  # stands for a key that is like none of ours


def read_keys(node: Pairs, known: tuple[str, ...], context: Context) -> tuple[Keys, set[str]]:
    """The keys that can be read, and the names of those that the others may have been meant as."""
    keys: Keys = {}
    once = Once(context)
    unread = {
        word_of(key) for key, value in node.pairs if isinstance(value, Scalar) and value.blank
    }
    for text, place, value in entries(node, context):
        key = key_name(text)
        if key not in known:
            RULES.unknown(key, place, list(known), context)
            unread.add(meant(key, known) or ANY_KEY)
        elif once(key, place):
            keys[key] = place, value
        else:
            unread.add(key)
    return keys, unread


class _Size(NamedTuple):
    """One entry of `with_players`."""

    counts: range
    place: Place
    keys: Keys | None  # None takes away what was inherited for these counts


class Resolution:
    """One file's settings, laid over its parent's: in general, and for each size of table."""

    def __init__(
        self, keys: Keys, unread: set[str], place: Place, parent: Variant | None, context: Context
    ) -> None:
        self.keys, self.place, self.parent, self.context = keys, place, parent, context
        self.inherited = parent._origin if parent else Origin()
        self.faulty = set(unread)  # keys with a problem, from which nothing more is concluded

    def variant(self, name: str) -> Variant:
        players_draft = self._own("players", PLAYERS, self.inherited.players)
        players = self._players(players_draft or Draft({}, self.place))
        examples = self._own("examples", EXAMPLES, None) or Draft([], self.place)
        cases = self._built("examples", EXAMPLES, examples)

        draft = self._read(self.keys, self.inherited.rules)
        rules = self._rules(draft)
        drafts = self._drafts_by_count(draft, players)
        built = {id(d): self._rules(d) for d in {id(d): d for d in drafts.values()}.values()}
        counts = range(players.min, players.max + 1)
        by_count = {n: built[id(drafts[n])] if n in drafts else rules for n in counts}
        self._check_sanity(by_count)
        self.context.problems.raise_any()

        variant = Variant.model_construct(
            **{key: getattr(rules, key) for key in Rules.model_fields},
            name=name,
            players=players,
            with_players=FrozenMap(
                {n: other for n, other in by_count.items() if other is not rules and other != rules}
            ),
        )
        pairs = tuple(zip(cases, examples.value, strict=True))
        variant._origin = Origin(self.place, self.parent, draft, drafts, players_draft, pairs)
        return variant

    def _own(self, key: str, shape: Shape, inherited: Draft | None) -> Draft | None:
        if key not in self.keys:
            return inherited
        before = self.context.problems.count
        draft = shape.read(self.keys[key][1], key, inherited, self.context)
        if self.context.problems.count > before:
            self.faulty.add(key)
        return draft

    def _built(self, key: str, shape: Shape, draft: Draft) -> Any:
        try:
            return build(shape, draft, self.context)
        except Broken:
            self.faulty.add(key)
            return None

    def _players(self, draft: Draft) -> Players:
        players: Players = self._built("players", PLAYERS, draft) or Players()
        if players.min > players.max and self._is_sound("players"):
            message = f"`players` has a `min` of {players.min}, above its `max` of {players.max}"
            self.context.problems.add(
                self._blame("players.min players.max"), "contradiction", message
            )
            self.faulty.add("players")
        return players

    def _is_sound(self, *keys: str) -> bool:
        return self.context.parent_known and self.faulty.isdisjoint((*keys, ANY_KEY))

    def _read(self, keys: Keys, inherited: Draft | None, check_cards: bool = True) -> Draft:
        """The deck comes first, since all else is spelt with its cards."""
        values: dict[str, Draft] = dict(inherited.value) if inherited else {}
        context = replace(self.context)
        context.own_cards_only &= check_cards

        def read(key: str) -> None:
            before = context.problems.count
            RULES.read_key(key, *keys[key], values, context)
            if context.problems.count > before:
                self.faulty.add(key)

        if "deck" in keys:
            read("deck")
        self._use_deck(values.setdefault("deck", Draft({}, self.place)))
        context.words = self.context.words
        context.own_cards_only &= "deck" not in self.faulty
        for key in keys:
            if key in RULES.shapes and key != "deck":
                read(key)
        return Draft(values, self.place)

    def _use_deck(self, draft: Draft) -> Any:
        """Builds the deck, once, and makes its cards the context's."""
        context = self.context
        if id(draft) not in context.built:
            context.built[id(draft)] = draft, (self._built("deck", DECK, draft), context.words)
        deck, context.words = context.built[id(draft)][1]
        return deck

    def _rules(self, draft: Draft) -> Rules:
        """A faulty key is left at its default, so that the others can still be judged."""
        context = self.context
        values = {"deck": self._use_deck(draft.value["deck"])}
        lines = by_card(draft.value.get("cards"), context.words)
        context.special = frozenset(card for card, line in lines.items() if line.value)
        for key, written in draft.value.items():
            if key != "deck":
                recipe = id(written), context.words, context.special
                if recipe not in context.built:
                    context.built[recipe] = written, self._built(key, RULES.shapes[key], written)
                values[key] = context.built[recipe][1]
        values["cards"] = {card: line for card, line in (values.get("cards") or {}).items() if line}
        return Rules.model_validate({k: value for k, value in values.items() if value is not None})

    def _drafts_by_count(self, draft: Draft, players: Players) -> dict[int, Draft]:
        place, node = self.keys.get("with_players", (self.place, Pairs([], self.place)))
        if is_off(node) or not listed(node):
            return {}
        inherited = dict(self.inherited.by_count)
        own: dict[int, list[Keys]] = {}
        before = self.context.problems.count
        sizes = self._sizes(place, node, players)
        if self.context.problems.count > before:
            self.faulty.add("with_players")
        for size in sizes:
            for count in size.counts:
                if size.keys is None:
                    inherited.pop(count, None)
                    own.pop(count, None)
                else:
                    own.setdefault(count, []).append(size.keys)

        # Counts with the same lines share one draft, and so do the steps on the way to it.
        shared: dict[tuple[int, int], Draft] = {}

        def over(base: Draft, keys: Keys) -> Draft:
            if (id(base), id(keys)) not in shared:
                shared[id(base), id(keys)] = self._read(keys, base, keys is not self.keys)
            return shared[id(base), id(keys)]

        drafts = {}
        for count in sorted(inherited.keys() | own.keys()):
            drafts[count] = over(inherited[count], self.keys) if count in inherited else draft
            for keys in own.get(count, ()):
                drafts[count] = over(drafts[count], keys)
        return drafts

    def _sizes(self, place: Place, node: Node, players: Players) -> list[_Size]:
        """The widest first, so that the narrowest wins."""
        add = self.context.problems.add
        how = "write a number of players and its settings, as in `5-8: {hand_size: 4}`"
        if not isinstance(node, Pairs):
            add(place, "bad_value", how)
            return []
        sizes = []
        once = Once(self.context)
        for text, place, value in entries(node, self.context):
            counts = player_counts(text)
            if not counts or not (isinstance(value, Pairs) or is_off(value)):
                add(place, "bad_value", how)
                continue
            counts = range(max(counts.start, 2), min(counts.stop, MAX_PLAYERS + 1))
            allowed = counts.start <= players.max and counts.stop > players.min
            if not counts or (not allowed and self._is_sound("players") and not is_off(value)):
                add(
                    place,
                    "contradiction",
                    f"`players` does not allow {quoted(text)} players: change one of them",
                )
            elif once(f"{counts[0]}-{counts[-1]}" if len(counts) > 1 else counts[0], place):
                keys = None
                if isinstance(value, Pairs):
                    keys, unread = read_keys(value, tuple(RULES.shapes), self.context)
                    self.faulty |= unread
                sizes.append(_Size(counts, place, keys))
        sizes.sort(key=lambda size: -len(size.counts))
        for one, other in combinations(sizes, 2):
            both = set(one.counts) & set(other.counts)
            clash = sorted((one.keys or {}).keys() & (other.keys or {}).keys())
            if both and clash and len(one.counts) == len(other.counts):
                add(
                    other.place,
                    "duplicate",
                    f"`{clash[0]}` is set twice for {min(both)} players: keep one",
                )
        return sizes

    def _check_sanity(self, by_count: dict[int, Rules]) -> None:
        if not self._is_sound("deck", "with_players"):
            return
        found = list(teams_fault(by_count))
        # Each different set of rules is judged once, at the largest table that it serves.
        for rules, players in {id(r): (r, count) for count, r in by_count.items()}.values():
            self.context.words = lexicon(tuple(rules.deck.counts))
            found += faults(rules, players, self.context.roles_of)
        for message, suspects, code in found:
            if self._is_sound(*(key.partition(".")[0] for key in suspects.split())):
                self.context.problems.add(self._blame(suspects), code, message)

    def _blame(self, suspects: str) -> Place:
        """The parent was sound, so the fault lies with one of this file's own lines."""
        found = [
            _place_of(self.keys, key.split(".")) for key in (*suspects.split(), "with_players")
        ]
        own = [place for place in found if place]
        same = [place for place in own if place.keys[:1] == own[0].keys[:1]]
        return max(same, key=lambda place: len(place.keys), default=self.place)


def _place_of(keys: Keys, path: list[str]) -> Place | None:
    """Where a key is written or, failing that, its group."""
    place, node = keys.get(path[0], (None, None))
    inner = node.pairs if isinstance(node, Pairs) else []
    return next((key.place for key, _ in inner if [word_of(key)] == path[1:]), place)
