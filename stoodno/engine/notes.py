"""What plugins remember: plain data, one note for each plugin's name."""

import json
from typing import Any, Final

from stoodno.engine.state import Note, State
from stoodno.events import Noted

_encode: Final = json.JSONEncoder(allow_nan=False).encode


def read_note(state: State, name: str, default: Any) -> Any:
    for note in state.notes:
        if note.name == name:
            return json.loads(note.value)
    return default


def write_note(state: State, name: str, value: Any, lasts: str, public: bool) -> None:
    if lasts not in ("round", "match"):
        raise ValueError(f"a note lasts a 'round' or a 'match', not {lasts!r}")
    text = _encode(value)
    if not public:
        _unpublish(state, [note for note in state.notes if note.name == name])
    elif state.log is not None:
        state.log.add(Noted, name, text)
    kept = [note for note in state.notes if note.name != name]
    state.notes = (*kept, Note(name, text, lasts == "match", public))


def forget_round_notes(state: State) -> None:
    _unpublish(state, [note for note in state.notes if not note.for_match])
    state.notes = tuple([note for note in state.notes if note.for_match])


def _unpublish(state: State, notes: list[Note]) -> None:
    for note in notes:
        if note.public and state.log is not None:
            state.log.add(Noted, note.name, None)
