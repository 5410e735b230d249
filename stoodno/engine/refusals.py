"""Naming the reason why an action is not allowed.

`legal.py` decides; this only explains, from the seat's own hand and from what everybody sees.
"""

from stoodno.actions import Action
from stoodno.cards import Card
from stoodno.engine.legal import held_to_drawn_card, judged
from stoodno.engine.masks import is_single
from stoodno.engine.state import (
    ANSWER,
    CATCH,
    CHOICE,
    DEALING,
    LAY_OR_PASS,
    MORE,
    OVER,
    STOP,
    State,
)
from stoodno.engine.stock import can_draw
from stoodno.errors import Refusal, refusal


def explain(state: State, seat: int, action: Action) -> Refusal:
    phase, kind = state.phase, action.kind
    if phase == OVER:
        return refusal("game_over")
    if not state.active >> seat & 1:
        return refusal("not_in_game")
    if kind == "call":
        return refusal("cannot_call")
    if kind == "catch":
        return refusal("cannot_catch")
    if seat != state.turn:
        return refusal("not_your_turn")
    if phase == DEALING:
        return refusal("must_deal")
    if kind == "deal":
        return refusal("round_in_play")
    if phase == CHOICE:
        return refusal("not_an_option" if kind == "choose" else "must_choose")
    if kind == "choose":
        return refusal("nothing_to_choose")
    if phase in (CATCH, STOP):
        return refusal("catch_or_pass" if phase == CATCH else "call_or_pass")
    if action.card is not None:
        return _explain_play(state, action.card)
    if phase == ANSWER:
        return refusal("must_answer")
    if kind == "accept":
        return refusal("no_attack")
    return _explain_draw(state) if kind == "draw" else _explain_pass(state)


def _explain_pass(state: State) -> Refusal:
    return refusal("must_draw" if state.allowed & state.rules.draw_bit else "must_play")


def _explain_draw(state: State) -> Refusal:
    demand = state.demand_on(state.turn)
    limit = state.rules.draw_limit if demand is None else demand.draws
    if state.phase == MORE or state.phase == LAY_OR_PASS or state.drawn >= limit:
        return refusal("no_more_draws")
    return refusal("must_play" if can_draw(state) else "nothing_to_draw")


def _explain_play(state: State, card: Card) -> Refusal:
    rules, top, order = state.rules, state.top, state.order
    hand, bit = state.hands[state.turn], rules.card_mask([card])
    demand = state.demand_on(state.turn)
    if not hand & bit:
        return refusal("not_in_hand", card=card)
    if state.phase == MORE:
        return refusal("not_in_set", card=card)
    if held_to_drawn_card(state) and bit != 1 << state.drawn_card:
        return refusal("only_drawn_card", card=card)
    if judged(state, bit, "vetoes") or top.barred & bit:
        return refusal("vetoed", card=card)
    if rules.no_finish & bit and not rules.no_finish_penalty and is_single(hand):
        return refusal("cannot_finish", card=card)
    if state.phase == ANSWER:
        if top.answers & bit:
            return refusal("answer_must_fit", card=card, top=rules.cards[top.kind])
        return refusal("not_an_answer", card=card)
    if demand is not None and not demand.cards & bit:
        return refusal("not_demanded", card=card)
    if order is not None:
        if order.about == "suit":
            return refusal("suit_ordered", card=card, suit=order.option)
        return refusal("rank_ordered", card=card, rank=order.option)
    if top.kind < 0 or rules.declarers & bit:
        return refusal("vetoed", card=card)
    return refusal("does_not_fit", card=card, top=rules.cards[top.kind])
