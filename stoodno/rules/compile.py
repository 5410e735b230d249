"""Compiling validated rules into the engine's `Ruleset`."""

from collections.abc import Callable, Iterable
from functools import partial, reduce
from operator import and_

from stoodno.cards import Card, ranks_of, suits_of
from stoodno.effects import hooks, operations, rule_hooks
from stoodno.effects.attack.frames import Cancelling
from stoodno.effects.base import Effect, TableRule, defines, phrases_of
from stoodno.effects.conditional import Conditional, bare
from stoodno.effects.fitting.frames import Opened
from stoodno.effects.met import Met
from stoodno.effects.role import Always, Role
from stoodno.effects.table import Table
from stoodno.engine import legal
from stoodno.engine.declaring import Naming
from stoodno.engine.frame import Frame
from stoodno.engine.guard import is_ours
from stoodno.engine.masks import mask_of
from stoodno.engine.ruleset import UNLIMITED, CardRule, Ruleset
from stoodno.rules.roles import LineRoles, line_roles, table_role
from stoodno.rules.settings import Rules, in_force, plugins_of


def compile_rules(rules: Rules, players: int) -> Ruleset:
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

    ruleset = Ruleset(deck, players, _options(prepared, cards, players))
    ruleset.table, ruleset.settings = Table, rules
    ruleset.guarded = not all(is_ours(type(plugin)) for plugin in plugins_of(rules))
    _fill_settings(ruleset, rules)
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
        ruleset.without_effects(kind).adds = (Cancelling(),)
    usual = ruleset.card_rules[: ruleset.kinds]
    ruleset.allowing = mask_of(rule.kind for rule in usual if rule.allows)
    ruleset.vetoing = mask_of(rule.kind for rule in usual if rule.vetoes)
    judged = ruleset.allowing | ruleset.vetoing
    ruleset.judged = judged and judged | moves.declared
    for rule in usual:
        rule.judged = bool(rule.bit & ruleset.judged)
    moves.wild = moves.declared | reduce(and_, (rule.follows | rule.barred for rule in usual))


def _fill_card(rule: CardRule, line: LineRoles) -> None:
    rule.declares, rule.facts = line.always._declares, line.facts
    adds: list[tuple[Frame, str]] = [(frame, "") for frame in line.always._adds.values()]
    for key, item in line.items.items():
        effect, role = bare(item), line.sometimes.get(key)
        conditional = item if isinstance(item, Conditional) else None
        use = hooks.Use(effect, conditional, defines(effect, "act"), defines(effect, "went_out"))
        own = [*role._adds.values(), *[Opened()] * role._open] if role else []
        adds += [(frame, key) for frame in own]
        if own or use.acts or use.finishes or defines(effect, "chosen"):
            rule.effects[key] = use
        allows, vetoes = _judges(effect, role)
        rule.allows += tuple(hooks.Judge(rule, use, hook) for hook in allows)
        rule.vetoes += tuple(hooks.Judge(rule, use, hook) for hook in vetoes)

    adds.sort(key=lambda pair: pair[0].stage)
    rule.adds = tuple(hooks.Provided(key, frame) if key else frame for frame, key in adds)
    if rule.effects or not all(is_ours(type(frame)) for frame, _ in adds):
        rule.first, rule.adds = (hooks.Meeting(),), (*rule.adds, hooks.Acting())


_Judge = Callable[[Table], object]


def _judges(effect: Effect, role: Role | None) -> tuple[list[_Judge], list[_Judge]]:
    """Its `allows` and `vetoes`, which also do the work of a `role` that holds only sometimes."""
    allows: list[_Judge] = [effect.allows] if defines(effect, "allows") else []
    vetoes: list[_Judge] = [partial(_veto, effect)] if defines(effect, "vetoes") else []
    if role and role._wild:
        orders = () if role._over_orders else ("ordered_suit", "ordered_rank")
        allows.append(lambda table: not any(map(table.shown.get, orders)))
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
    for role in roles:
        ruleset.facts._include(role.facts)

    def having(hook: str) -> list[Always]:
        return [entry for entry in always if legal.has_hook(type(entry.frame), hook)]

    def by_hand(hook: str) -> list[tuple[Frame, ...]]:
        entries, sizes = having(hook), range(len(ruleset.deck) + 1)
        return [
            tuple(entry.frame for entry in entries if entry.hand is None or size <= entry.hand)
            for size in (sizes if entries else ())
        ]

    ruleset.always = tuple(entry.frame for entry in always)
    ruleset.on_laid = tuple(entry.frame for entry in having("laid"))
    ruleset.on_drew = tuple(entry.frame for entry in having("drew"))
    ruleset.on_played = by_hand("played")
    ruleset.offering = by_hand("offers")
    ruleset.forbidding = by_hand("forbids")

    # A frame that hears of every card does so whatever the hand's size, so that need not be known.
    ruleset.small_hand = 1 + max((entry.hand or 0 for entry in always), default=0)
    sizes = [entry.hand for entry in (*having("offers"), *having("forbids"))]
    ruleset.watched_below = 1 + max(
        (len(ruleset.deck) if n is None else n for n in sizes), default=-1
    )
    ruleset.repeatable = all(map(is_ours, map(type, (*rules, *ruleset.always))))


def _name_frames(ruleset: Ruleset, roles: list[Role]) -> None:
    own: list[type[Frame]] = [*operations.FRAMES, Naming, Met, hooks.Choice]
    names = {kind: kind.name for kind in own}
    for role in roles:
        names = role._frames | names
    ruleset.frame_names = names
    ruleset.outside_frames = not all(map(is_ours, (*names, *map(type, ruleset.always))))
    ruleset.secret_frames = {
        kind for kind in names if any(piece._seen_by != "all" for piece in kind.pieces.values())
    }


def _fill_settings(ruleset: Ruleset, rules: Rules) -> None:
    """The core's own numbers. Any other setting is a table rule, or is read by a frame."""
    ruleset.hand_size = rules.hand_size
    ruleset.opening = rules.opening.card
    ruleset.rejected = ruleset.moves.cards(rules.opening.reject)
    ruleset.rejects_go = rules.opening.rejects_go

    drawing = rules.drawing
    ruleset.draw_freely = drawing.voluntary
    ruleset.draw_limit = drawing.limit or UNLIMITED
    ruleset.lay_only_drawn = drawing.then_lay == "drawn"
    ruleset.draw_ends_turn = drawing.then_lay == "nothing"
    ruleset.may_keep = drawing.may_keep
    ruleset.refills = drawing.refill != "never"
    ruleset.shuffles_pile = drawing.refill == "shuffle"
    ruleset.shortage_ends_round = drawing.shortage == "end_round"

    ruleset.play_on = rules.going_out.play_on
    if rules.scoring:
        ruleset.values = [rules.scoring.values[card] for card in ruleset.cards]
        ruleset.score_rules = rules.scoring.rules
    ruleset.limit = rules.match.limit or 0
    ruleset.at_limit = rules.match.at_limit
    ruleset.reset_at = rules.match.reset_at
    ruleset.reset_to = rules.match.reset_to
    ruleset.next_dealer = rules.match.next_dealer
