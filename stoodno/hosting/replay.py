"""A recorded game at any of its earlier moments, each in a time that its length does not affect."""

from dataclasses import dataclass
from itertools import chain, takewhile

from stoodno.engine.log import Log
from stoodno.engine.state import State
from stoodno.engine.step import unpacked
from stoodno.events import Event, RoundStarted, hides_cards
from stoodno.hosting.history import filled, require_same
from stoodno.hosting.stepping import replay

_STRIDE = 32  # a state is kept for every so many steps


@dataclass(frozen=True)
class Past:
    """The start of a record that only ever grows, which games share until they need their own."""

    record: Log
    moves: int
    events: int
    secrets: int

    def events_for(self, own: Log, watcher: int | None, since: int) -> tuple[Event, ...]:
        events = self.record.events[since : self.events] + own.events[max(0, since - self.events) :]
        older = map(self.record.secrets.__getitem__, reversed(range(self.secrets)))
        return filled(events, chain(reversed(own.secrets), older), watcher)

    def put_before(self, own: Log) -> None:
        own.moves[:0] = self.record.moves[: self.moves]
        own.events[:0] = self.record.events[: self.events]
        own.secrets[:0] = self.record.secrets[: self.secrets]


class Replay:
    """For one game, as long as nothing of it is undone."""

    def __init__(self, origin: State, log: Log) -> None:
        self._record = record = _opening(origin, log)
        self._marks = [Past(record, 0, len(record.events), len(record.secrets))]
        self._kept = [origin]
        self._last = self._latest = origin
        self._asked = 0

    def catch_up(self, state: State) -> None:
        assert state.log is not None
        record, moves = self._record, state.log.moves[len(self._record.moves) :]
        for move in moves:
            step, now = unpacked(move, self._last.rules), self._last.copy()
            now.log = own = Log()
            self._last = now = replay(now, step)
            now.log = None
            record.moves.append(step)
            record.events += own.events
            record.secrets += own.secrets
            self._marks.append(
                Past(record, len(record.moves), len(record.events), len(record.secrets))
            )
            if len(record.moves) % _STRIDE == 0:
                self._kept.append(now)
        if moves:
            require_same(self._last, state)

    def after(self, steps: int) -> tuple[State, Past]:
        """A state of its own, with no log."""
        start, state = steps - steps % _STRIDE, self._kept[steps // _STRIDE]
        if start <= self._asked <= steps:
            start, state = self._asked, self._latest
        state = state.copy()
        for step in self._record.moves[start:steps]:
            state = replay(state, step)
        self._asked, self._latest = steps, state.copy()
        return state, self._marks[steps]


def _opening(origin: State, log: Log) -> Log:
    """The events of the first deal, if the record goes back to that."""
    opening, first = Log(), log.events[:1]
    if first and isinstance(first[0], RoundStarted) and first[0].round == origin.round:
        open_step = takewhile(
            lambda event: event.kind not in ("waiting", "match_ended"), log.events
        )
        opening.events = log.events[: len(list(open_step)) + 1]
        opening.secrets = log.secrets[: sum(map(hides_cards, opening.events))]
    return opening
