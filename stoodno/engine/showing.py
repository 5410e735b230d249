"""What the pending frames say to everybody."""

from functools import lru_cache
from typing import Any, Final

from stoodno.engine.log import shared
from stoodno.engine.state import DEALING, State
from stoodno.events import Waiting

_OF_THE_DECISION: Final = ("about", "demanded", "asker")
# These have a place of their own in a view, or are meant for other frames.
_OF_THE_TABLE: Final = ("ordered_suit", "ordered_rank", "exposed", "benched", "called")
_OF_AN_ATTACK: Final = ("cards", "turns", "until", "victim")
_FOR_FRAMES: Final = ("follows", "keeps_order", "held_back", "cleared", "giving")
_KNOWN: Final = frozenset([*_OF_THE_DECISION, *_OF_THE_TABLE, *_OF_AN_ATTACK, *_FOR_FRAMES])
_NOTHING: Final[dict[str, Any]] = {}


def shown(state: State) -> dict[str, Any]:
    """All that the frames show. Only the one that the game waits on can say what it asks."""
    signs: dict[str, Any] = {}
    if state.pending:
        table, own = state.table_class(state, True), _NOTHING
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


def plugins_own(signs: dict[str, Any]) -> dict[str, Any]:
    """What frames show under keys that the library does not know."""
    return {key: value for key, value in signs.items() if key not in _KNOWN}


def waiting(state: State) -> Waiting:
    event: Waiting = shared(Waiting, _fields(state, shown(state)))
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
    return (
        state.turn,
        usual if state.asking is None else state.asking.reason,
        signs.get("cards", 0),
        signs.get("turns", 0),
        state.drawn,
        signs.get("about"),
        signs.get("demanded", ()),
        signs.get("called", False),
        signs.get("until", ()),
        signs.get("asker"),
    )
