"""The turn loop: one action in, the next decision out."""

from typing import Final

from stoodno.cards import Card
from stoodno.engine.calls import make_call, may_call_late, punish
from stoodno.engine.laying import (
    ask_order,
    choose,
    complete_play,
    go_out,
    lay,
    offer_stop,
    stop_round,
)
from stoodno.engine.legal import allowed_now, allowed_to
from stoodno.engine.log import Log, shared
from stoodno.engine.masks import is_single
from stoodno.engine.match.deal import deal
from stoodno.engine.match.end import end_round
from stoodno.engine.match.seats import leave
from stoodno.engine.obligations import count_turn, release
from stoodno.engine.ruleset import ACCEPT, ACTION_LIMIT, CALL, PASS
from stoodno.engine.state import (
    ANSWER,
    CATCH,
    CHOICE,
    DEALING,
    LAY_OR_PASS,
    MORE,
    NOBODY,
    OVER,
    STOP,
    TURN,
    State,
)
from stoodno.engine.stock import end_exposure, take_card
from stoodno.engine.turns import accept_attack, give_turn
from stoodno.events import Event, Passed, Waiting

RESIGN: Final = -1  # a code for the record only: it is not among the actions
SEATS: Final = 16  # a recorded move is `code * SEATS + seat`
_REASONS: Final = {MORE: "more", CATCH: "catch", STOP: "stop", DEALING: "deal"}


def apply(state: State, seat: int, code: int, guard: bool = True) -> tuple[Event, ...] | None:
    """Carry out an action, and return its events. If it is not allowed, return None.

    With `guard`, a plugin that raises leaves the state as it was.
    """
    if code == RESIGN:
        return _guarded(state, seat, code)
    if not (state.allowed if seat == state.turn else allowed_to(state, seat)) >> code & 1:
        return None
    rules, log = state.rules, state.log
    if rules.has_plugins and guard and _may_run_plugins(state, code):
        return _guarded(state, seat, code)
    start = 0 if log is None else len(log.events)
    if rules.has_calls:
        _let_calls_lapse(state, seat, code)
    if code < rules.kinds:
        lay(state, seat, code)
    elif code == rules.kinds:
        state.drawn_card = kind = take_card(state, seat)
        state.drawn += 1
        if log is not None:
            log.add_secret(rules.drew_unseen[seat], rules.drew[seat][kind])
        if rules.draw_ends_turn and state.demand_on(seat) is None:
            _end_turn(state, seat)
    else:
        _decide(state, seat, code)
    state.actions += 1
    if (state.actions >= ACTION_LIMIT or state.short) and state.phase < DEALING:
        end_round(state, "short" if state.short else "endless")
    state.allowed = allowed_now(state)
    return () if log is None else _record(state, log, code * SEATS + seat, start)


def _resign(state: State, seat: int) -> tuple[Event, ...]:
    log = state.log
    start = 0 if log is None else len(log.events)
    leave(state, seat)
    state.earlier_steps += 1
    _make_ready(state)
    return () if log is None else _record(state, log, RESIGN * SEATS + seat, start)


def _guarded(state: State, seat: int, code: int) -> tuple[Event, ...] | None:
    before, log = state.copy(), state.log
    events, secrets = (0, 0) if log is None else (len(log.events), len(log.secrets))
    try:
        return _resign(state, seat) if code == RESIGN else apply(state, seat, code, False)
    except BaseException:
        state.become(before)
        if log is not None:
            del log.events[events:]
            del log.secrets[secrets:]
        raise


def _make_ready(state: State) -> None:
    if state.short and state.phase < DEALING:
        end_round(state, "short")
    state.allowed = allowed_now(state)


def begin(state: State) -> None:
    """Make the first decision of a game ready, once its cards are in place."""
    _make_ready(state)
    if state.log is not None and state.phase != OVER:
        state.log.events.append(waiting(state))


def _may_run_plugins(state: State, code: int) -> bool:
    """False only where neither an effect's hook nor the count can follow from this action."""
    rules = state.rules
    if rules.has_hooks or rules.shortage_ends_round or state.actions >= ACTION_LIMIT - 1:
        return True
    if code == rules.kinds + PASS and state.phase == TURN:
        return not state.drawn
    return code > rules.kinds or is_single(state.hands[state.turn])


def _let_calls_lapse(state: State, seat: int, code: int) -> None:
    rules = state.rules
    if code < rules.first_catch:
        if state.exposed != NOBODY and state.exposed != seat:
            end_exposure(state)
        if seat == state.turn and code >= rules.kinds:
            state.called = False


def _decide(state: State, seat: int, code: int) -> None:
    rules, phase = state.rules, state.phase
    action = code - rules.kinds
    if code >= rules.first_catch:
        punish(state, seat)
    elif code >= rules.first_choice:
        choose(state, seat, rules.options[code - rules.first_choice])
    elif action == PASS:
        if state.log is not None:
            state.log.add(Passed, seat)
        if phase == MORE:
            complete_play(state)
        elif phase == STOP:
            ask_order(state)
        elif phase != CATCH:
            _pass_turn(state, seat)
    elif action == ACCEPT:
        accept_attack(state, seat)
    elif action == CALL:
        # A missed call is made up first; only a further `call` stops the round.
        if phase == STOP and not may_call_late(state, seat):
            stop_round(state)
        else:
            make_call(state, seat)
    else:
        deal(state, seat)
        # Dealing is a step of the game, but not one of the new round's actions.
        state.earlier_steps += 1
        state.actions = -1
    if phase == CATCH:
        offer_stop(state)


def _pass_turn(state: State, seat: int) -> None:
    demand = state.demand_on(seat) if state.demands else None
    draws = state.rules.draw_limit if demand is None else demand.draws
    if state.phase == TURN and state.drawn < draws and state.rules.shortage_ends_round:
        state.short = True
    if demand is not None:
        release(state, seat)
        if not state.hands[seat] and go_out(state, seat):
            return
    if state.phase == TURN and not state.drawn and (demand is None or not demand.is_cover):
        state.passed |= 1 << seat
        if not state.playing & ~state.passed:
            end_round(state, "blocked")
            return
    _end_turn(state, seat)


def _end_turn(state: State, seat: int) -> None:
    if state.order is not None:
        count_turn(state, seat)
    give_turn(state, state.after[seat])


def _record(state: State, log: Log, move: int, start: int) -> tuple[Event, ...]:
    log.moves.append(move)
    if state.phase != OVER:
        log.events.append(waiting(state))
    return tuple(log.events[start:])


def waiting(state: State) -> Waiting:
    seat, phase, drawn = state.turn, state.phase, state.drawn
    about = None
    demanded: tuple[Card, ...] = ()
    if phase in (TURN, LAY_OR_PASS):
        demand = state.demand_on(seat) if state.demands else None
        ready = state.rules.turn_waits[seat]
        if demand is None and not state.called and drawn < len(ready):
            return ready[drawn]
        reason = "turn" if demand is None else "cover" if demand.is_cover else "demand"
        if demand is not None and not demand.is_cover:
            demanded = state.rules.cards_in(demand.cards)
    elif phase == ANSWER:
        reason = "answer"
    elif phase == CHOICE:
        reason, about, drawn = "choice", state.choices[0].about, 0
    else:
        reason, drawn = _REASONS[phase], 0
    cards, turns = state.attack_cards, state.attack_turns
    event: Waiting = shared(
        Waiting, (seat, reason, cards, turns, drawn, about, demanded, state.called)
    )
    return event
