"""A demand governs one seat's next turn. A cover is a demand on oneself, with that turn at once."""

from typing import Any, ClassVar, Final

from stoodno.actions import Action
from stoodno.engine.board import Board
from stoodno.engine.facts import Facts
from stoodno.engine.frame import Frame
from stoodno.engine.pieces import Piece

NO_LIMIT: Final = 1_000_000


class Uncovered(Frame):
    """The top card will have to be covered, once the rest of its play is done.

    If its player may draw `instead`, this frame asks them itself.
    """

    name: ClassVar[str] = "uncovered"
    pieces: ClassVar[dict[str, Piece]] = {
        "draws": Piece("count", "all"),
        "cards": Piece("cards", "all"),
        "wild": Piece("switch", "all"),
        "same": Piece(("", "suit", "rank", "colour"), "all"),
        "instead": Piece("count", "all"),
        "alone": Piece("switch", "all"),
    }
    stage: ClassVar[int] = 60  # after any questions, and before an empty hand would go out
    reason: ClassVar[str] = "cover"
    lays: ClassVar[bool] = True

    def __init__(
        self,
        draws: int,
        cards: int,
        wild: bool = True,
        same: str = "",
        instead: int = 0,
        alone: bool = False,
    ) -> None:
        self.draws = draws
        self.cards = cards
        self.wild = wild
        self.same = same
        self.instead = instead
        self.alone = alone

    def tell(self, facts: Facts) -> None:
        facts.covers, facts.may_draw_instead = True, self.instead > 0

    def keeps_in(self, table: Board, seat: int) -> bool:
        return seat == table.seat

    def resolve(self, table: Board) -> None:
        seat = table.seat
        if not table.plays(seat):
            return
        if not self.instead:
            table.add(OwedCover(seat, self._covers(table), self.draws, self.alone))
            table.put(StayingToCover())
        elif table.is_empty(seat):
            table.draw(seat, self.instead)
        else:
            table.wait(self, seat)

    def options(self, table: Board) -> int:
        way_out = table.moves.draw if table.can_draw(table.seat) else table.moves.pass_
        return self._covers(table) & table.fitting | way_out

    def must_play(self, table: Board) -> bool:
        return not table.can_draw(table.seat)

    def why_not(self, table: Board, seat: int, action: Action) -> str:
        if action.card is None:
            return "cover_or_draw"
        fits = table.moves.card(action.card) & table.fitting
        return "not_demanded" if fits else "does_not_fit"

    def take(self, table: Board, seat: int, action: Action) -> None:
        table.drop(self)
        table.draw(seat, self.instead, reason="turn")

    def played(self, table: Board) -> None:
        if self.alone and table.asking is self:
            close_sets(table)
        table.drop(self)

    def is_sound(self, table: Board) -> bool:
        asks_rightly = table.asking is not self or (self.instead > 0 and table.turn == table.seat)
        return asks_rightly and self.instead <= 1000

    def _covers(self, table: Board) -> int:
        cards, top = self.cards, table.top
        if top is not None and self.same:
            cards &= table.moves.like(top, self.same)
        if top is not None and not self.wild:
            cards &= table.fits_on(top) & ~table.moves.wild
        return cards


def close_sets(table: Board) -> None:
    for frame in table.frames:
        if frame.reason == "more":
            table.drop(frame)


class StayingToCover(Frame):
    """The player keeps the turn, unless an attack has sent it elsewhere."""

    name: ClassVar[str] = "staying_to_cover"
    stage: ClassVar[int] = 95  # last before the turn passes on

    def resolve(self, table: Board) -> None:
        if table.passed_to is None:
            table.pass_to(table.seat)


class Demand(Frame):
    """On its next turn `seat` must lay one of `cards`, drawing up to `draws` to find one."""

    name: ClassVar[str] = "demand"
    pieces: ClassVar[dict[str, Piece]] = {
        "seat": Piece("seat", "all"),
        "cards": Piece("cards", "all"),
        "draws": Piece("count", "all"),
        "alone": Piece("switch", "all", old=False),
        "must_fit": Piece("switch", "all", old=True),
        "or_drawn": Piece("switch", "all", old=False),
    }
    reason: ClassVar[str] = "demand"
    blocks: ClassVar[bool] = True

    def __init__(
        self,
        seat: int,
        cards: int,
        draws: int,
        alone: bool = False,
        must_fit: bool = True,
        or_drawn: bool = False,
    ) -> None:
        self.seat = seat
        self.cards = cards
        self.draws = draws
        self.alone = alone
        self.must_fit = must_fit
        self.or_drawn = or_drawn

    def begin(self, table: Board) -> None:
        """`table.add` comes here. A seat is under one demand at a time, so this ousts any other."""
        for frame in table.frames:
            if isinstance(frame, Demand) and frame.seat == self.seat:
                table.drop(frame)
        table.put(self)

    def turn_begins(self, table: Board, seat: int) -> None:
        if seat == self.seat:
            table.wait(self, seat)  # the turn is now taken on this frame's terms

    def options(self, table: Board) -> int:
        drawn = table.moves.card(table.drawn_card) if self.or_drawn else 0
        return self.cards | drawn | ~table.moves.plays

    def fits(self, table: Board, cards: int) -> int:
        return cards if self.must_fit or table.asking is not self else cards | self.cards

    def draw_limit(self) -> int:
        return self.draws

    def must_play(self, table: Board) -> bool:
        return True

    def why_not(self, table: Board, seat: int, action: Action) -> str:
        return "" if table.moves.card(action.card) & self.cards else "not_demanded"

    def played(self, table: Board) -> None:
        # One card laid against an attack is no turn, so the demand waits for the next.
        if table.seat == self.seat and (table.asking is self or table.in_set):
            if self.alone:
                close_sets(table)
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
        return {} if self.cards == table.moves.plays else super().shows(table)
