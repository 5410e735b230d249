"""A player leaves the match, at any moment."""

from stoodno.engine.chance import shuffled
from stoodno.engine.knowledge import forget_hand
from stoodno.engine.masks import is_single, kinds_in, members
from stoodno.engine.match.end import end_match, end_round, show_hands
from stoodno.engine.match.going_out import leave_round
from stoodno.engine.state import DEALING, State
from stoodno.engine.turn import go_on
from stoodno.events import Resigned


def leave(state: State, seat: int) -> None:
    cards = kinds_in(state.hands[seat], state.rules.kinds)
    state.earlier_steps += 1
    state.active ^= 1 << seat
    state.hands[seat] = 0
    if cards:
        state.stock = shuffled(state, state.stock + cards)
        state.stock_seen = state.passed = 0
        forget_hand(state, seat)
    if state.log is not None:
        state.log.add(Resigned, seat, len(cards))
    leave_round(state, seat)

    if is_single(state.active):
        if state.phase < DEALING:
            show_hands(state, "forfeit")
        # Where one round is the game, a place that was already won stands.
        won = state.finished and not state.rules.limit
        end_match(state, [state.finished[0]] if won else members(state.active))
    elif state.phase == DEALING:
        if seat == state.turn:
            state.turn = state.nearest(seat, 1, state.active)
    elif is_single(state.playing):
        end_round(state, "out")
    else:
        go_on(state)
