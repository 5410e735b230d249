"""The base of every step that does something to the seats that a `to` names."""

from typing import Any, ClassVar, Final

from stoodno import events
from stoodno.actions import Action
from stoodno.engine.board import Board
from stoodno.engine.frame import Frame
from stoodno.engine.pieces import Piece

TARGET: Final = Piece(("next", "previous", "self", "others", "all", "chosen", "after_next"), "all")


def seats_named(table: Board, to: str) -> list[int]:
    """In the order of play, from the next seat on."""
    own = table.seat
    way = 1 if table.clockwise else -1
    others = sorted(
        [seat for seat in table.seats if seat != own],
        key=lambda s: (s - own) * way % table.seat_count,
    )
    if to in ("next", "previous"):
        return others[:1] if to == "next" else others[-1:]
    if to == "after_next":
        return others[1:2] or others
    if to in ("self", "all"):
        return (others if to == "all" else []) + [own]
    return others


def seats_after(table: Board, first: int, count: int, wrap: bool) -> list[tuple[int, int]]:
    """So many seats after `first`, each with how often the count comes to it.

    It stops at the card's player or, with `wrap`, goes on round the table.
    """
    seat, seats, found = first, len(table.seats), []
    for step in range(min(count, seats)):
        seat = table.after(seat)
        if not wrap and seat in (table.seat, first):
            break
        found.append((seat, 1 + (count - 1 - step) // seats))
    return found


class Touching(Frame):
    """Each card of a set has one of its own. For `chosen`, the card's player is asked."""

    stage: ClassVar[int] = 28
    reason: ClassVar[str] = "choice"
    refusal: ClassVar[str] = "must_choose"

    def __init__(self, to: str) -> None:
        self.to = to

    def touch(self, table: Any, seat: int) -> None:
        raise NotImplementedError

    def is_moot(self, table: Board) -> bool:
        return table.ends_round

    def begin(self, table: Board) -> None:
        table.put(self.changed())  # frames are told apart by identity

    def played(self, table: Board) -> None:
        if not table.in_set:
            table.drop(self)

    def resolve(self, table: Board) -> None:
        seats = [] if self.is_moot(table) else seats_named(table, self.to)
        if self.to != "chosen":
            for seat in seats:
                self.touch(table, seat)
        elif seats:
            table.wait(self, table.seat)

    def options(self, table: Board) -> int:
        return table.moves.choose(seats_named(table, "others"))

    def take(self, table: Board, seat: int, action: Action) -> None:
        table.drop(self)
        table.announce(events.Chose, seat, "seat", action.option)
        self.touch(table, int(action.option or 0))

    def worth(self, table: Board, seat: int, action: Action) -> int:
        """The opponent who is nearest to going out."""
        target = int(action.option or 0)
        return -100 * (table.hand_size(target) + 100 * (target in table.partners(seat)))

    def left(self, table: Board, seat: int) -> None:
        if table.asking is self and (self.is_moot(table) or not seats_named(table, "others")):
            table.drop(self)

    def shows(self, table: Board) -> dict[str, Any]:
        return {"about": "seat"}

    def is_sound(self, table: Board) -> bool:
        return table.asking is not self or (self.to == "chosen" and table.turn == table.seat)
