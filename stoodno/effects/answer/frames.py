"""The victim's decision, between an attack's being aimed and its landing."""

from typing import ClassVar

from stoodno.actions import Action
from stoodno.engine.board import Board
from stoodno.engine.facts import Facts
from stoodno.engine.frame import Frame
from stoodno.engine.pieces import Piece


class Answering(Frame):
    name: ClassVar[str] = "answering"
    pieces: ClassVar[dict[str, Piece]] = {
        "cards": Piece("cards", "all"),
        "must_fit": Piece("switch", "all"),
    }
    stage: ClassVar[int] = 85
    reason: ClassVar[str] = "answer"
    lays: ClassVar[bool] = True
    only_drawn: ClassVar[bool] = True

    def __init__(self, cards: int, must_fit: bool) -> None:
        self.cards = cards
        self.must_fit = must_fit

    def tell(self, facts: Facts) -> None:
        facts.answers = self.cards

    def resolve(self, table: Board) -> None:
        # The victim is asked whatever they hold, so that nobody learns what that is.
        victim = table.shown.get("victim")
        if victim is not None and self.cards:
            table.wait(self, victim)

    def options(self, table: Board) -> int:
        return (self.cards & table.fitting if self.must_fit else self.cards) | table.moves.accept

    def why_not(self, table: Board, seat: int, action: Action) -> str:
        if action.card is None:
            return "must_answer"
        return "answer_must_fit" if table.moves.card(action.card) & self.cards else "not_an_answer"

    def take(self, table: Board, seat: int, action: Action) -> None:
        one_chance = table.settings.attacks.first_card_saves and not table.drawn
        if not (one_chance and table.shown["cards"] and table.draw_one("attack")):
            table.drop(self)

    def is_sound(self, table: Board) -> bool:
        return table.asking is not self or table.shown.get("victim") == table.turn
