"""Compiling validated rules into the engine's `Ruleset`."""

from collections.abc import Callable, Iterable
from functools import partial, reduce
from operator import and_

from stoodno.cards import Card, ranks_of, suits_of
from stoodno.effects import hooks, operations, rule_hooks
from stoodno.effects.base import Effect, TableRule, defines, phrases_of
from stoodno.effects.conditional import Conditional, bare
from stoodno.effects.context import PlayContext
from stoodno.effects.role import Always, Role
from stoodno.effects.table import Table
from stoodno.engine import legal
from stoodno.engine.annotations import fields_of
from stoodno.engine.declaring import AwaitDeclaration
from stoodno.engine.frame import Frame
from stoodno.engine.guard import is_ours
from stoodno.engine.masks import mask_of, members
from stoodno.engine.ruleset import UNLIMITED, CardRule, Ruleset
from stoodno.engine.stages import COMPLETE, TAKE_EFFECT
from stoodno.pending.attack import CancelAttack
from stoodno.pending.order import Order
from stoodno.pending.turn import AnythingFits
from stoodno.rules.roles import LineRoles, line_roles, table_role
from stoodno.rules.settings import Rules, card_values, in_force, plugins_of


def compile_rules(rules: Rules, players: int, teams: int) -> Ruleset:
    """`teams` is 0 if everybody plays alone."""
    cards = tuple(rules.deck.counts)
    usual = [rules.cards.get(card, ()) for card in cards]
    opening = [rules.opening.cards.get(c, line) for c, line in zip(cards, usual, strict=True)]
    lines = {line: line_roles(line, cards) for line in dict.fromkeys([(), *usual, *opening])}
    table_rules = [(rule, table_role(rule, cards)) for rule in in_force(rules)]
    prepared: list[tuple[Iterable[Effect | TableRule], list[Role]]] = [
        *((map(bare, line), [of.always, *of.sometimes.values()]) for line, of in lines.items()),
        *(([rule], [role]) for rule, role in table_rules),
    ]
    roles = [role for _, some in prepared for role in some]
    deck = [card for card, copies in rules.deck.counts.items() for _ in range(copies)]

    extras = tuple(dict.fromkeys(action for role in roles for action in role._extras))
    ruleset = Ruleset(deck, players, _options(prepared, cards, players), extras)
    ruleset.table_class, ruleset.settings, ruleset.team_count = Table, rules, teams
    ruleset.guarded = not all(is_ours(type(plugin)) for plugin in plugins_of(rules))
    _fill_settings(ruleset, rules)
    for kind in members(ruleset.moves.cards(rules.opening.cards)):
        ruleset.openers[kind] = ruleset.as_opener(kind)
    if rules.opening.card == "lead":
        ruleset.leads = ruleset.openers
    # Each card has three rules: as usual, as the opener, and stripped of its effects.
    _fill_cards(ruleset, [lines[line] for line in (*usual, *opening, *[()] * len(cards))])
    _fill_table_rules(ruleset, [rule for rule, _ in table_rules], roles)
    _name_frames(ruleset, roles)
    legal.build_chains(ruleset)
    return ruleset


def _options(
    prepared: list[tuple[Iterable[Effect | TableRule], list[Role]]],
    cards: tuple[Card, ...],
    players: int,
) -> tuple[str, ...]:
    """Everything that can ever be chosen, so that the variant has a fixed list of actions."""
    usual = [*map(str, (*suits_of(cards), *range(players), *ranks_of(cards), *cards))]
    wanted: dict[str, None] = {}
    for plugins, roles in prepared:
        for role in roles:
            wanted |= dict.fromkeys([*role._options, *map(str, cards if role._declares else ())])
            wanted |= dict.fromkeys(map(str, range(players) if role._offers_seats else ()))
        for plugin in plugins:
            if defines(plugin, "chosen"):
                wanted |= dict.fromkeys(usual)
            if defines(plugin, "chosen") or isinstance(plugin, TableRule):
                wanted |= dict.fromkeys(map(str, plugin.words))
    return tuple(dict.fromkeys([text for text in usual if text in wanted] + list(wanted)))


