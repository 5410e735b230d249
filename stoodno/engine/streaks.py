"""The latest steps, while they are all calls that change nothing, or all time-outs.

`state.streak` is their sort, the moment after the last of them, and their seats. Any other action
moves past that moment, and so ends the streak at no cost.
"""

from typing import Final

from stoodno.engine.state import State

CALLS: Final = 0
TIME_OUTS: Final = 1
ABANDONED: Final = 2  # what the time-outs become once they have ended the match


def seats_of(state: State, sort: int) -> tuple[int, ...]:
    return state.streak[3:] if state.streak[:3] == (sort, state.round, state.actions) else ()


def is_abandoned(state: State) -> bool:
    return bool(seats_of(state, ABANDONED))


def note(state: State, sort: int, seats: tuple[int, ...]) -> None:
    state.streak = (sort, state.round, state.actions, *seats) if seats else ()


def note_call(state: State, seat: int, before: State) -> None:
    """A call out of turn that leaves the table as it was does not make others' moves stale."""
    if _in_sight(state) == _in_sight(before):
        note(state, CALLS, (*seats_of(before, CALLS), seat))


def _in_sight(state: State) -> tuple[object, ...]:
    decision = state.phase, state.turn, state.asking, state.clockwise, state.ending
    return decision, state.hands, state.pile, state.penalties, state.playing
