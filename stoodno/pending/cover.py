"""A demand governs one seat's next turn. A cover is a demand on oneself, with that turn at once."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, Literal

from stoodno.actions import Action
from stoodno.engine.annotations import Amount, CardSet, Seat
from stoodno.engine.facts import Facts
from stoodno.engine.frame import Frame
from stoodno.engine.stages import Stage

if TYPE_CHECKING:  # `Table` imports this package
    from stoodno.effects.table import Table

NO_LIMIT: Final = 1_000_000


class NeedsCover(Frame):
    """The top card will have to be covered, once the rest of its play is done.

    If its player may draw `instead`, this frame asks them itself.
    """

    name = "uncovered"
    stage = Stage.COVER  # after any questions, and before an empty hand would go out
    reason = "cover"
    lays = True
    public = True

    draws: Amount
    cards: CardSet
    wild: bool = True
    same: Literal["", "suit", "rank", "colour"] = ""
    instead: Amount = 0
    alone: bool = False

    def declare_facts(self, facts: Facts) -> None:
        facts.covers, facts.may_draw_instead = True, self.instead > 0

    def keeps_in(self, table: Table, seat: int) -> bool:
        return seat == table.seat

    def resolve(self, table: Table) -> None:
        seat = table.seat
        if not table.plays(seat):
            return
        if not self.instead:
            table.add(OwedCover(seat, self._covers(table), self.draws, self.alone))
            table.put(KeepTurnToCover())
        elif table.is_empty(seat):
            table.draw(seat, self.instead)
        else:
            table.wait(self, seat)

    def options(self, table: Table) -> int:
        way_out = table.moves.draw if table.can_draw(table.seat) else table.moves.pass_
        return self._covers(table) & table.fitting | way_out

    def must_play(self, table: Table) -> bool:
        return not table.can_draw(table.seat)

    def why_not(self, table: Table, seat: int, action: Action) -> str:
        if action.card is None:
            return "cover_or_draw"
        fits = table.moves.card(action.card) & table.fitting
        return "not_demanded" if fits else "does_not_fit"

    def take(self, table: Table, seat: int, action: Action) -> None:
        table.drop(self)
        table.draw(seat, self.instead, reason="turn")

    def card_put_down(self, table: Table) -> None:
        if self.alone and table.asking is self:
            close_sets(table)
        table.drop(self)

    def is_valid(self, table: Table) -> bool:
        asks_rightly = table.asking is not self or (self.instead > 0 and table.turn == table.seat)
        return asks_rightly and self.instead <= 1000

    def _covers(self, table: Table) -> int:
        cards, top = self.cards, table.top
        if top is not None and self.same:
            cards &= table.moves.like(top, self.same)
        if top is not None and not self.wild:
            cards &= table.fits_on(top) & ~table.moves.wild
        return cards


def close_sets(table: Table) -> None:
    for frame in table.frames:
        if frame.reason == "more":
            table.drop(frame)


class KeepTurnToCover(Frame):
    """The player keeps the turn, unless an attack has sent it elsewhere."""

    name = "staying_to_cover"
    stage = Stage.NEXT_TURN  # last before the turn passes on

    def resolve(self, table: Table) -> None:
        if table.passed_to is None:
            table.pass_to(table.seat)


class Demand(Frame):
    """On its next turn `seat` must lay one of `cards`, drawing up to `draws` to find one."""

    name = "demand"
    reason = "demand"
    blocks = True
    public = True

    seat: Seat
    cards: CardSet
    draws: Amount
    alone: bool = False
    must_fit: bool = True
    or_drawn: bool = False

    def added(self, table: Table) -> None:
        """`table.add` comes here. A seat is under one demand at a time, so this ousts any other."""
        for frame in table.frames:
            if isinstance(frame, Demand) and frame.seat == self.seat:
                table.drop(frame)
        table.put(self)

    def turn_begins(self, table: Table, seat: int) -> None:
        if seat == self.seat:
            table.wait(self, seat)  # the turn is now taken on this frame's terms

    def options(self, table: Table) -> int:
        drawn = table.moves.card(table.drawn_card) if self.or_drawn else 0
        return self.cards | drawn | ~table.moves.plays

    def fits(self, table: Table, cards: int) -> int:
        return cards if self.must_fit or table.asking is not self else cards | self.cards

    def draw_limit(self) -> int:
        return self.draws

    def must_play(self, table: Table) -> bool:
        return True

    def why_not(self, table: Table, seat: int, action: Action) -> str:
        return "" if table.moves.card(action.card) & self.cards else "not_demanded"

    def card_put_down(self, table: Table) -> None:
        # One card laid against an attack is no turn, so the demand waits for the next.
        if table.seat == self.seat and (table.asking is self or table.in_set):
            if self.alone:
                close_sets(table)
            table.drop(self)

    def left_round(self, table: Table, seat: int) -> None:
        if seat == self.seat:
            table.drop(self)

    def public_state(self, table: Table) -> dict[str, Any]:
        return {"demanded": table.moves.cards_in(self.cards)}


class OwedCover(Demand):
    name = "owed_cover"
    reason = "cover"
    blocks = False  # the seat has laid a card, so its pass is no sign of a block

    def keeps_in(self, table: Table, seat: int) -> bool:
        return seat == self.seat

    def public_state(self, table: Table) -> dict[str, Any]:
        return {} if self.cards == table.moves.plays else super().public_state(table)
