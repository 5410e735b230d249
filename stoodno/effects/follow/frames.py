"""A card looks at what it covers before that is swept away, and then sets what fits."""

from typing import Any, ClassVar

from stoodno import events
from stoodno.cards import Card
from stoodno.engine.board import Board
from stoodno.engine.facts import Facts
from stoodno.engine.frame import Frame
from stoodno.engine.pieces import Piece


class Glance(Frame):
    """It acts as it is added, and so is never pending."""

    name: ClassVar[str] = "glance"
    stage: ClassVar[int] = 8

    def __init__(self, by: str, keeps_order: bool, keeps_cards: bool) -> None:
        self.by = by
        self.keeps_order = keeps_order
        self.keeps_cards = keeps_cards

    def tell(self, facts: Facts) -> None:
        facts.sees_under = self.by in ("under", "suit_under")

    def begin(self, table: Board) -> None:
        older = [frame for frame in table.frames if isinstance(frame, Following)]
        under = table.under
        if older and older[0].depth > 1:
            new = self._on(table, table.moves.cards_in(older[0].card)[0], older[0].depth + 1)
        else:
            new = self._on(table, under, 2)
        if new is not None:
            keeps_order = self.keeps_order and new.depth > 1
            table.put(Glanced(new.cards, new.card, new.depth, keeps_order, self.keeps_cards))

    def found(self, table: Board) -> None:
        beneath = list(table.pile[:-1])
        while beneath and table.would(table.turn, beneath[-1]).sees_under:
            beneath.pop()
        new = self._on(table, beneath[-1] if beneath else None, len(table.pile) - len(beneath) + 1)
        if new is not None:
            table.put(Keeping(new.cards, new.card, new.depth) if self.keeps_cards else new)

    def _on(self, table: Board, under: Card | None, depth: int) -> "Following | None":
        moves, top = table.moves, table.top
        if self.by in ("colour", "suit", "rank") and top is not None:
            own = moves.like(top, self.by) | (moves.rank(top.rank) if self.by == "colour" else 0)
            blank = self.by != "rank" and not moves.like(top, self.by)
            return None if blank else Following(own | moves.wild, moves.card(top), 1)
        if under is None:
            return None
        if self.by == "suit_under" and under.suit is not None:
            return Following(moves.suit(under.suit) | moves.wild, moves.card(under), depth)
        return Following(table.fits_on(under, orders=False), moves.card(under), depth)


class Following(Frame):
    """Only `cards` fit. Play goes on from `card`, which is the pile's `depth`-th from the top."""

    name: ClassVar[str] = "following"
    pieces: ClassVar[dict[str, Piece]] = {
        "cards": Piece("cards", "all"),
        "card": Piece("cards", "all"),
        "depth": Piece("count", "all"),
    }
    refusal: ClassVar[str] = "does_not_follow"

    def __init__(self, cards: int, card: int, depth: int) -> None:
        self.cards = cards
        self.card = card
        self.depth = depth

    def fits(self, table: Board, cards: int) -> int:
        return self.cards

    def laid(self, table: Board) -> None:
        table.drop(self)

    def shows(self, table: Board) -> dict[str, Any]:
        return {"follows": table.moves.cards_in(self.card)[0]}

    def is_sound(self, table: Board) -> bool:
        return self.card.bit_count() == 1


class Keeping(Following):
    """That card, and those on it, stay on the pile."""

    name: ClassVar[str] = "keeping"

    def keeps_on_pile(self, table: Board) -> int:
        return self.depth


class Glanced(Frame):
    """A `Following` that waits until the others have heard of the card. An order may stay."""

    name: ClassVar[str] = "glanced"
    stage: ClassVar[int] = 11  # so soon that no game ever waits with it

    def __init__(
        self, cards: int = 0, card: int = 0, depth: int = 0, order: bool = False, keep: bool = False
    ) -> None:
        self.following = Keeping(cards, card, depth) if keep else Following(cards, card, depth)
        self.order = order

    def resolve(self, table: Board) -> None:
        table.put(self.following)
        if self.following.depth > 1 and not {"ordered_suit", "ordered_rank"} & set(table.shown):
            table.announce(events.Followed, table.moves.cards_in(self.following.card)[0])

    def shows(self, table: Board) -> dict[str, Any]:
        return {"keeps_order": self.order}

    def is_sound(self, table: Board) -> bool:
        return False


class Repeating(Frame):
    """It too acts as it is added."""

    name: ClassVar[str] = "repeating"
    stage: ClassVar[int] = 7

    def tell(self, facts: Facts) -> None:
        facts.repeats = True

    def begin(self, table: Board) -> None:
        under = table.under
        if under is not None:
            table.become(under)

    def found(self, table: Board) -> None:
        real = [card for card in table.pile if not table.would(table.turn, card).repeats]
        if real:
            table.become(real[-1])