def _fill_cards(ruleset: Ruleset, lines: list[LineRoles]) -> None:
    """`lines` has one entry for each of `ruleset.card_rules`."""
    moves, kinds = ruleset.moves, range(ruleset.kinds)
    roles = [lines[kind].always for kind in kinds]
    wild = mask_of(kind for kind in kinds if roles[kind]._wild)
    moves.wild_over_orders = mask_of(kind for kind in kinds if roles[kind]._over_orders)
    moves.declared = mask_of(kind for kind in kinds if roles[kind]._declares)
    ruleset.faces = ruleset.plays & ~moves.declared
    ruleset.need_not_fit = ruleset.not_plays | moves.declared
    bans = [(kind, roles[kind]._not_on) for kind in kinds if roles[kind]._not_on]
    barred = [mask_of(other for other, tops in bans if tops >> kind & 1) for kind in kinds]

    for rule, line in zip(ruleset.card_rules, lines, strict=True):
        card = ruleset.cards[rule.kind]
        fits = moves.suit(card.suit or "") | moves.rank(card.rank) | wild
        rule.barred = barred[rule.kind]
        rule.follows = (
            ruleset.plays if card.suit is None or line.always._open else fits
        ) & ~rule.barred
        _fill_card(rule, line)
    for kind in kinds:
        ruleset.without_effects(kind).adds = (CancelAttack(),)
    usual = ruleset.card_rules[: ruleset.kinds]
    ruleset.allowing = mask_of(rule.kind for rule in usual if rule.allows)
    ruleset.vetoing = mask_of(rule.kind for rule in (*usual, *ruleset.leads) if rule.vetoes)
    moves.wild = moves.declared | reduce(and_, (rule.follows | rule.barred for rule in usual))


def _fill_card(rule: CardRule, line: LineRoles) -> None:
    rule.declares, rule.facts = line.always._declares, line.facts
    rule.cases = ((None, line.always.facts),)
    adds: list[tuple[Frame, str]] = [(frame, "") for frame in line.always._adds.values()]
    for key, item in line.items.items():
        effect, role = bare(item), line.sometimes.get(key)
        conditional = item if isinstance(item, Conditional) else None
        use = hooks.Use(effect, conditional, defines(effect, "act"), defines(effect, "went_out"))
        rule.cases += ((use, role.facts),) if role else ()
        own = [*role._adds.values(), *[AnythingFits()] * role._open] if role else []
        adds += [(frame, key) for frame in own]
        if own or use.acts or use.finishes or defines(effect, "chosen"):
            rule.effects[key] = use
        allows, vetoes = _judges(effect, role)
        rule.allows += tuple(hooks.Judge(rule, use, hook) for hook in allows)
        rule.vetoes += tuple(hooks.Judge(rule, use, hook) for hook in vetoes)

    adds.sort(key=lambda pair: pair[0].stage)
    frames = [(one.stage, hooks.IfConditionsHeld(key, one) if key else one) for one, key in adds]
    rule.preparing = tuple(frame for stage, frame in frames if stage < TAKE_EFFECT)
    rule.extending = tuple(frame for stage, frame in frames if TAKE_EFFECT <= stage < COMPLETE)
    rule.adds = tuple(frame for stage, frame in frames if stage >= COMPLETE)
    if rule.effects or line.facts.until or not all(is_ours(type(frame)) for frame, _ in adds):
        rule.preparing, rule.adds = (
            (hooks.JudgeConditions(), *rule.preparing),
            (*rule.adds, hooks.CallActHooks()),
        )


_Judge = Callable[[Table], object]


def _judges(effect: Effect, role: Role | None) -> tuple[list[_Judge], list[_Judge]]:
    """Its `allows` and `vetoes`, which also do the work of a `role` that holds only sometimes."""
    allows: list[_Judge] = [effect.allows] if defines(effect, "allows") else []
    vetoes: list[_Judge] = [partial(_veto, effect)] if defines(effect, "vetoes") else []
    if role and role._wild:
        allows.append(lambda table: role._over_orders or table.find(Order) is None)
    if role and role._not_on:
        vetoes.append(lambda table: "vetoed" if table.moves.card(table.top) & role._not_on else "")
    return allows, vetoes


def _veto(effect: Effect, table: Table) -> str:
    """Any true value is a veto; it is the refusal's code only if the effect has words for that."""
    veto: object = effect.vetoes(table)
    worded = isinstance(veto, str) and f"refusal.{veto}" in phrases_of(type(effect))
    return str(veto) if worded else "vetoed" if veto else ""


