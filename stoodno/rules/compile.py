"""Compiling validated rules into the engine's lookup tables."""

from collections.abc import Iterable

from stoodno.cards import Card, ranks_of, suits_of
from stoodno.effects.base import defines
from stoodno.effects.role import Role
from stoodno.engine.ruleset import UNLIMITED, CallRule, CardRule, OrderRule, Ruleset
from stoodno.rules.settings import Call, Line, Rules


def role_of(line: Line, deck: tuple[Card, ...]) -> Role:
    """Raises ValueError if the effects have no clear meaning together."""
    role = Role(deck)
    for effect in line:
        effect.prepare(role)
    role._check()
    if role._declares and len(line) > 1:
        raise ValueError(
            "a declared card does what the named card does, so it takes no other effect"
        )
    return role


def compile_rules(rules: Rules, players: int) -> Ruleset:
    cards = tuple(rules.deck.counts)
    lines = [rules.cards.get(card, ()) for card in cards]
    opening_lines = [rules.opening.cards.get(c, line) for c, line in zip(cards, lines, strict=True)]
    roles = {line: role_of(line, cards) for line in dict.fromkeys([(), *lines, *opening_lines])}
    deck = [card for card, copies in rules.deck.counts.items() for _ in range(copies)]
    tables = Ruleset(deck, players, _options(roles, cards, players))

    card_roles = {card: roles[line] for card, line in zip(cards, lines, strict=True)}
    wild = tables.card_mask(card for card, role in card_roles.items() if role._wild)
    tables.wild_over_orders = tables.card_mask(c for c, r in card_roles.items() if r._over_orders)
    tables.declarers = tables.card_mask(c for c, role in card_roles.items() if role._declares)
    tables.faces = tables.all_cards & ~tables.declarers
    banned = {card: role._not_on for card, role in card_roles.items() if role._not_on}
    for kind, card in enumerate(cards):
        barred = tables.card_mask(other for other, tops in banned.items() if card in tops)
        for rule, line in (
            (tables.card_rules[kind], lines[kind]),
            (tables.as_opener(kind), opening_lines[kind]),
            (tables.without_effects(kind), ()),
        ):
            _fill_card(rule, line, roles[line], tables)
            if card.suit is None or roles[line]._open:
                rule.follows = tables.all_cards & ~barred
            else:
                rule.follows = (
                    tables.of_suit[card.suit] | tables.of_rank[card.rank] | wild
                ) & ~barred
            rule.barred = barred
        tables.without_effects(kind).cancels = True
    tables.judged = tables.card_mask(
        cards[r.kind] for r in tables.card_rules[: len(cards)] if r.judging
    )
    tables.has_hooks = any(r.acting or r.finishing or r.judging for r in tables.card_rules)
    _fill_settings(tables, rules)
    for rule in tables.card_rules:
        asks = rule.order or rule.bit & (tables.together | tables.stop_cards) or tables.has_hooks
        redirects = rule.cancels or rule.again or rule.cover_draws >= 0
        rule.brief = not (asks or redirects)
    tables.has_plugins = tables.has_hooks or bool(tables.score_rules)
    tables.unusual_plays = bool(tables.judged or tables.declarers or tables.no_finish)
    return tables


def _options(roles: dict[Line, Role], cards: tuple[Card, ...], players: int) -> list[str]:
    """Everything that can ever be chosen, so that the variant has a fixed list of actions."""
    options: list[object] = []
    for line, role in roles.items():
        if role._ordering:
            options += role._ordering.options
        if role._declares:
            options += cards
        for effect in line:
            if defines(effect, "chosen"):
                options += [*range(players), *suits_of(cards), *ranks_of(cards), *cards]
                options += effect.words
    usual: Iterable[object] = (*suits_of(cards), *range(players), *ranks_of(cards), *cards)
    wanted = dict.fromkeys(map(str, options))
    return list(dict.fromkeys([text for text in map(str, usual) if text in wanted] + list(wanted)))


def _fill_card(rule: CardRule, line: Line, role: Role, tables: Ruleset) -> None:
    rule.declares = role._declares
    rule.reverses = role._reverses
    rule.skips_with_two = role._skips_with_two
    rule.draw = role._draw
    rule.skip = role._skip
    rule.skips_add_up = role._skips_add_up
    rule.backward = role._aim == "previous"
    rule.answers = tables.card_mask(role._answers or ())
    rule.answers_must_fit = role._answers_must_fit
    rule.cancels = role._cancels
    rule.again = role._again
    if role._covers:
        rule.cover_draws = UNLIMITED if role._cover_draws is None else role._cover_draws
    if order := role._ordering:
        options = tables.choice_mask(order.options)
        replaced_by = tables.card_mask(order.replaced_by)
        rule.order = OrderRule(order.about, options, order.by, order.lasts == "lap", replaced_by)
    rule.acting = tuple(e for e in line if defines(e, "act") or defines(e, "chosen"))
    rule.finishing = tuple(e for e in line if defines(e, "went_out"))
    rule.judging = tuple(e for e in line if defines(e, "allows") or defines(e, "vetoes"))
    rule.immediate = bool(rule.reverses or rule.draw or rule.skip or rule.acting)


def _call(call: Call | None) -> CallRule | None:
    return CallRule(call.word, call.draw, call.late, call.automatic) if call else None


def _fill_settings(tables: Ruleset, rules: Rules) -> None:
    tables.hand_size = rules.hand_size
    tables.together = tables.card_mask(rules.lay_together)

    tables.opening = rules.opening.card
    tables.rejected = tables.card_mask(rules.opening.reject)
    tables.rejects_go = rules.opening.rejects_go

    drawing = rules.drawing
    tables.draw_freely = drawing.voluntary
    tables.draw_limit = drawing.limit or UNLIMITED
    tables.lay_only_drawn = drawing.then_lay == "drawn"
    tables.draw_ends_turn = drawing.then_lay == "nothing"
    tables.may_keep = drawing.may_keep
    tables.refills = drawing.refill != "never"
    tables.shuffles_pile = drawing.refill == "shuffle"
    tables.shortage_ends_round = drawing.shortage == "end_round"

    tables.first_card_saves = rules.attacks.first_card_saves
    tables.attack_counts_as_draw = rules.attacks.count_as_draw

    tables.last_card_call = _call(rules.calls.last_card)
    tables.going_out_call = _call(rules.calls.going_out)
    tables.has_calls = bool(rules.calls.last_card or rules.calls.going_out)
    if stop := rules.calls.stop:
        tables.stop_word = stop.word
        tables.stop_run = stop.in_a_row
        tables.stop_cards = tables.all_cards & ~tables.card_mask(stop.not_on)

    tables.no_finish = tables.card_mask(rules.going_out.not_on)
    tables.no_finish_penalty = rules.going_out.draw or 0
    tables.last_card_acts = rules.going_out.card_acts
    tables.play_on = rules.going_out.play_on

    if rules.scoring:
        tables.values = [rules.scoring.values[card] for card in tables.cards]
        tables.score_rules = rules.scoring.rules
    tables.limit = rules.match.limit or 0
    tables.at_limit = rules.match.at_limit
    tables.reset_at = rules.match.reset_at
    tables.reset_to = rules.match.reset_to
    tables.next_dealer = rules.match.next_dealer
