"""What the pending frames say to everybody."""

from typing import Any, Final

from stoodno.engine.log import shared
from stoodno.engine.state import DEALING, State
from stoodno.events import Waiting

_OF_THE_DECISION: Final = ("about", "demanded")
_NOTHING: Final[dict[str, Any]] = {}


def shown(state: State) -> dict[str, Any]:
    """All that the frames show. Only the one that the game waits on can say what it asks."""
    signs: dict[str, Any] = {}
    if state.pending:
        table, own = state.rules.table(state, True), _NOTHING
        for frame in state.pending:
            its = frame.shows(table)
            signs.update(its)
            if frame is state.asking:
                own = its
        for key in _OF_THE_DECISION:
            if key in own:
                signs[key] = own[key]
            elif key in signs:
                del signs[key]
    return signs


def waiting(state: State) -> Waiting:
    return waiting_for(state, shown(state))


def waiting_for(state: State, signs: dict[str, Any]) -> Waiting:
    usual = "deal" if state.phase == DEALING else "turn"
    event: Waiting = shared(
        Waiting,
        (
            state.turn,
            usual if state.asking is None else state.asking.reason,
            signs.get("cards", 0),
            signs.get("turns", 0),
            state.drawn,
            signs.get("about"),
            signs.get("demanded", ()),
            signs.get("called", False),
            signs.get("until", ()),
        ),
    )
    return event
