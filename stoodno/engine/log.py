"""The record of a game: its moves and its events."""

from functools import lru_cache
from typing import Any, Final

from stoodno.events import Event
from stoodno.steps import Step


def _make(kind: Any, values: tuple[object, ...]) -> Any:
    return kind(*values)


# Events are immutable and mostly repeat, so games share them.
shared: Final = lru_cache(maxsize=1 << 13)(_make)


class Log:
    def __init__(self) -> None:
        self.moves: list[int | Step] = []  # an action or a resignation is packed: see step.py
        self.events: list[Event] = []  # as a spectator sees them
        self.secrets: list[Event] = []  # the full form of each event that hides its cards

    def add(self, kind: Any, *values: object) -> None:
        self.events.append(shared(kind, values))

    def add_secret(self, public: Event, full: Event) -> None:
        self.events.append(public)
        self.secrets.append(full)

    def copy(self) -> "Log":
        log = Log()
        log.moves = self.moves.copy()
        log.events = self.events.copy()
        log.secrets = self.secrets.copy()
        return log
