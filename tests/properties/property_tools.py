"""What the property tests share: their budget, a walk through a game, and plugins to try."""

from random import Random
from typing import Literal

from hypothesis import settings
from hypothesis import strategies as st

import stoodno
from stoodno import Effect, ScoreRule
from stoodno.testing import variants
from stoodno.testing._games import EAGERNESS, random_move

seeds = st.integers(0, 10**6)


def budget(share, **more):
    """A share of the examples that the profile allows."""
    return settings(max_examples=max(1, round(settings().max_examples * share)), **more)


def every_table():
    for name in stoodno.list_variants():
        players = stoodno.load_variant(name).players
        yield from ((name, count) for count in range(players.min, players.max + 1))


def start(variant, seed):
    count = Random(seed).randint(variant.players.min, variant.players.max)
    return stoodno.Game(variant, count, seed=seed)


def walk(game, seed, steps):
    """Play at random, and yield before each action."""
    dice = Random(seed)
    eagerness = dice.choice(EAGERNESS)
    for _ in range(steps):
        if game.is_over:
            return
        yield game
        game.apply(*random_move(game, dice, eagerness))


class Described:
    def describe(self, lang):
        return f"Does what {self.name} does."


class Swap(Described, Effect):
    name = "swap"

    def act(self, table):
        table.ask(table.others)

    def chosen(self, table, option):
        table.swap_hands(table.seat, option)


class Gift(Described, Effect):
    name = "gift"

    def act(self, table):
        table.ask(table.hand(table.seat))

    def chosen(self, table, option):
        # Another effect of the same set may have moved the card since the question was put.
        if option in table.hand(table.seat):
            table.give(option, table.seat, table.next)


class Dare(Described, Effect):
    """The next player picks a forfeit, and may have a second question to answer."""

    name = "dare"
    words = ("cards", "points", "turn", "suit")

    def act(self, table):
        table.ask(self.words, seat=table.next)

    def chosen(self, table, option):
        if option == "cards":
            table.draw(table.next, 2)
        elif option == "points":
            table.add_points(table.next, 3)
        elif option == "turn":
            table.reverse()
        elif option == "suit" and table.suit:
            table.ask([table.suit])


class Oblige(Described, Effect):
    name = "oblige"
    draws: int | None = 1

    def act(self, table):
        table.bind(table.previous, [table.card, table.under or table.top], draws=self.draws)


class Grudge(Described, Effect):
    """Its attack grows with every use."""

    name = "grudge"
    lasts: Literal["round", "match"] = "round"
    public: bool = True

    def act(self, table):
        uses = table.recall({"grudge_uses": 0})["grudge_uses"] + 1
        table.remember({"grudge_uses": uses}, lasts=self.lasts, public=self.public)
        table.attack(cards=uses % 3, turns=uses % 2)


class Moody(Described, Effect):
    name = "moody"

    def allows(self, table):
        return len(table.hand(table.seat)) % 2 == 0

    def vetoes(self, table):
        return len(table.hand(table.next)) == 1

    def act(self, table):
        if table.under_by == table.next and table.under.rank != table.card.rank:
            table.take_back()


class PartingShot(Described, Effect):
    name = "parting_shot"

    def went_out(self, table):
        for seat in table.others:
            table.draw(seat, 1)
        table.add_points(table.seat, -2)


class Tally(Described, ScoreRule):
    name = "tally"

    def score(self, count):
        rounds = count.recall(0) + 1
        count.remember(rounds)
        for seat in count.seats:
            count.add(seat, rounds * len(count.hand(seat)) + count.total(seat) % 2)


PLUGINS = (Swap, Gift, Dare, Oblige, Grudge, Moody, PartingShot, Tally)
LINES = (
    ["swap"],
    ["gift", "parting_shot"],
    ["dare"],
    [{"oblige": {"draws": None}}, "parting_shot"],
    ["grudge", "order_suit"],
    ["moody", "oblige"],
    [{"grudge": {"lasts": "match", "public": False}}, "dare", {"draw": 1}],
)


def with_every_plugin(name):
    ranks = stoodno.load_variant(name).deck.ranks[::-1]
    changes = {
        "cards": dict(zip(ranks, LINES, strict=False)),
        "scoring": {"values": {"any": 2}, "tally": True},
    }
    return stoodno.load_variant(name, overrides=changes, plugins=PLUGINS)


@st.composite
def variants_with_plugins(draw):
    variant = draw(variants())
    ranks = st.sampled_from(variant.deck.ranks)
    changes = {"cards": draw(st.dictionaries(ranks, st.sampled_from(LINES), min_size=1))}
    return stoodno.load_variant(variant, overrides=changes, plugins=PLUGINS)
