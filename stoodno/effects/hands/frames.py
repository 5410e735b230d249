"""Cards change hands once the play is complete, and before any suit is ordered."""

from typing import Any, ClassVar

from stoodno.actions import Action
from stoodno.effects.table import Table
from stoodno.effects.targets.frames import TARGET, Touching, seats_named
from stoodno.engine.board import Board
from stoodno.engine.frame import Frame
from stoodno.engine.pieces import Piece


class Swapping(Touching):
    name: ClassVar[str] = "swapping"
    pieces: ClassVar[dict[str, Piece]] = {"to": TARGET}
    stage: ClassVar[int] = 42

    def is_moot(self, table: Board) -> bool:
        return table.is_empty(table.seat) or table.ends_round

    def played(self, table: Board) -> None:
        table.drop(self)  # or the second card of a set would undo the first

    def touch(self, table: Table, seat: int) -> None:
        if not table.is_empty(seat):
            table.swap_hands(table.seat, seat)


class Rotating(Touching):
    name: ClassVar[str] = "rotating"
    pieces: ClassVar[dict[str, Piece]] = {"to": TARGET}
    stage: ClassVar[int] = 42

    def touch(self, table: Table, seat: int) -> None:
        table.rotate_hands(backward=self.to == "previous")


class Giving(Touching):
    name: ClassVar[str] = "giving"
    pieces: ClassVar[dict[str, Piece]] = {
        "to": TARGET,  # `self` stands for the stock
        "cards": Piece("count", "all"),
        "optional": Piece("switch", "all"),
        "bottom": Piece("switch", "all"),
    }
    stage: ClassVar[int] = 42

    def __init__(self, to: str, cards: int, optional: bool, bottom: bool) -> None:
        super().__init__(to)
        self.cards = cards
        self.optional = optional
        self.bottom = bottom

    def is_moot(self, table: Board) -> bool:
        return table.is_empty(table.seat) or table.ends_round

    def touch(self, table: Table, seat: int) -> None:
        table.put(Gift(None if self.to == "self" else seat, self.cards, self.optional, self.bottom))


class Gift(Frame):
    """The top card's player picks `cards`, one at a time, for the `taker` or else the stock."""

    name: ClassVar[str] = "gift"
    pieces: ClassVar[dict[str, Piece]] = {
        "taker": Piece("seat or none", "all"),
        "cards": Piece("count", "all"),
        "optional": Piece("switch", "all"),
        "bottom": Piece("switch", "all"),
    }
    stage: ClassVar[int] = 41  # ahead of the next card's `Giving`
    reason: ClassVar[str] = "choice"
    refusal: ClassVar[str] = "must_choose"

    def __init__(self, taker: int | None, cards: int, optional: bool, bottom: bool) -> None:
        self.taker = taker
        self.cards = cards
        self.optional = optional
        self.bottom = bottom

    def resolve(self, table: Table) -> None:
        if not table.is_empty(table.seat):
            table.wait(self, table.seat)

    def options(self, table: Table) -> int:
        moves = table.moves
        cards = moves.choose(moves.cards_in(table.held(table.seat)))
        return cards | moves.pass_ if self.optional else cards

    def take(self, table: Table, seat: int, action: Action) -> None:
        given = [card for card in table.hand(seat) if str(card) == action.option]
        if given and self.taker is None:
            table.put_back(given[0], seat, bottom=self.bottom)
        elif given and self.taker is not None:
            table.give(given[0], seat, self.taker)
        if given and self.cards > 1 and not table.is_empty(seat):
            table.replace(self, self.changed(cards=self.cards - 1))
        else:
            table.drop(self)

    def worth(self, table: Table, seat: int, action: Action) -> int:
        """Any card but a wild one, and best that whose suit is shortest."""
        moves, held = table.moves, table.held(seat)
        for card in moves.cards_in(held):
            if str(card) == action.option:
                company = (held & moves.like(card, "suit")).bit_count()
                return 10 if moves.card(card) & moves.wild else 200 - 10 * min(company, 15)
        return 0

    def left(self, table: Table, seat: int) -> None:
        if seat == self.taker:
            table.drop(self)

    def shows(self, table: Table) -> dict[str, Any]:
        return {"about": "card", "giving": True}

    def is_sound(self, table: Table) -> bool:
        asks_rightly = table.asking is not self or table.turn == table.seat
        return asks_rightly and self.taker != table.seat


class Showing(Touching):
    """`to` may be chosen, and is those who look if it is `to_watchers`, or else those who show."""

    name: ClassVar[str] = "showing"
    pieces: ClassVar[dict[str, Piece]] = {
        "to": TARGET,
        "other": TARGET,
        "to_watchers": Piece("switch", "all"),
    }

    def __init__(self, to: str, other: str, to_watchers: bool) -> None:
        super().__init__(to)
        self.other = other
        self.to_watchers = to_watchers

    def touch(self, table: Table, seat: int) -> None:
        if self.other == "all" and not self.to_watchers:
            table.show_hand(seat)
            return
        for other in seats_named(table, self.other):
            if self.to_watchers:
                table.show_hand(other, to=seat)
            else:
                table.show_hand(seat, to=other)
