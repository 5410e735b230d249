"""A demand governs one seat's next turn. A cover is a demand on oneself, with that turn at once."""

from typing import Any, ClassVar, Final

from stoodno.actions import Action
from stoodno.engine.board import Board
from stoodno.engine.facts import Facts
from stoodno.engine.frame import Frame
from stoodno.engine.pieces import Piece

NO_LIMIT: Final = 1_000_000


class Uncovered(Frame):
    """The top card will have to be covered, once the rest of its play is done."""

    name: ClassVar[str] = "uncovered"
    pieces: ClassVar[dict[str, Piece]] = {"draws": Piece("count", "all")}
    stage: ClassVar[int] = 60  # after any questions, and before an empty hand would go out

    def __init__(self, draws: int) -> None:
        self.draws = draws

    def tell(self, facts: Facts) -> None:
        facts.covers = True

    def keeps_in(self, table: Board, seat: int) -> bool:
        return seat == table.seat

    def resolve(self, table: Board) -> None:
        if table.plays(table.seat):
            table.add(OwedCover(table.seat, table.moves.plays, self.draws))
            table.put(StayingToCover())


class StayingToCover(Frame):
    """The player keeps the turn, unless an attack has sent it elsewhere."""

    name: ClassVar[str] = "staying_to_cover"
    stage: ClassVar[int] = 95  # last before the turn passes on

    def resolve(self, table: Board) -> None:
        if table.following is None:
            table.pass_to(table.seat)


class Demand(Frame):
    """On its next turn `seat` must lay one of `cards`, drawing up to `draws` to find one."""

    name: ClassVar[str] = "demand"
    pieces: ClassVar[dict[str, Piece]] = {
        "seat": Piece("seat", "all"),
        "cards": Piece("cards", "all"),
        "draws": Piece("count", "all"),
    }
    reason: ClassVar[str] = "demand"
    must_play: ClassVar[bool] = True
    blocks: ClassVar[bool] = True

    def __init__(self, seat: int, cards: int, draws: int) -> None:
        self.seat = seat
        self.cards = cards
        self.draws = draws

    def begin(self, table: Board) -> None:
        """`table.add` comes here. A seat is under one demand at a time, so this ousts any other."""
        for frame in table.pending:
            if isinstance(frame, Demand) and frame.seat == self.seat:
                table.drop(frame)
        table.put(self)

    def turn_begins(self, table: Board, seat: int) -> None:
        if seat == self.seat:
            table.wait(self, seat)  # the turn is now taken on this frame's terms

    def options(self, table: Board) -> int:
        return self.cards | ~table.moves.plays

    def draw_limit(self) -> int:
        return self.draws

    def why_not(self, table: Board, seat: int, action: Action) -> str:
        return "" if table.moves.card(action.card) & self.cards else "not_demanded"

    def played(self, table: Board) -> None:
        # One card laid against an attack is no turn, so the demand waits for the next.
        if table.seat == self.seat and (table.asking is self or table.joined):
            table.drop(self)

    def left(self, table: Board, seat: int) -> None:
        if seat == self.seat:
            table.drop(self)

    def shows(self, table: Board) -> dict[str, Any]:
        return {"demanded": table.moves.cards_in(self.cards)}


class OwedCover(Demand):
    name: ClassVar[str] = "owed_cover"
    reason: ClassVar[str] = "cover"
    blocks: ClassVar[bool] = False  # the seat has laid a card, so its pass is no sign of a block

    def keeps_in(self, table: Board, seat: int) -> bool:
        return seat == self.seat

    def shows(self, table: Board) -> dict[str, Any]:
        return {}
