"""An action in which a plugin raises changes nothing."""

from stoodno.engine import step
from stoodno.engine.state import DEALING, State
from stoodno.events import Event


def is_ours(thing: type) -> bool:
    return thing.__module__.startswith("stoodno.")


def apply(state: State, seat: int, code: int) -> tuple[Event, ...] | None:
    """As `step.apply`."""
    # A deal may bring in the rules of a larger table, and their plugins.
    if not state.rules.guarded and state.phase != DEALING:
        return step.apply(state, seat, code)
    before, log = state.copy(), state.log
    events, secrets = (0, 0) if log is None else (len(log.events), len(log.secrets))
    try:
        return step.apply(state, seat, code)
    except BaseException:
        state.become(before)
        state.rules = before.rules
        state.table, state.ending = None, ""
        if log is not None:
            del log.events[events:]
            del log.secrets[secrets:]
        raise
