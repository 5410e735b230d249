"""Another turn for the same player, and a change of direction."""

from __future__ import annotations

from typing import TYPE_CHECKING

from stoodno.engine.annotations import Seat
from stoodno.engine.facts import Facts
from stoodno.engine.frame import Frame
from stoodno.engine.stages import Stage
from stoodno.pending.attack import Attack

if TYPE_CHECKING:  # `Table` imports this package
    from stoodno.effects.table import Table


class AnotherTurn(Frame):
    name = "again"
    stage = Stage.AIM.early

    def declare_facts(self, facts: Facts) -> None:
        facts.again = True

    def resolve(self, table: Table) -> None:
        table.pass_to(table.seat)


class Reversal(Frame):
    """It acts as it is added, and so is never pending."""

    name = "reversal"
    public = True

    skips_with_two: bool

    def declare_facts(self, facts: Facts) -> None:
        facts.reverses, facts.skips_with_two = True, self.skips_with_two

    def added(self, table: Table) -> None:
        table.reverse()
        if self.skips_with_two and len(table.seats) == 2:
            table.add(Attack(0, 1))


class AnythingFits(Frame):
    name = "opened"

    def fits(self, table: Table, cards: int) -> int:
        return table.moves.plays

    def turned_up(self, table: Table) -> None:
        self.played(table)

    def played(self, table: Table) -> None:
        table.drop(self)


class Cardless(Frame):
    """The seat plays on with an empty hand, until it gets a card."""

    name = "cardless"
    public = True

    seat: Seat

    def keeps_in(self, table: Table, seat: int) -> bool:
        return seat == self.seat

    def hand_changed(self, table: Table, seat: int, how: str) -> None:
        self.left_round(table, seat)

    def left_round(self, table: Table, seat: int) -> None:
        if seat == self.seat:
            table.drop(self)

    def is_valid(self, table: Table) -> bool:
        return table.plays(self.seat) and table.is_empty(self.seat)
