"""Another turn for the same player, and a change of direction."""

from typing import ClassVar

from stoodno.effects.attack.frames import Attack
from stoodno.engine.board import Board
from stoodno.engine.facts import Facts
from stoodno.engine.frame import Frame


class MovingAgain(Frame):
    name: ClassVar[str] = "again"
    stage: ClassVar[int] = 75

    def tell(self, facts: Facts) -> None:
        facts.again = True

    def resolve(self, table: Board) -> None:
        table.pass_to(table.seat)


class Reversal(Frame):
    """It acts as it is added, and so is never pending."""

    name: ClassVar[str] = "reversal"

    def __init__(self, skips_with_two: bool) -> None:
        self.skips_with_two = skips_with_two

    def tell(self, facts: Facts) -> None:
        facts.reverses, facts.skips_with_two = True, self.skips_with_two

    def begin(self, table: Board) -> None:
        table.reverse()
        if self.skips_with_two and len(table.seats) == 2:
            table.add(Attack(0, 1))
