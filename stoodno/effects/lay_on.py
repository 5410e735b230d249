"""A card that lets its player go on laying its suit, or its rank."""

from typing import ClassVar, Literal

from stoodno.actions import Action
from stoodno.effects.base import Effect
from stoodno.effects.role import Role
from stoodno.effects.table import Table
from stoodno.engine.frame import Frame
from stoodno.engine.pieces import Piece
from stoodno.text import Language


class LayOn(Effect):
    """The player may go on laying cards of this one's suit or rank, as one set."""

    name = "lay_on"
    main = "link"

    link: Literal["suit", "rank"] = "suit"
    """What the further cards share with this one."""

    def prepare(self, role: Role) -> None:
        role.add(LayingOn(self.link, 0))

    def describe(self, lang: Language) -> str:
        return lang.say(f"effect.lay_on.{self.link}")

    def describe_rules(self, lang: Language) -> dict[str, str]:
        return {"turn.sets": lang.say("rule.sets")}


class LayingOn(Frame):
    """Any of `cards` may join the play. They are known once the card that opens it is down."""

    name = "laying_on"
    pieces: ClassVar[dict[str, Piece]] = {
        "link": Piece(("suit", "rank"), "all"),
        "cards": Piece("cards", "all"),
    }
    stage = 14  # ahead of any other open set, so that one question can serve both
    reason = "more"
    lays = True

    def __init__(self, link: str, cards: int) -> None:
        self.link = link
        self.cards = cards

    def begin(self, table: Table) -> None:
        card, moves, old = table.card, table.moves, table.find(LayingOn)
        cards = moves.suit(card.suit or "") if self.link == "suit" else moves.rank(card.rank)
        if old is not None:
            table.drop(old)
        table.put(LayingOn(self.link, cards))

    def played(self, table: Table) -> None:
        if not table.joined:
            table.drop(self)

    def laid(self, table: Table) -> None:
        if not table.moves.card(table.top) & self.cards:
            table.drop(self)

    def resolve(self, table: Table) -> None:
        if self.cards and not table.is_empty(table.seat):
            table.wait(self, table.seat)

    def options(self, table: Table) -> int:
        moves = self.cards | table.moves.pass_
        for other in self._other_sets(table):
            moves |= other.options(table)
        return moves

    def take(self, table: Table, seat: int, action: Action) -> None:
        for frame in (self, *self._other_sets(table)):
            table.drop(frame)

    def _other_sets(self, table: Table) -> list[Frame]:
        return [frame for frame in table.pending if frame.reason == "more" and frame is not self]

    def why_not(self, table: Table, seat: int, action: Action) -> str:
        return "" if action.card is None else "not_in_set"

    def is_sound(self, table: Table) -> bool:
        return table.asking is not self or table.turn == table.seat
