"""The call that ends a round, on so many cards of one rank in a row."""

from typing import ClassVar

from stoodno import events
from stoodno.actions import Action
from stoodno.engine.board import Board
from stoodno.engine.frame import Frame
from stoodno.engine.pieces import Piece


class Counting(Frame):
    """Always in force: counts the cards of one rank in a row, for the call that stops a round."""

    def __init__(self, word: str, in_a_row: int, not_on: int) -> None:
        self.offer = StopOffer(word)
        self.in_a_row = in_a_row
        self.not_on = not_on

    def dealt(self, table: Board) -> None:
        ranks = [card.rank for card in table.pile]
        cards = 0
        while cards < len(ranks) and ranks[-1 - cards] == ranks[-1]:
            cards += 1
        if cards:
            table.put(Run(ranks[-1], cards))

    def laid(self, table: Board) -> None:
        top, run = table.top, table.find(Run)
        rank = "" if top is None else top.rank
        cards = run.cards + 1 if run is not None and run.rank == rank else 1
        if run is not None:
            table.drop(run)
        table.put(Run(rank, cards))
        if cards == self.in_a_row and not table.moves.card(top) & self.not_on:
            table.put(self.offer)


class Run(Frame):
    """So many cards of one rank lie on top."""

    name: ClassVar[str] = "run"
    pieces: ClassVar[dict[str, Piece]] = {
        "rank": Piece("text", "all"),
        "cards": Piece("count", "all"),
    }

    def __init__(self, rank: str, cards: int) -> None:
        self.rank = rank
        self.cards = cards

    def hand_changes(self, table: Board, seat: int, how: str) -> None:
        if how == "take_back":
            table.replace(self, Run(self.rank, 1))

    def laid(self, table: Board) -> None:
        """It is still here only if the card was turned up, and not counted."""
        top = table.top
        if top is not None and self in table.frames:
            table.replace(self, Run(top.rank, 1))


class StopOffer(Frame):
    name: ClassVar[str] = "stop_offer"
    pieces: ClassVar[dict[str, Piece]] = {"word": Piece("text", "all")}
    stage: ClassVar[int] = 45
    reason: ClassVar[str] = "stop"
    refusal: ClassVar[str] = "call_or_pass"

    def __init__(self, word: str) -> None:
        self.word = word

    def resolve(self, table: Board) -> None:
        run = table.find(Run)
        if run is not None and run.cards > 1 and not table.is_empty(table.seat):
            table.wait(self, table.seat)

    def options(self, table: Board) -> int:
        return table.moves.call | table.moves.pass_

    def take(self, table: Board, seat: int, action: Action) -> None:
        if action.kind == "call":
            table.announce(events.Called, seat, self.word)
            table.end_round()
        else:
            table.drop(self)

    def is_sound(self, table: Board) -> bool:
        return table.asking is not self or table.turn == table.seat
