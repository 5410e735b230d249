"""The two calls that a search makes millions of times. They live here to be compiled."""

from typing import Final

from stoodno.actions import Action
from stoodno.cache.cursor import Cursor
from stoodno.engine import guard
from stoodno.engine.compiling import mypyc_attr
from stoodno.engine.legal import allowed_to
from stoodno.engine.omitted import CURRENT
from stoodno.engine.state import State
from stoodno.events import Event

_ACTION: Final = Action  # compiled code reads a final name without a lookup


@mypyc_attr(allow_interpreted_subclasses=True)
class Driver:
    """The base of `Game`, which reads the arguments that are anything but a plain legal action."""

    __slots__ = ("_cursor", "_state")
    _state: State
    _cursor: Cursor | None  # for a game that keeps no record, once it has been played on

    def legal_actions(self, player: object = CURRENT) -> tuple[Action, ...]:
        """What a seat may do now, in a stable order. It may be something out of turn."""
        state = self._state
        codes = state.allowed if player is CURRENT else allowed_to(state, self._watcher(player))
        return state.rules.list_actions(codes)

    def apply(
        self, action: object, player: object = CURRENT, *, at: object = None
    ) -> tuple[Event, ...]:
        """Take an `Action` or its text, and return its public events (none with `record=False`).

        `at` is the `step` that the client saw: if the game has moved on, the action is `stale`.
        """
        state = self._state
        if player is CURRENT and at is None and type(action) is _ACTION:
            code = state.rules.codes.get(action)
            if code is not None:
                cursor = self._cursor
                if cursor is not None and cursor.state is state:
                    if cursor.apply(state.turn, code):
                        return ()
                elif state.log is not None:
                    events = guard.apply(state, state.turn, code)
                    if events is not None:
                        return events
        seat, legal_code = self._checked(action, player, at)
        return self._take_action(seat, legal_code) or ()

    def _take_action(self, seat: int, code: int) -> tuple[Event, ...] | None:
        """None if it is not allowed. Only a game that keeps no record goes through the cache."""
        state, cursor = self._state, self._cursor
        if state.log is not None:
            return guard.apply(state, seat, code)
        if cursor is None or cursor.state is not state:
            cursor = self._cursor = Cursor(state)
        return () if cursor.apply(seat, code) else None

    def _watcher(self, player: object) -> int:
        raise NotImplementedError

    def _checked(self, given: object, player: object, at: object) -> tuple[int, int]:
        raise NotImplementedError
