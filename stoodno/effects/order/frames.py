"""A card asks for an order, somebody gives it, and it stands until it is lifted or wears off."""

from functools import lru_cache
from typing import Any, ClassVar, Final

from stoodno import events
from stoodno.actions import Action
from stoodno.engine.board import Board
from stoodno.engine.facts import Facts
from stoodno.engine.frame import Frame
from stoodno.engine.moves import Moves
from stoodno.engine.pieces import Piece

_NOTHING: Final = "none"
_ABOUT: Final = Piece(("suit", "rank"), "all")
_TERMS: Final = {
    "about": _ABOUT,
    "among": Piece("texts", "all"),
    "lap": Piece("switch", "all"),
    "replaced_by": Piece("cards", "all"),
}


@lru_cache(maxsize=64)
def options_among(moves: Moves, about: str, cards: int, optional: bool) -> tuple[str, ...]:
    """The suits or ranks of these cards. A joker can never be ordered."""
    named = [c.suit if about == "suit" else c.rank for c in moves.cards_in(cards) if c.suit]
    if not named:
        raise ValueError(f"there is no {about} to order")
    return tuple(dict.fromkeys(named)) + ((_NOTHING,) if optional else ())


def _cards_of(moves: Moves, about: str, option: str) -> int:
    return moves.suit(option) if about == "suit" else moves.rank(option)


class Terms(Frame):
    """What may be ordered, and how the order will hold."""

    def __init__(self, about: str, among: tuple[str, ...], lap: bool, replaced_by: int) -> None:
        self.about = about
        self.among = among
        self.lap = lap
        self.replaced_by = replaced_by

    def give(self, table: Board, seat: int, option: str) -> None:
        named = None if option == _NOTHING else option
        if named is not None:
            old = table.find(Order)
            if old is not None:
                table.drop(old)
            table.put(Order(self.about, named, self.replaced_by, table.seats if self.lap else ()))
        if self.about == "suit":
            table.announce(events.Ordered, seat, named, None)
        else:
            table.announce(events.Ordered, seat, None, named)

    def is_sound(self, table: Board) -> bool:
        real = [o for o in self.among if o == _NOTHING or _cards_of(table.moves, self.about, o)]
        return len(real) == len(self.among) and table.moves.choose(real) != 0


class Ordering(Terms):
    """The top card's call for an order, which `by` will give."""

    name: ClassVar[str] = "ordering"
    pieces: ClassVar[dict[str, Piece]] = _TERMS | {"by": Piece(("self", "next", "stock"), "all")}
    stage: ClassVar[int] = 48

    def __init__(
        self, about: str, among: tuple[str, ...], lap: bool, replaced_by: int, by: str
    ) -> None:
        super().__init__(about, among, lap, replaced_by)
        self.by = by

    def tell(self, facts: Facts) -> None:
        if facts.orders:
            raise ValueError("a card can order a suit or a rank, but not both")
        facts.orders = True

    def begin(self, table: Board) -> None:
        old = table.find(Order)
        if old is not None:
            old.end(table)
        table.put(self)

    def resolve(self, table: Board) -> None:
        seat = table.seat
        if not table.plays(seat) or table.ends_round:
            return
        if self.by != "stock":
            chooser = seat if self.by == "self" else table.after(seat)
            table.put(Question(self.about, self.among, self.lap, self.replaced_by, chooser))
            return
        card = table.show_bottom()
        option = None if card is None else card.suit if self.about == "suit" else card.rank
        if option is not None and option in self.among:
            self.give(table, seat, option)


class Question(Terms):
    name: ClassVar[str] = "order_question"
    pieces: ClassVar[dict[str, Piece]] = _TERMS | {"seat": Piece("seat", "all")}
    stage: ClassVar[int] = 50
    reason: ClassVar[str] = "choice"
    refusal: ClassVar[str] = "must_choose"

    def __init__(
        self, about: str, among: tuple[str, ...], lap: bool, replaced_by: int, seat: int
    ) -> None:
        super().__init__(about, among, lap, replaced_by)
        self.seat = seat

    def resolve(self, table: Board) -> None:
        if not table.ends_round:
            table.wait(self, self.seat)

    def options(self, table: Board) -> int:
        return table.moves.choose(self.among)

    def take(self, table: Board, seat: int, action: Action) -> None:
        table.drop(self)
        self.give(table, seat, action.option or _NOTHING)

    def worth(self, table: Board, seat: int, action: Action) -> int:
        named = _cards_of(table.moves, self.about, action.option or "") & ~table.moves.wild
        return 100 * (table.held(seat) & named).bit_count() if named else 50

    def left(self, table: Board, seat: int) -> None:
        if table.asking is self and table.ends_round:
            table.drop(self)

    def shows(self, table: Board) -> dict[str, Any]:
        return {"about": self.about}


class Order(Frame):
    """Only `option` fits. `seats` have yet to take a turn under it; with none, a card lifts it."""

    name: ClassVar[str] = "order"
    pieces: ClassVar[dict[str, Piece]] = {
        "about": _ABOUT,
        "option": Piece("text", "all"),
        "replaced_by": Piece("cards", "all"),
        "seats": Piece("seats", "all"),
    }
    stage: ClassVar[int] = 102  # behind whatever else changes what fits, which it overrules

    def __init__(self, about: str, option: str, replaced_by: int, seats: tuple[int, ...]) -> None:
        self.about = about
        self.option = option
        self.replaced_by = replaced_by
        self.seats = seats

    def fits(self, table: Board, cards: int) -> int:
        moves = table.moves
        return _cards_of(moves, self.about, self.option) | self.replaced_by | moves.wild_over_orders

    def why_not(self, table: Board, seat: int, action: Action) -> str:
        return "suit_ordered" if self.about == "suit" else "rank_ordered"

    def laid(self, table: Board) -> None:
        if not self.seats or table.moves.card(table.top) & self.replaced_by:
            self.end(table)
        elif table.moves.card(table.top) & _cards_of(table.moves, self.about, self.option):
            table.replace(self, Order(self.about, self.option, 0, self.seats))

    def turn_ends(self, table: Board, seat: int) -> None:
        if self.seats:
            seats = tuple([other for other in self.seats if other != seat and table.plays(other)])
            if seats:
                table.replace(self, Order(self.about, self.option, self.replaced_by, seats))
            else:
                self.end(table)

    def left(self, table: Board, seat: int) -> None:
        self.turn_ends(table, seat)

    def shows(self, table: Board) -> dict[str, Any]:
        return {"ordered_suit" if self.about == "suit" else "ordered_rank": self.option}

    def is_sound(self, table: Board) -> bool:
        return _cards_of(table.moves, self.about, self.option) != 0

    def end(self, table: Board) -> None:
        table.drop(self)
        table.announce(events.OrderEnded)
