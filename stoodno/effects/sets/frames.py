"""After a card that may have company, its player adds another of the rank or passes."""

from typing import ClassVar

from stoodno.actions import Action
from stoodno.engine.board import Board
from stoodno.engine.frame import Frame
from stoodno.engine.pieces import Piece


class OpenSet(Frame):
    name: ClassVar[str] = "open_set"
    pieces: ClassVar[dict[str, Piece]] = {"cards": Piece("cards", "all")}
    stage: ClassVar[int] = 15
    reason: ClassVar[str] = "more"
    lays: ClassVar[bool] = True

    def __init__(self, cards: int) -> None:
        self.cards = cards

    def resolve(self, table: Board) -> None:
        # The player is asked whatever they hold, so that nobody learns what that is.
        seat = table.seat
        if table.moves.card(table.top) & self.cards and not table.is_empty(seat):
            table.wait(self, seat)

    def options(self, table: Board) -> int:
        top, moves = table.top, table.moves
        return (0 if top is None else moves.rank(top.rank) & self.cards) | moves.pass_

    def why_not(self, table: Board, seat: int, action: Action) -> str:
        return "" if action.card is None else "not_in_set"

    def is_sound(self, table: Board) -> bool:
        return table.asking is not self or table.turn == table.seat


class SetStarter(Frame):
    """Always in force. A player who may lay only the card just drawn lays it alone."""

    def __init__(self, cards: int) -> None:
        self.open_set = OpenSet(cards)

    def played(self, table: Board) -> None:
        if not table.only_drawn:
            table.put(self.open_set)
