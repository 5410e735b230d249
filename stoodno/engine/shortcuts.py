"""Doing again what the turn loop has done before, without asking the frames.

Nothing here knows a rule: `step.apply` is always right, and a test holds this to it. But most
actions depend only on their `Scene` and not on the cards, so `learning.py` notes where each led.
"""

from typing import Final

from stoodno.engine.learning import apply_and_learn, scene_of, way_for_few
from stoodno.engine.legal import DRAW_OR_PASS, ONLY_DRAWN, allowed_now
from stoodno.engine.masks import exceeds, mask_of
from stoodno.engine.play import put_down
from stoodno.engine.ruleset import ACTION_LIMIT
from stoodno.engine.scene import NO_WAY, NOWHERE, Way
from stoodno.engine.showing import waiting
from stoodno.engine.state import ATTACKS_MADE, FIGURES, TURN, State
from stoodno.engine.step import SEATS
from stoodno.engine.stock import can_draw, draw_cards, draw_for_turn
from stoodno.events import Drew, Event

_LAST_ACTION: Final = ACTION_LIMIT - 1


def apply(state: State, seat: int, code: int) -> tuple[Event, ...] | None:
    """As `step.apply`, for any action but a resignation. A plugin that raises changes nothing.

    It is one long function since a call costs as much as several of these lines.
    """
    if seat != state.turn:
        return apply_and_learn(state, seat, code)
    if not state.allowed >> code & 1:
        return None

    # Is the way known, and open with these cards?
    scene, rules, hands = state.scene, state.rules, state.hands
    if scene is NOWHERE:
        scene = state.scene = scene_of(state)
        if scene is NOWHERE:
            return apply_and_learn(state, seat, code)
    hand = hands[seat]
    if hand & hand - 1 and (rules.small_hand == 1 or exceeds(hand, rules.small_hand)):
        way = scene.ways[code]
    else:
        way = way_for_few(state, code)
    if way is None or way is NO_WAY or state.actions >= _LAST_ACTION:
        return apply_and_learn(state, seat, code)
    scene, needs = way.scene, way.needs
    legal = way.legal or scene.by_top[state.top.index]
    if legal is None or (
        needs and len(state.stock) < needs and not (way.lenient and can_draw(state))
    ):
        return apply_and_learn(state, seat, code)
    judged, cards = False, rules.judged
    if cards:  # such a card's effect is asked once the next seat holds it, and may raise
        if hands[scene.turn] & cards:
            judged = True
        elif needs == 1 and state.stock:
            judged = rules.card_rules[state.stock[-1]].judged
        elif needs:
            judged = len(state.stock) < needs or mask_of(state.stock[-needs:]) & cards != 0
        if judged and rules.guarded:
            return apply_and_learn(state, seat, code)

    # Take it.
    log, start = state.log, 0
    if log is not None:
        start = len(log.events)
        log.events += way.before
    if code < rules.kinds:
        put_down(state, seat, code)
    elif code == rules.kinds:
        draw_for_turn(state, seat)
    if not way.simple:
        _follow(state, way)
    state.scene = scene
    state.turn = turn = scene.turn
    state.actions += 1
    if not scene.drawn:
        state.drawn = 0

    # Make the next decision ready.
    hand = hands[turn]
    if (
        legal.personal
        or judged
        or (rules.watched_below and not exceeds(hand, rules.watched_below - 1))
    ):
        state.allowed = allowed_now(state)
    else:
        moves = hand & legal.cards | legal.others
        if scene.drawn and (rules.lay_only_drawn or scene.asking is not None):
            moves = ONLY_DRAWN.keep(state, turn, moves)
        state.allowed = DRAW_OR_PASS.keep(state, turn, moves) if scene.phase == TURN else moves
        state.offered = 0
    if log is None:
        return ()
    log.moves.append(code * SEATS + seat)
    event = scene.waits.get(state.drawn)
    if event is None:
        event = scene.waits[state.drawn] = waiting(state)
    log.events.append(event)
    return tuple(log.events[start:])


def _follow(state: State, way: Way) -> None:
    scene = way.scene
    state.pending = ()  # what the frames made of a draw is among the steps already
    for event in way.steps if way.needs or state.log is not None else ():
        if type(event) is Drew:
            last = draw_cards(state, event.seat, event.count, event.reason)
            if way.counts_drawn:
                state.drawn_card, state.drawn = last, scene.drawn
        elif state.log is not None:
            state.log.events.append(event)
    for seat in way.attackers:
        state.tallies[FIGURES * seat + ATTACKS_MADE] += 1
    state.pending = scene.pending
    state.asking = scene.asking
    state.phase = scene.phase
    state.following = scene.following
    state.passed = scene.passed
    if way.top is not None:
        state.top = way.top
    if state.clockwise != scene.clockwise:
        state.clockwise = scene.clockwise
        state.after, state.before = state.before, state.after
