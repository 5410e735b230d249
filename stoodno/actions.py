"""The things that a player can do."""

from typing import Self

from stoodno.cards import Card
from stoodno.interned import Interned

NO_CHOICE = "none"


class Action(Interned):
    """One move. Its text, such as `play QS` or `catch 2`, works wherever the object does.

    `kind` is `play` (with `card`), `choose` (with `option`), `catch` (with `seat`), `draw`,
    `pass`, `accept`, `call` or `deal`.
    """

    __slots__ = ("card", "kind", "option", "seat")
    __match_args__ = ("kind", "card", "option", "seat")
    kind: str
    card: Card | None
    option: str | None
    seat: int | None

    def __new__(
        cls, kind: str, card: Card | None = None, option: str | None = None, seat: int | None = None
    ) -> Self:
        return cls._intern(kind, card, option, seat)

    def __str__(self) -> str:
        parts = (self.kind, self.card, self.option, self.seat)
        return " ".join(str(part) for part in parts if part is not None)
