"""Rules that are each fine alone, but that together make a game that cannot be played."""

from collections.abc import Callable, Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from stoodno.cards import summarise
from stoodno.rules.reading.nodes import Code
from stoodno.rules.roles import LineRoles, table_role
from stoodno.rules.settings import Line, Rules, card_values, lines_of, teams_at


class Fault(NamedTuple):
    message: str
    suspects: str  # the keys that may be to blame, likeliest first
    code: Code = "contradiction"


def faults(rules: Rules, players: int, roles_of: Callable[[Line], LineRoles]) -> Iterator[Fault]:
    yield from _deal(rules, players)
    yield from _cards(rules, roles_of)
    yield from _count(rules)
    yield from _table_rules(rules)
    yield from _going_out(rules, roles_of)


def teams_fault(by_count: dict[int, Rules]) -> Iterator[Fault]:
    wanted = [rules.teams for rules in by_count.values() if rules.teams]
    if wanted and all(teams_at(rules, count) == count for count, rules in by_count.items()):
        yield Fault(
            f"no size of table that `players` allows makes {wanted[0]} teams of two or more: "
            f"write `players: {2 * wanted[0]}`",
            "teams players.max",
        )


def _table_rules(rules: Rules) -> Iterator[Fault]:
    drawing, sets = rules.drawing, rules.lay_together
    if drawing.then_lay == "nothing" and drawing.limit != 1:
        yield Fault(
            "`then_lay: nothing` ends the turn after one draw: set `limit: 1`; see `cards`",
            "drawing.then_lay drawing.limit",
        )
    if drawing.cards > 1 and (drawing.limit != 1 or drawing.then_lay == "drawn"):
        yield Fault(
            "to draw several `cards`, set `limit: 1` and `then_lay: any` or `nothing`",
            "drawing.cards drawing.limit drawing.then_lay",
        )
    if drawing.until_fits and drawing.limit == 1:
        yield Fault(
            "`until_fits` needs more than one card a turn: add `limit: null`",
            "drawing.until_fits drawing.limit",
        )
    least = max(rules.match.hand_sizes or (rules.hand_size,)) + (drawing.at_limit == "out")
    if drawing.hand_limit and drawing.hand_limit < least:
        message = (
            f"the hands that are dealt are too large for `hand_limit`: make it {least} or more"
        )
        yield Fault(message, "drawing.hand_limit hand_size")
    if "cards" not in sets.model_fields_set and sets.model_fields_set - {"acts", "wrap"}:
        yield Fault(
            "say which cards may be laid together: add `cards: any`", "lay_together", "missing"
        )
    if not sets.link or (sets.sizes and 0 in sets.sizes):
        yield Fault(
            "a play needs a `link`, and its `sizes` start at 1", "lay_together", "bad_value"
        )
    try:
        table_role(rules.calls, tuple(rules.deck.counts))
    except ValueError as error:
        yield Fault(str(error), "calls")


def _going_out(rules: Rules, roles_of: Callable[[Line], LineRoles]) -> Iterator[Fault]:
    out = rules.going_out
    if out.finish_lap and (out.play_on or out.until_out):
        yield Fault(
            "`finish_lap` ends the round after that lap: write `play_on: no`, and no `until_out`",
            "going_out",
        )
    brings_back = any(roles_of(line).facts.brings_back for line in lines_of(rules))
    if brings_back and not (out.safe_after == "lap" or out.finish_lap):
        yield Fault(
            "`bring_back` finds nobody, as a finish is final: add `going_out: {safe_after: lap}`",
            "cards going_out opening",
        )


