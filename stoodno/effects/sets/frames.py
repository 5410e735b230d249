"""After a card that may have company, its player adds another that is linked to it, or passes."""

from typing import Any, ClassVar, Final

from stoodno.actions import Action
from stoodno.cards import Card
from stoodno.engine.board import Board
from stoodno.engine.frame import Frame
from stoodno.engine.pieces import Piece

_STEPS: Final = {"run": (1, -1), "run_up": (1,), "run_down": (-1,), "step": (1, -1)}
_MOST_TRIES: Final = 500  # past this, a search takes it that the play can be ended


def linked(table: Board, card: Card, link: str, wrap: bool) -> int:
    """The cards that may come straight after this one."""
    moves = table.moves
    if link in ("any", "card"):
        return moves.plays if link == "any" else moves.card(card)
    if link not in _STEPS:
        return moves.like(card, link)
    ranks, found = table.settings.deck.ranks, 0
    for step in _STEPS[link] if card.suit else ():
        place = ranks.index(card.rank) + step
        if wrap or 0 <= place < len(ranks):
            found |= moves.rank(ranks[place % len(ranks)])
    return found if link == "step" else found & moves.like(card, "suit")


class OpenSet(Frame):
    """The play may end at one of `sizes`, or at any size from `any_from` on, unless that is 0."""

    name: ClassVar[str] = "open_set"
    pieces: ClassVar[dict[str, Piece]] = {
        "cards": Piece("cards", "all"),
        "links": Piece("texts", "all", old=("rank",)),
        "wrap": Piece("switch", "all", old=False),
        "mixed": Piece("switch", "all", old=True),
        "sizes": Piece("numbers", "all", old=()),
        "any_from": Piece("count", "all", old=1),
    }
    stage: ClassVar[int] = 15
    reason: ClassVar[str] = "more"
    lays: ClassVar[bool] = True

    def __init__(
        self,
        cards: int,
        links: tuple[str, ...],
        wrap: bool,
        mixed: bool,
        sizes: tuple[int, ...],
        any_from: int,
    ) -> None:
        self.cards = cards
        self.links = links
        self.wrap = wrap
        self.mixed = mixed
        self.sizes = sizes
        self.any_from = any_from

    def may_end(self, size: int) -> bool:
        return size in self.sizes or 0 < self.any_from <= size

    def laid(self, table: Board) -> None:
        if not self.mixed and table.in_set:
            table.replace(self, self._after(table, table.play[-2], table.play[-1]))

    def resolve(self, table: Board) -> None:
        # The player is asked whatever they hold, so that nobody learns what that is.
        seat, may_grow = table.seat, self.any_from or len(table.play) < max(self.sizes, default=0)
        if table.moves.card(table.top) & self.cards and may_grow and not table.is_empty(seat):
            table.wait(self, seat)

    def options(self, table: Board) -> int:
        top, moves = table.top, table.moves
        if top is None or self.any_from == 1 or not moves.card(top) & self.cards:
            return (0 if top is None else self.joining(table, top)) | moves.pass_
        size, open_ = len(table.play), 0
        for card in moves.cards_in(self.joining(table, top) & table.could_follow([])):
            if self._after(table, top, card).can_end(table, [card], size + 1, [_MOST_TRIES]):
                open_ |= moves.card(card)
        return open_ | moves.pass_ if self.may_end(size) else open_

    def can_end(self, table: Board, more: list[Card], size: int, tries: list[int]) -> bool:
        """Whether the hand could end the play after these `more` cards, which make it `size`."""
        tries[0] -= 1
        if self.may_end(size) or tries[0] < 0:
            return True
        goals = [goal for goal in (*self.sizes, self.any_from) if goal > size]
        if not goals or min(goals) - size > table.hand_size(table.turn) - len(more):
            return False
        last = more[-1]
        for card in table.moves.cards_in(self.joining(table, last) & table.could_follow(more)):
            if self._after(table, last, card).can_end(table, [*more, card], size + 1, tries):
                return True
        return False

    def why_not(self, table: Board, seat: int, action: Action) -> str:
        top = table.top
        if action.card is None:
            return "set_size" if action.kind == "pass" else ""
        belongs = top is not None and self.joining(table, top) & table.moves.card(action.card)
        return "set_size" if belongs else "not_in_set"

    def is_sound(self, table: Board) -> bool:
        return table.asking is not self or table.turn == table.seat

    def joining(self, table: Board, card: Card) -> int:
        found = 0
        for link in self.links:
            found |= linked(table, card, link, self.wrap)
        return found & self.cards

    def _after(self, table: Board, one: Card, other: Card) -> "OpenSet":
        if self.mixed:
            return self
        bit = table.moves.card(other)
        links = tuple([link for link in self.links if linked(table, one, link, self.wrap) & bit])
        return OpenSet(self.cards, links, self.wrap, False, self.sizes, self.any_from)


class SetStarter(Frame):
    """Always in force. A player who may lay only the card just drawn lays it alone."""

    def __init__(self, usual: OpenSet, in_answers: OpenSet) -> None:
        self.usual = usual
        self.in_answers = in_answers

    def opened(self, table: Board) -> OpenSet | None:
        new = self.in_answers if table.reason == "answer" else self.usual
        return new if new.links and not table.only_drawn else None

    def company(self, table: Board, card: Card) -> int:
        usual = self.usual
        return usual.joining(table, card) if table.moves.card(card) & usual.cards else 0

    def played(self, table: Board) -> None:
        new = (table.find(OpenSet) if table.in_set else None) or self.opened(table)
        if new is not None:
            table.put(new)


class NeverAlone(Frame):
    """Always in force where one card is no whole play, so that even the first needs company."""

    refusal: ClassVar[str] = "set_size"

    def __init__(self, starter: SetStarter) -> None:
        self.starter = starter

    def forbids(self, table: Board, seat: int, moves: int) -> int:
        if table.set_is_open:
            return 0
        forbidden, new = moves & self.starter.usual.cards, self.starter.opened(table)
        for card in table.moves.cards_in(forbidden) if seat == table.turn else ():
            if new is not None and new.can_end(table, [card], 1, [_MOST_TRIES]):
                forbidden ^= table.moves.card(card)
        return forbidden


class Deferring(Frame):
    """Always in force where only the end of a play acts."""

    def __init__(self, acts: str) -> None:
        self.frames = HoldingBack(), LateEffects(acts)

    def played(self, table: Board) -> None:
        for frame in self.frames:
            table.put(frame)


class HoldingBack(Frame):
    name: ClassVar[str] = "holding_back"
    stage: ClassVar[int] = 9

    def resolve(self, table: Board) -> None:
        table.hold_back()


class LateEffects(Frame):
    name: ClassVar[str] = "late_effects"
    pieces: ClassVar[dict[str, Piece]] = {"acts": Piece(("top", "rank"), "all")}
    stage: ClassVar[int] = 17

    def __init__(self, acts: str) -> None:
        self.acts = acts

    def resolve(self, table: Board) -> None:
        play, cards = table.play, 1
        while self.acts == "rank" and cards < len(play) and play[-1 - cards].rank == play[-1].rank:
            cards += 1
        table.take_effect(cards)

    def shows(self, table: Board) -> dict[str, Any]:
        return {"held_back": self.acts}
