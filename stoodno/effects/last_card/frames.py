"""Cards that nobody goes out on, and last cards that do nothing."""

from typing import Any, ClassVar

from stoodno.engine.board import Board
from stoodno.engine.frame import Frame
from stoodno.engine.pieces import Piece


class NoFinish(Frame):
    """Always in force: these cards may not be laid as the last."""

    refusal: ClassVar[str] = "cannot_finish"

    def __init__(self, cards: int) -> None:
        self.cards = cards

    def forbids(self, table: Board, seat: int, moves: int) -> int:
        return self.cards if table.hand_size(seat) == 1 else 0


class PaidFinish(Frame):
    """Always in force: they may, at a price. So may a declared card that is one, or names one."""

    def __init__(self, cards: int, draw: int) -> None:
        self.cards = cards
        self.price = Price(draw)

    def laid(self, table: Board) -> None:
        if (table.moves.card(table.top) | table.moves.card(table.top_as_laid)) & self.cards:
            table.put(self.price)


class Price(Frame):
    name: ClassVar[str] = "price"
    pieces: ClassVar[dict[str, Piece]] = {"draw": Piece("count", "all")}
    stage: ClassVar[int] = 30

    def __init__(self, draw: int) -> None:
        self.draw = draw

    def resolve(self, table: Any) -> None:
        if table.is_empty(table.seat):
            table.draw(table.seat, self.draw, reason="finish")
            table.keep_in(table.seat)

    def is_sound(self, table: Board) -> bool:
        return self.draw <= 1000


class Cardless(Frame):
    """The seat plays on with an empty hand, until it gets a card."""

    name: ClassVar[str] = "cardless"
    pieces: ClassVar[dict[str, Piece]] = {"seat": Piece("seat", "all")}

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def keeps_in(self, table: Board, seat: int) -> bool:
        return seat == self.seat

    def hand_changes(self, table: Board, seat: int, how: str) -> None:
        self.left(table, seat)

    def left(self, table: Board, seat: int) -> None:
        if seat == self.seat:
            table.drop(self)

    def is_sound(self, table: Board) -> bool:
        return table.plays(self.seat) and table.is_empty(self.seat)


class IdleLastCard(Frame):
    """Always in force: a last card does nothing, unless it is one that lets nobody out."""

    def __init__(self, but: int) -> None:
        self.idle = Idle(but)

    def played(self, table: Board) -> None:
        table.put(self.idle)


class Idle(Frame):
    name: ClassVar[str] = "idle"
    pieces: ClassVar[dict[str, Piece]] = {"but": Piece("cards", "all")}
    stage: ClassVar[int] = 5

    def __init__(self, but: int) -> None:
        self.but = but

    def resolve(self, table: Board) -> None:
        if table.is_empty(table.seat) and not table.moves.card(table.top) & self.but:
            table.mute()


class AnswerableFinish(Frame):
    """Always in force: whoever lays a last card waits to see where its attack lands."""

    def played(self, table: Board) -> None:
        table.put(Lingering(table.seat))


class Lingering(Cardless):
    name: ClassVar[str] = "lingering"

    def keeps_in(self, table: Board, seat: int) -> bool:
        """Of several, the earliest goes out first."""
        if seat != self.seat or table.find(Lingering) is not self:
            return seat == self.seat
        signs = table.shown
        answerable = any(frame.reason == "answer" for frame in table.frames)
        return "victim" in signs and (answerable or signs["victim"] is not None)
