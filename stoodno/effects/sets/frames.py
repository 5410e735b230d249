"""After a card that may have company, its player adds another that is linked to it, or passes."""

from typing import Any, ClassVar

from stoodno.actions import Action
from stoodno.cards import Card
from stoodno.effects.sets.links import linked
from stoodno.effects.sets.lookahead import BUDGET, Lookahead
from stoodno.engine.board import Board
from stoodno.engine.frame import Frame
from stoodno.engine.pieces import Piece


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
        size, seat = len(table.play), table.turn
        cards = self.workable(table, seat, table.unbanned(seat, self._at_hand(table)), top, size)
        return cards | moves.pass_ if self.may_end(size) else cards

    def _at_hand(self, table: Board) -> int:
        held = table.held(table.turn)
        return self.cards if held & table.moves.declared else self.cards & held

    def workable(self, table: Board, seat: int, cards: int, top: Card | None, size: int) -> int:
        """Those of `cards` that can join a play of `size` cards, so that the hand can end it."""
        goals = [goal for goal in (*self.sizes, self.any_from) if goal > size]
        needed = 1 if self.may_end(size + 1) else min(goals, default=size) - size
        if not 0 < needed <= table.hand_size(seat):
            return 0
        found = 0
        ways = [self.links] if self.mixed else [(link,) for link in dict.fromkeys(self.links)]
        must_go_on = size > 0 and not self.may_end(size)
        for links in ways:
            untried = cards & ~found & (-1 if top is None else self._linked(table, top, links))
            if untried and needed > 1:
                terms = table, seat, self.cards, links, self.wrap, needed
                share = BUDGET // len(ways)
                first_cards = Lookahead(*terms).first_cards(untried, share)
                if must_go_on and not (found or first_cards):
                    first_cards = Lookahead(*terms).one_first_card(untried, share)
                untried = first_cards
            found |= untried
        return found

    def why_not(self, table: Board, seat: int, action: Action) -> str:
        top = table.top
        if action.card is None:
            return "set_size" if action.kind == "pass" else ""
        belongs = top is not None and self.joining(table, top) & table.moves.card(action.card)
        return "set_size" if belongs else "not_in_set"

    def is_sound(self, table: Board) -> bool:
        return table.asking is not self or table.turn == table.seat

    def joining(self, table: Board, card: Card) -> int:
        return self._linked(table, card, self.links)

    def _linked(self, table: Board, card: Card, links: tuple[str, ...]) -> int:
        found = 0
        for link in links:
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
        # A declared card is judged by the cards that it may stand for.
        cards = moves & self.starter.usual.cards & ~table.moves.declared
        new = self.starter.opened(table)
        if new is None or not cards:
            return cards
        return cards & ~new.workable(table, seat, cards, None, 0)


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
