"""Rules that are each fine alone, but that together make a game that cannot be played."""

from collections.abc import Callable, Iterator
from functools import reduce
from operator import or_

from stoodno.cards import summarise
from stoodno.rules.roles import LineRoles
from stoodno.rules.settings import Line, Rules

# A message, and the keys that may be to blame, likeliest first.
Fault = tuple[str, tuple[str, ...]]


def faults(rules: Rules, players: int, roles_of: Callable[[Line], LineRoles]) -> Iterator[Fault]:
    yield from _deal(rules, players)
    yield from _cards(rules, roles_of)
    yield from _count(rules)
    if rules.drawing.then_lay == "nothing" and rules.drawing.limit != 1:
        yield "`then_lay: nothing` ends the turn after one card: set `limit: 1`", ("drawing",)


def _deal(rules: Rules, players: int) -> Iterator[Fault]:
    size = sum(rules.deck.counts.values())
    needed = players * rules.hand_size + (rules.opening.card == "stock")
    if needed > size:
        yield (
            f"dealing {rules.hand_size} cards each to {players} players takes {needed} cards, but "
            f"the deck has {size}: lower `hand_size` or `players`, or use a larger `deck`",
            ("hand_size", "players", "deck", "opening"),
        )
    if rules.opening.card == "dealer" and rules.hand_size == 1:
        yield (
            "the dealer's only card would be turned up and win at once: deal more cards, or "
            "write `opening: {card: stock}`",
            ("hand_size", "opening"),
        )
    if size and rules.opening.card != "lead" and rules.opening.reject >= set(rules.deck.counts):
        yield "no card may open the round: take some out of `reject`", ("opening", "cards", "deck")


def _cards(rules: Rules, roles_of: Callable[[Line], LineRoles]) -> Iterator[Fault]:
    deck = tuple(rules.deck.counts)
    roles = {card: roles_of(rules.cards.get(card, ())) for card in deck}
    real = [card for card in deck if not roles[card].always._declares]
    covered = {card for card in real if roles[card].always.facts.covers}
    if deck and not real:
        yield "every card is declared, so there is none left to name", ("cards", "deck")
    elif deck and covered >= set(real):
        yield "every card needs covering, so no turn could ever end", ("cards", "deck")
    elif deck and covered | rules.going_out.not_on >= set(real):
        yield "there is no card that a player may go out on", ("going_out", "cards", "deck")
    answering = reduce(or_, (line.facts.answers or 0 for line in roles.values()), 0)
    answers = {card for kind, card in enumerate(deck) if card in covered and answering >> kind & 1}
    if answers:
        yield (
            f"`{summarise(answers, deck)[0]}` both answers an attack and needs covering, so it is "
            "unclear who moves next: take it out of `answer`, or drop its `cover`",
            ("cards",),
        )


def _count(rules: Rules) -> Iterator[Fault]:
    deck, match = tuple(rules.deck.counts), rules.match
    if rules.scoring is None:
        if match.limit is not None:
            yield (
                "a match with a `limit` needs `scoring`: add it, or write `match: {limit: null}`",
                ("match", "scoring"),
            )
    elif unvalued := summarise(set(deck) - set(rules.scoring.values), deck):
        example = ", ".join(f"{selector}: 10" for selector in unvalued[:8])
        yield (
            f"say what every card counts, as in `scoring: {{values: {{{example}}}}}`",
            ("scoring", "deck"),
        )
    if match.limit is not None and match.reset_at is not None and match.reset_to >= match.limit:
        yield "`reset_to` must be below the match's `limit`", ("match",)
