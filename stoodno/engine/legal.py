"""What a seat may do now. This is the only test of legality that there is."""

from stoodno.engine.calls import call_ahead, on_exposure
from stoodno.engine.masks import is_single, members
from stoodno.engine.ruleset import ACCEPT, CALL, DEAL
from stoodno.engine.state import (
    ANSWER,
    CATCH,
    CHOICE,
    DEALING,
    LAY_OR_PASS,
    MORE,
    NOBODY,
    STOP,
    TURN,
    Demand,
    State,
)
from stoodno.engine.stock import can_draw
from stoodno.engine.table import Table


def judged(state: State, among: int, hook: str) -> int:
    """The cards for which one of their own effects says yes to `allows` or `vetoes`."""
    found = 0
    for kind in members(among & state.rules.judged):
        rule = state.rules.card_rules[kind]
        for effect in rule.judging:
            if getattr(effect, hook)(Table(state, state.turn, rule, effect, "judge")):
                found |= 1 << kind
    return found


def layable(state: State) -> int:
    """The cards that the player to move could lay, held or stood in for by a declared card."""
    rules, top = state.rules, state.top
    hand = state.hands[state.turn]
    cards = state.fits
    within_reach = hand | rules.faces if hand & rules.declarers else hand
    if rules.judged:
        cards |= judged(state, within_reach & ~cards, "allows")
    if state.phase == ANSWER:
        cards = top.answers & (cards if top.answers_must_fit else ~top.barred)
    elif state.phase == MORE:
        cards = rules.of_rank[rules.cards[top.kind].rank] & rules.together
    elif state.demands:
        demand = state.demand_on(state.turn)
        if demand is not None:
            cards &= demand.cards
    # A card that is declared never fits as itself, but its own bans still hold.
    cards = (cards | rules.declarers & ~top.barred) & within_reach
    if rules.no_finish and not rules.no_finish_penalty and is_single(hand):
        cards &= ~rules.no_finish
    if rules.judged:
        cards &= ~judged(state, cards, "vetoes")
    return cards if cards & rules.faces else cards & ~rules.declarers


def held_to_drawn_card(state: State) -> bool:
    """Whether the player to move has drawn, and may lay no other card than that one."""
    if not state.drawn:
        return False
    if state.phase == ANSWER:
        return True
    return state.rules.lay_only_drawn and state.demand_on(state.turn) is None


def _on_demand(state: State, demand: Demand) -> int:
    plays = state.hands[state.turn] & layable(state)
    if plays:
        return plays
    may_draw = state.drawn < demand.draws and can_draw(state)
    return state.rules.draw_bit if may_draw else state.rules.pass_bit


def _off_turn(state: State) -> int:
    rules, phase = state.rules, state.phase
    if phase == ANSWER:
        plays = state.hands[state.turn] & layable(state)
        if state.drawn:
            plays &= 1 << state.drawn_card
        return plays | 1 << (rules.kinds + ACCEPT)
    if phase == CHOICE:
        return state.choices[0].options
    if phase in (MORE, LAY_OR_PASS):
        return state.hands[state.turn] & layable(state) | rules.pass_bit
    if phase == CATCH:
        return rules.pass_bit
    if phase == STOP:
        return rules.pass_bit | 1 << (rules.kinds + CALL)
    return 1 << (rules.kinds + DEAL) if phase == DEALING else 0


def allowed_now(state: State) -> int:
    """The codes that the player to move may use."""
    rules = state.rules
    if state.phase != TURN:
        allowed = _off_turn(state)
    elif state.demands and (demand := state.demand_on(state.turn)) is not None:
        allowed = _on_demand(state, demand)
    else:
        allowed = state.hands[state.turn] & (layable(state) if rules.unusual_plays else state.fits)
        if rules.lay_only_drawn and state.drawn:
            allowed &= 1 << state.drawn_card
        if state.drawn >= rules.draw_limit:
            if rules.may_keep or not allowed:
                allowed |= rules.pass_bit
        elif (rules.draw_freely or not allowed) and (state.stock or can_draw(state)):
            allowed |= rules.draw_bit
        elif not allowed:
            allowed = rules.pass_bit
    if rules.has_calls:
        if allowed & rules.all_cards:
            allowed |= call_ahead(state)
        if state.exposed != NOBODY:
            allowed |= on_exposure(state, state.turn)
    return allowed


def allowed_to(state: State, seat: int) -> int:
    return state.allowed if seat == state.turn else on_exposure(state, seat)
