"""What the pending frames say to everybody."""

from functools import lru_cache
from typing import Any, Final

from stoodno.engine.log import shared
from stoodno.engine.state import DEALING, State
from stoodno.events import Waiting

_OF_THE_DECISION: Final = frozenset(["about", "demanded", "asker", "topic"])
# A view has a place of its own for each of these keys.
_OF_THE_TABLE: Final = ("ordered_suit", "ordered_rank", "exposed", "benched", "called", "follows")
_OF_AN_ATTACK: Final = ("cards", "turns", "until")
_KNOWN: Final = frozenset([*_OF_THE_DECISION, *_OF_THE_TABLE, *_OF_AN_ATTACK])


def shown(state: State) -> dict[str, Any]:
    """All that the frames show. Only the one that the game waits on can say what it asks."""
    signs: dict[str, Any] = {}
    table = None
    for frame in state.pending:
        if "public_state" in frame._hooks:
            table = table or state.table_class(state, True)
            own = frame.public_state(table)
            if frame is not state.asking and not _OF_THE_DECISION.isdisjoint(own):
                own = {key: value for key, value in own.items() if key not in _OF_THE_DECISION}
            signs.update(own)
    return signs


def plugins_own(signs: dict[str, Any]) -> dict[str, Any]:
    """What frames show under keys that the library does not know."""
    return {key: value for key, value in signs.items() if key not in _KNOWN}


def waiting(state: State) -> Waiting:
    event: Waiting = shared(Waiting, _fields(state, shown(state) if state.pending else {}))
    return event


def plain_waiting(state: State, signs: dict[str, Any]) -> dict[str, Any]:
    """As `waiting(state).to_dict()`, which is slow."""
    plain: dict[str, Any] = _as_dict(_fields(state, signs)).copy()
    plain["demanded"], plain["until"] = plain["demanded"].copy(), plain["until"].copy()
    return plain


def _to_dict(fields: tuple[Any, ...]) -> dict[str, Any]:
    return Waiting(*fields).to_dict()


_as_dict: Final = lru_cache(maxsize=1024)(_to_dict)


def _fields(state: State, signs: dict[str, Any]) -> tuple[Any, ...]:
    usual = "deal" if state.phase == DEALING else "turn"
    reason = usual if state.asking is None else state.asking.reason
    if not signs:
        return state.turn, reason, 0, 0, state.drawn
    return (
        state.turn,
        reason,
        signs.get("cards", 0),
        signs.get("turns", 0),
        state.drawn,
        signs.get("about"),
        signs.get("demanded", ()),
        signs.get("called", False),
        signs.get("until", ()),
        signs.get("asker"),
        signs.get("topic"),
    )