def _deal(rules: Rules, players: int) -> Iterator[Fault]:
    size = sum(rules.deck.counts.values())
    hands = rules.match.hand_sizes or (rules.hand_size,)
    key = "match.hand_sizes" if rules.match.hand_sizes else "hand_size"
    needed = players * max(hands) + (rules.opening.card == "stock")
    if needed > size:
        yield Fault(
            f"dealing {max(hands)} cards each to {players} players takes {needed} cards, but "
            f"the deck has {size}: lower `hand_size` or `players`, or use a larger `deck`",
            f"{key} players.max deck opening",
            "too_few_cards",
        )
    if rules.opening.card == "dealer" and 1 in hands:
        yield Fault(
            "the dealer's only card would be turned up and win at once: deal more cards, or "
            "write `opening: {card: stock}`",
            f"{key} opening.card",
        )
    if rules.opening.lead_with is not None and rules.opening.card != "lead":
        yield Fault(
            "`lead_with` is for a free lead: add `card: lead`", "opening.lead_with opening.card"
        )
    if rules.opening.card == "dealer" and rules.opening.first:
        yield Fault(
            "the dealer's turned card is the first move: leave out `first`, or write `card: stock`",
            "opening.first opening.card",
        )
    if size and rules.opening.card != "lead" and rules.opening.reject >= set(rules.deck.counts):
        yield Fault(
            "no card may open the round: take some out of `reject`", "opening.reject cards deck"
        )


def _cards(rules: Rules, roles_of: Callable[[Line], LineRoles]) -> Iterator[Fault]:
    deck = tuple(rules.deck.counts)
    roles = {card: roles_of(rules.cards.get(card, ())) for card in deck}
    real = [card for card in deck if not roles[card].always._declares]
    covered = {card for card in real if roles[card].always.facts.covers}
    if deck and not real:
        yield Fault("every card is declared, so there is none left to name", "cards deck")
    elif deck and covered >= set(real):
        yield Fault("every card needs covering, so no turn could ever end", "cards deck")
    elif deck and covered | rules.going_out.not_on >= set(real):
        yield Fault("there is no card that a player may go out on", "going_out.not_on cards deck")
    answering = reduce(or_, (line.facts.answers or 0 for line in roles.values()), 0)
    answers = {card for kind, card in enumerate(deck) if card in covered and answering >> kind & 1}
    if answers:
        yield Fault(
            f"`{summarise(answers, deck)[0]}` both answers an attack and needs covering, so it is "
            "unclear who moves next: take it out of `answer`, or drop its `cover`",
            "cards",
        )


def _count(rules: Rules) -> Iterator[Fault]:
    deck, match = tuple(rules.deck.counts), rules.match
    if rules.scoring is None:
        if match.limit is not None:
            yield Fault(
                "a match with a `limit` needs `scoring`: add it, or write `match: {limit: null}`",
                "match.limit scoring",
                "missing",
            )
        elif needs := _needing_points(rules):
            yield Fault(
                f"`{needs}` needs `scoring`: add it, as in `scoring: {{values: {{any: 1}}}}`",
                "match calls drawing scoring",
                "missing",
            )
    elif unvalued := summarise(set(deck) - set(card_values(rules)), deck):
        example = ", ".join(f"{selector}: 10" for selector in unvalued[:8])
        yield Fault(
            f"say what every card counts, as in `scoring: {{values: {{{example}}}}}`",
            "scoring.values deck",
            "missing",
        )
    if match.limit is not None and match.reset_at is not None and match.reset_to >= match.limit:
        yield Fault("`reset_to` must be below the match's `limit`", "match.reset_to match.limit")
    if match.limit is not None and match.floor is not None and match.floor >= match.limit:
        yield Fault("`floor` must be below the match's `limit`", "match.floor match.limit")
    if match.limit is not None and match._highest_wins != (match.at_limit == "highest_wins"):
        yield Fault(
            "`best` and `at_limit` disagree about which total is best: change one",
            "match.best match.at_limit",
        )


def _needing_points(rules: Rules) -> str:
    match, calls = rules.match, rules.calls.by_cards_left().values()
    needs = {
        "rounds": match.rounds,
        "cards_per_point": match.cards_per_point,
        "refill_points": rules.drawing.refill_points,
        "lowest_count": "lowest_count" in (match.blocked, match.places),
        "points": any(call.points for call in calls),
    }
    return next((word for word, used in needs.items() if used), "")
