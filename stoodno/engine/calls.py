"""Calls on the last card and on going out, and catching those who miss them."""

from stoodno.engine.masks import is_single, size
from stoodno.engine.ruleset import CALL, CallRule
from stoodno.engine.state import NOBODY, State
from stoodno.engine.stock import draw_cards, end_exposure
from stoodno.events import Called, Caught, Exposed


def _call_for(state: State, cards_left: int) -> CallRule | None:
    if cards_left == 1:
        return state.rules.last_card_call
    return state.rules.going_out_call if cards_left == 0 else None


def missed_call(state: State) -> CallRule | None:
    return None if state.exposed == NOBODY else _call_for(state, size(state.hands[state.exposed]))


def may_call_late(state: State, seat: int) -> bool:
    missed = missed_call(state)
    return seat == state.exposed and missed is not None and missed.late


def call_ahead(state: State) -> int:
    """The code for calling, if the next card of the player to move needs a call."""
    if state.called or may_call_late(state, state.turn):
        return 0
    needed = _call_for(state, size(state.hands[state.turn]) - 1) is not None
    return 1 << (state.rules.kinds + CALL) if needed else 0


def on_exposure(state: State, seat: int) -> int:
    """The codes that somebody's missed call gives to `seat`, in or out of turn."""
    missed = missed_call(state)
    if missed is None or not state.plays(seat):
        return 0
    if seat == state.exposed:
        return 1 << (state.rules.kinds + CALL) if missed.late else 0
    return 0 if missed.automatic else 1 << (state.rules.first_catch + state.exposed)


def make_call(state: State, seat: int) -> None:
    late = may_call_late(state, seat)
    call = _call_for(state, size(state.hands[seat]) - (0 if late else 1))
    if state.log is not None and call is not None:
        state.log.add(Called, seat, call.word)
    if late:
        end_exposure(state)
    else:
        state.called = True


def check_call(state: State, seat: int, in_set: bool) -> None:
    """A card has just left the hand. Going out with a set takes both calls."""
    missed = not state.called
    state.called = False
    if state.exposed == seat:
        missed = missed or in_set
        end_exposure(state)
    hand = state.hands[seat]
    if missed and (not hand or is_single(hand)) and _call_for(state, size(hand)) is not None:
        state.exposed = seat
        if state.log is not None:
            state.log.add(Exposed, seat)


def punish(state: State, catcher: int) -> None:
    offender = state.exposed
    missed = missed_call(state)
    if state.log is not None and catcher != NOBODY:
        state.log.add(Caught, offender, catcher)
    end_exposure(state)
    if missed is not None:
        draw_cards(state, offender, missed.penalty, "call")
    if offender == state.turn:
        state.called = False
