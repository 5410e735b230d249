"""What a card met as it was laid, kept for as long as its hooks and frames may ask."""

from typing import ClassVar

from stoodno.engine.board import Board
from stoodno.engine.frame import Frame
from stoodno.engine.pieces import Piece
from stoodno.engine.ruleset import CardRule
from stoodno.engine.state import State


class Met(Frame):
    """The keys of the card's effects whose conditions failed are `idle`, openly or in secret."""

    name: ClassVar[str] = "met"
    pieces: ClassVar[dict[str, Piece]] = {
        "rule": Piece("line", "all"),
        "onto": Piece("line", "all"),
        "followed": Piece("text", "all"),
        "cards": Piece("count", "all"),
        "turns": Piece("count", "all"),
        "answering": Piece("switch", "all"),
        "ordered": Piece("switch", "all", old=False),
        "place": Piece("count", "all", old=0),  # how many cards of the play came before it
        "idle": Piece("texts", "all"),
        "idle_in_secret": Piece("texts", old=()),
    }

    def __init__(
        self,
        rule: CardRule,
        onto: CardRule,
        followed: str,
        cards: int,
        turns: int,
        answering: bool,
        ordered: bool,
        place: int,
        idle: tuple[str, ...] = (),
        idle_in_secret: tuple[str, ...] = (),
    ) -> None:
        self.rule = rule
        self.onto = onto
        self.followed = followed
        self.cards = cards
        self.turns = turns
        self.answering = answering
        self.ordered = ordered
        self.place = place
        self.idle = idle
        self.idle_in_secret = idle_in_secret

    def holds(self, key: str) -> bool:
        return key not in self.idle and key not in self.idle_in_secret

    def played(self, table: Board) -> None:
        if not table.in_set:
            table.drop(self)

    def turn_begins(self, table: Board, seat: int) -> None:
        # A player who still owes a cover may yet go out on this card.
        if not table.is_empty(table.seat) or not table.plays(table.seat):
            table.drop(self)

    def went_out(self, table: Board, seat: int) -> None:
        if seat == table.seat and table.settings.going_out.card_acts:
            for key, use in self.rule.effects.items():
                if self.holds(key):
                    use.went_out(table._state, seat, self.rule)


def meeting(
    table: Board,
    rule: CardRule,
    onto: CardRule,
    idle: tuple[str, ...] = (),
    secret: tuple[str, ...] = (),
) -> Met:
    """What a card meets if it goes on `onto` now."""
    signs = table.shown
    under = signs.get("follows") or table._face(onto)
    followed = signs.get("ordered_suit") or (None if under is None else under.suit) or ""
    cards, turns = signs.get("cards", 0), signs.get("turns", 0)
    answering = signs.get("victim") is not None
    ordered = "ordered_suit" in signs or "ordered_rank" in signs
    place = len(table._state.earlier)
    return Met(rule, onto, followed, cards, turns, answering, ordered, place, idle, secret)


def met_by(state: State, rule: CardRule) -> Met | None:
    for frame in state.pending[::-1]:
        if isinstance(frame, Met) and frame.rule is rule and frame.place <= len(state.earlier):
            return frame
    return None
