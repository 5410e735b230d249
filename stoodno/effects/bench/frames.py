"""A benched seat is passed over, by the turn and by attacks, once for each turn that it owes."""

from typing import Any, ClassVar, Final

from stoodno import events
from stoodno.engine.board import Board
from stoodno.engine.frame import Frame
from stoodno.engine.pieces import Piece

MOST_TURNS: Final = 10**7
_IDLE_LAPS: Final = 16


class Bench(Frame):
    """The turns that each seat has yet to miss."""

    name: ClassVar[str] = "bench"
    pieces: ClassVar[dict[str, Piece]] = {"turns": Piece("numbers", "all")}

    def __init__(self, turns: tuple[int, ...]) -> None:
        self.turns = turns

    def skips(self, table: Board, seat: int) -> bool:
        if not self.turns[seat]:
            return False
        # While everybody sits out, one lap is like the next, so only the last few are gone through.
        spared = min([self.turns[other] for other in table.seats]) - _IDLE_LAPS
        for other in table.seats if spared > 0 else ():
            _set(table, other, self.turns[other] - spared)
            table.announce(events.Benched, other, self.turns[other] - spared)
        _set(table, seat, self.turns[seat] - max(spared, 0) - 1)
        return True

    def left(self, table: Board, seat: int) -> None:
        _set(table, seat, 0)

    def joined(self, table: Board, seat: int) -> None:
        table.replace(self, Bench((*self.turns, 0)))

    def shows(self, table: Board) -> dict[str, Any]:
        return {"benched": self.turns}

    def is_sound(self, table: Board) -> bool:
        waiting = [(seat, turns) for seat, turns in enumerate(self.turns) if turns]
        alone = table.find(Bench) is self and len(self.turns) == table.seat_count
        return alone and all(table.plays(s) and 0 < turns <= MOST_TURNS for s, turns in waiting)


def _set(table: Board, seat: int, turns: int) -> None:
    old = table.find(Bench)
    by_seat = [0] * table.seat_count if old is None else list(old.turns)
    by_seat[seat] = turns
    if old is not None:
        table.drop(old)
    if any(by_seat):
        table.put(Bench(tuple(by_seat)))


def bench(table: Board, seat: int, turns: int) -> None:
    """The seat will miss so many more turns."""
    if turns > 0 and table.plays(seat):
        old = table.find(Bench)
        total = min(turns + (0 if old is None else old.turns[seat]), MOST_TURNS)
        _set(table, seat, total)
        table.announce(events.Benched, seat, total)
