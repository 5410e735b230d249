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
        table = state.rules.table(state, True)
        for frame in state.pending:
            signs.update(frame.shows(table))
        own = _NOTHING if state.asking is None else state.asking.shows(table)
        for key in _OF_THE_DECISION:
            if key in own:
                signs[key] = own[key]
            elif key in signs:
                del signs[key]
    return signs


def waiting(state: State) -> Waiting:
    seat, drawn = state.turn, state.drawn
    ready = state.rules.turn_waits[seat]
    if not state.pending and state.phase < DEALING and drawn < len(ready):
        return ready[drawn]
    usual = "deal" if state.phase == DEALING else "turn"
    signs = shown(state)
    event: Waiting = shared(
        Waiting,
        (
            seat,
            usual if state.asking is None else state.asking.reason,
            signs.get("cards", 0),
            signs.get("turns", 0),
            drawn,
            signs.get("about"),
            signs.get("demanded", ()),
            signs.get("called", False),
        ),
    )
    return event
