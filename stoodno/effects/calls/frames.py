"""A call is made before its card. Whoever misses it is exposed, and may be caught."""

from typing import Any, ClassVar

from stoodno import events
from stoodno.actions import Action
from stoodno.engine.board import Board
from stoodno.engine.frame import Frame
from stoodno.engine.pieces import Piece


class Calling(Frame):
    """Always in force. `calls` go by the cards that a play leaves, each as its exposure's terms."""

    def __init__(self, calls: dict[int, tuple[str, int, bool, bool]]) -> None:
        self.calls = calls

    def offers(self, table: Board, seat: int, moves: int) -> int:
        due = moves & table.moves.plays and table.hand_size(seat) - 1 in self.calls
        return table.moves.call if due and table.find(Called) is None else 0

    def take(self, table: Board, seat: int, action: Action) -> None:
        table.announce(events.Called, seat, self.calls[table.hand_size(seat) - 1][0])
        table.put(Called(seat))

    def played(self, table: Board) -> None:
        seat, called, exposed = table.seat, table.find(Called), table.find(Exposed)
        missed = called is None or called.seat != seat
        if exposed is not None:
            missed = missed or table.joined  # going out with a set takes both calls
            exposed.end(table)
        if missed and table.hand_size(seat) in self.calls:
            word, draw, late, automatic = self.calls[table.hand_size(seat)]
            table.announce(events.Exposed, seat)
            table.put(Exposed(seat, word, draw, late, automatic))
            table.put(Reckoning())


class Called(Frame):
    """The call is made, and holds if the seat's next move is to lay a card."""

    name: ClassVar[str] = "called"
    pieces: ClassVar[dict[str, Piece]] = {"seat": Piece("seat", "all")}

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def moving(self, table: Board, seat: int, action: Action) -> None:
        if seat == self.seat and action.kind not in ("play", "catch"):
            table.drop(self)

    def played(self, table: Board) -> None:
        table.drop(self)

    def left(self, table: Board, seat: int) -> None:
        if seat == self.seat:
            table.drop(self)

    def shows(self, table: Board) -> dict[str, Any]:
        return {"called": True}


class Exposed(Frame):
    name: ClassVar[str] = "exposed"
    pieces: ClassVar[dict[str, Piece]] = {
        "seat": Piece("seat", "all"),
        "word": Piece("text", "all"),
        "draw": Piece("count", "all"),
        "late": Piece("switch", "all"),
        "automatic": Piece("switch", "all"),
    }
    stage: ClassVar[int] = 110

    def __init__(self, seat: int, word: str, draw: int, late: bool, automatic: bool) -> None:
        self.seat = seat
        self.word = word
        self.draw = draw
        self.late = late
        self.automatic = automatic

    def offers(self, table: Board, seat: int, moves: int) -> int:
        if seat == self.seat:
            return table.moves.call if self.late else 0
        return table.moves.catch(self.seat) if table.plays(seat) and not self.automatic else 0

    def take(self, table: Board, seat: int, action: Action) -> None:
        if action.kind == "call":
            table.announce(events.Called, seat, self.word)
            self.end(table)
        else:
            table.announce(events.Caught, self.seat, seat)
            self.punish(table)

    def moving(self, table: Board, seat: int, action: Action) -> None:
        if seat != self.seat and action.kind != "catch":
            self.end(table)

    def hand_changes(self, table: Board, seat: int, how: str) -> None:
        self.left(table, seat)

    def left(self, table: Board, seat: int) -> None:
        if seat == self.seat:
            self.end(table)

    def shows(self, table: Board) -> dict[str, Any]:
        return {"exposed": self.seat}

    def is_sound(self, table: Board) -> bool:
        return table.plays(self.seat) and self.draw <= 1000

    def end(self, table: Board) -> None:
        table.drop(self)
        table.announce(events.ExposureEnded, self.seat)

    def punish(self, table: Board) -> None:
        self.end(table)
        table.draw(self.seat, self.draw, reason="call")
        called = table.find(Called)
        if called is not None:
            called.left(table, self.seat)


class Reckoning(Frame):
    """The play is complete with its call still missed. Nobody goes out before that is settled."""

    name: ClassVar[str] = "reckoning"
    stage: ClassVar[int] = 40
    reason: ClassVar[str] = "catch"
    refusal: ClassVar[str] = "catch_or_pass"

    def resolve(self, table: Board) -> None:
        exposed, seat = table.find(Exposed), table.seat
        if exposed is None:
            return
        empty = table.is_empty(seat)
        # A last card that needs covering is not the end, so no call was due.
        if empty and any(f.stage < 100 and f.keeps_in(table, seat) for f in table.pending):
            exposed.end(table)
        elif exposed.automatic:
            exposed.punish(table)
        elif empty:
            table.wait(self, table.after(seat))

    def moving(self, table: Board, seat: int, action: Action) -> None:
        if table.asking is self:
            table.drop(self)

    def left(self, table: Board, seat: int) -> None:
        if table.asking is self and seat == table.seat:
            table.drop(self)
        elif table.asking is self:
            table.wait(self, table.after(table.seat))

    def is_sound(self, table: Board) -> bool:
        exposed = table.find(Exposed)
        return table.asking is not self or (exposed is not None and exposed.seat != table.turn)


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