def _fill_table_rules(ruleset: Ruleset, rules: list[TableRule], roles: list[Role]) -> None:
    always = [entry for role in roles for entry in role._always]
    for rule in rules:
        ruleset.effects[rule.name] = hooks.Use(rule, None, False, False)
        own = [kind(rule) for hook, kind in rule_hooks.BY_HOOK.items() if defines(rule, hook)]
        always += [Always(frame, None) for frame in own]
        ruleset.facts.out_of_turn |= defines(rule, "offers")
    for role in roles:
        ruleset.facts._include(role.facts)

    def having(hook: str) -> list[Always]:
        return [entry for entry in always if hook in entry.frame._hooks]

    def by_hand(hook: str) -> list[tuple[Frame, ...]]:
        entries, sizes = having(hook), range(len(ruleset.deck) + 1)
        return [
            tuple(entry.frame for entry in entries if entry.hand is None or size <= entry.hand)
            for size in (sizes if entries else ())
        ]

    ruleset.always = tuple(entry.frame for entry in always)
    ruleset.on_played = tuple(entry.frame for entry in having("played"))
    ruleset.on_drew = tuple(entry.frame for entry in having("drew"))
    ruleset.limiting = tuple(entry.frame for entry in having("may_draw"))
    ruleset.settling = tuple(entry.frame for entry in having("after_action"))
    ruleset.ranking = tuple(entry.frame for entry in having("distance_from_winning"))
    ruleset.on_put_down = by_hand("card_put_down")
    ruleset.offering = by_hand("offers")
    ruleset.forbidding = by_hand("forbids")


def _name_frames(ruleset: Ruleset, roles: list[Role]) -> None:
    own: list[type[Frame]] = [*operations.FRAMES, AwaitDeclaration, PlayContext, hooks.Choice]
    names = {kind: kind.name for kind in own}
    for role in roles:
        names = role._frames | names
    ruleset.frame_names = names
    ruleset.keeps_more = any("keeps_on_pile" in kind._hooks for kind in names)
    ruleset.outside_frames = not all(map(is_ours, (*names, *map(type, ruleset.always))))
    ruleset.secret_frames = {
        kind for kind in names if any(field.seen_by != "all" for field in fields_of(kind).values())
    }


def _fill_settings(ruleset: Ruleset, rules: Rules) -> None:
    """The core's own numbers. Any other setting is a table rule, or is read by a frame."""
    ruleset.hand_sizes = rules.match.hand_size_by_round or (rules.hand_size,)
    ruleset.cards_per_point = rules.match.cards_per_point
    ruleset.clockwise = rules.direction == "clockwise"
    players, teams = ruleset.players, ruleset.team_count or ruleset.players
    ruleset.pair_up([mask_of(range(seat % teams, players, teams)) for seat in range(players)])
    ruleset.opening, first = rules.opening.card, rules.opening.first
    ruleset.dealer_first = first == "dealer" if first else ruleset.opening == "lead"
    ruleset.rejected = ruleset.moves.cards(rules.opening.reject)
    if rules.opening.lead_with is not None:
        ruleset.no_card.follows = ruleset.moves.cards(rules.opening.lead_with)
    ruleset.rejects_go = rules.opening.rejects_go

    drawing = rules.drawing
    ruleset.draw_freely = drawing.voluntary
    ruleset.draw_limit = drawing.limit or UNLIMITED
    ruleset.cards_a_draw = drawing.cards
    ruleset.lay_only_drawn = drawing.then_lay == "drawn"
    ruleset.draw_ends_turn = drawing.then_lay == "nothing"
    ruleset.may_keep = drawing.may_keep
    ruleset.stops_at_fit = drawing.until_fits
    ruleset.passes_freely = drawing.may_pass == "always"
    ruleset.passes_when_empty = drawing.may_pass != "never"
    ruleset.refills = drawing.refill != "never"
    ruleset.shuffles_pile = drawing.refill == "shuffle"
    ruleset.shortage_ends_round = drawing.shortage == "end_round"

    out = rules.going_out
    ruleset.until_out = out.until_out or (players if out.play_on else 1)
    ruleset.lap = out.finish_lap or out.safe_after == "lap"
    ruleset.late_finish = out.safe_after == "attack"
    ruleset.shares_win = out.finish_lap
    if rules.scoring:
        ruleset.values = list(map(card_values(rules).__getitem__, ruleset.cards))
        ruleset.score_rules = rules.scoring.rules
    ruleset.blocked = rules.match.blocked or ""
    ruleset.places_by_count = rules.match.places == "lowest_count"
    ruleset.one_round = rules.match._is_one_round
    ruleset.limit = rules.match.limit or 0
    ruleset.rounds = rules.match.rounds or 0
    ruleset.knock_out = rules.match.knock_out
    ruleset.highest_wins = rules.match._highest_wins
    ruleset.floor = rules.match.floor
    ruleset.at_limit = rules.match.at_limit
    ruleset.reset_at = rules.match.reset_at
    ruleset.reset_to = rules.match.reset_to
    ruleset.next_dealer = rules.match.next_dealer
