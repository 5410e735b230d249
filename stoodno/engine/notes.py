"""What plugins remember: plain data, one note for each plugin's name."""

import json
from typing import Any, Final

from stoodno.engine.state import Note, State
from stoodno.events import Noted

_encode: Final = json.JSONEncoder(allow_nan=False).encode
# JSON has no tuples, and only text for keys. A note is kept with these marks, so that what a plugin
# recalls equals what it remembered. Clients get plain JSON.
_TUPLE: Final = "stoodno:tuple"
_PAIRS: Final = "stoodno:pairs"


def _marked(value: Any) -> Any:
    if isinstance(value, (list, tuple)):
        items = [_marked(item) for item in value]
        return {_TUPLE: items} if isinstance(value, tuple) else items
    if not isinstance(value, dict):
        return value
    if all(isinstance(key, str) and key not in (_TUPLE, _PAIRS) for key in value):
        return {key: _marked(item) for key, item in value.items()}
    return {_PAIRS: [[key, _marked(item)] for key, item in value.items()]}


def _unmarked(data: dict[str, Any]) -> Any:
    if _TUPLE in data:
        return tuple(data[_TUPLE])
    return dict(data[_PAIRS]) if _PAIRS in data else data


decode_note: Final = json.JSONDecoder(object_hook=_unmarked).decode


def read_note(state: State, name: str, default: Any) -> Any:
    for note in state.notes:
        if note.name == name:
            return decode_note(note.value)
    return default


def plain_notes(state: State) -> dict[str, Any]:
    """Every note as JSON data, by its plugin's name."""
    return {note.name: json.loads(_encode(decode_note(note.value))) for note in state.notes}


def write_note(state: State, name: str, value: Any, lasts: str, public: bool) -> None:
    if lasts not in ("round", "match"):
        raise ValueError(f"a note lasts a 'round' or a 'match', not {lasts!r}")
    text = _encode(value)
    if not public:
        _unpublish(state, [note for note in state.notes if note.name == name])
    elif state.log is not None:
        state.log.add(Noted, name, text)
    kept = [note for note in state.notes if note.name != name]
    state.notes = (*kept, Note(name, _encode(_marked(value)), lasts == "match", public))


def forget_round_notes(state: State) -> None:
    _unpublish(state, [note for note in state.notes if not note.for_match])
    state.notes = tuple([note for note in state.notes if note.for_match])


def _unpublish(state: State, notes: list[Note]) -> None:
    for note in notes:
        if note.public and state.log is not None:
            state.log.add(Noted, note.name, None)
