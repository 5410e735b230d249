"""A call is made before its card. Whoever misses it is exposed, and may be caught."""

from typing import Any, ClassVar, Final

from stoodno import events
from stoodno.actions import Action
from stoodno.engine.board import Board
from stoodno.engine.frame import Frame
from stoodno.engine.pieces import Piece

NO_MOVES: Final = ("call", "catch")  # they use up nobody's turn
TURNS: Final = ("turn", "answer", "cover", "demand")  # the decisions that are one


class Calling(Frame):
    """Always in force. `calls` go by the cards that a play leaves, each as its exposure.

    A card that its player gives away counts like one that they lay.
    """

    def __init__(self, calls: dict[int, "Exposed"]) -> None:
        self.calls = calls

    def offers(self, table: Board, seat: int, moves: int) -> int:
        sheds = moves & table.moves.plays or (seat == table.turn and _is_giving(table))
        due = sheds and table.hand_size(seat) - 1 in self.calls
        return table.moves.call if due and not _has_called(table, seat) else 0

    def take(self, table: Board, seat: int, action: Action) -> None:
        table.announce(events.Called, seat, self.calls[table.hand_size(seat) - 1].word)
        table.put(Called(seat))

    def played(self, table: Board) -> None:
        seat = table.seat
        missed, exposed = not _has_called(table, seat), _exposure(table, seat)
        if exposed is not None:
            # Going out with a set takes both calls.
            missed = missed or (table.in_set and table.is_empty(seat))
            exposed.end(table)
        if missed and self._expose(table, seat, table.facts.sets):
            table.put(Reckoning())

    def hand_changes(self, table: Board, seat: int, how: str) -> None:
        if seat != table.turn or not _is_giving(table):
            return
        missed = not _has_called(table, seat)
        _lapse(table, Called, seat)
        if missed and self._expose(table, seat, True):
            table.put(ReckoningAfterGifts())

    def _expose(self, table: Board, seat: int, may_shed_more: bool) -> bool:
        """Expose the seat if a call was due at this size of hand, and return whether one was.

        While it may still shed more cards, it is too early to announce that the call is missed.
        """
        terms = self.calls.get(table.hand_size(seat))
        if terms is None or not (terms.draw or terms.points or terms.turns or terms.voids_finish):
            return False
        announced = table.is_empty(seat) or not may_shed_more
        if announced:
            table.announce(events.Exposed, seat)
        table.put(terms.changed(seat=seat, announced=announced))
        return True


def _is_giving(table: Board) -> bool:
    return table.asking is not None and "giving" in table.asking.shows(table)


def _parting_moves(table: Board, seat: int) -> int:
    """The moves by which the seat would be rid of its last card."""
    if table.hand_size(seat) != 1:
        return 0
    moves = table.moves
    return moves.choose(table.hand(seat)) if _is_giving(table) else moves.plays


def _has_called(table: Board, seat: int) -> bool:
    return any(isinstance(frame, Called) and frame.seat == seat for frame in table.frames)


def _exposure(table: Board, seat: int) -> "Exposed | None":
    for frame in table.frames:
        if isinstance(frame, Exposed) and frame.seat == seat:
            return frame
    return None


class OfOneSeat(Frame):
    pieces: ClassVar[dict[str, Piece]] = {"seat": Piece("seat", "all")}

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def left(self, table: Board, seat: int) -> None:
        if seat == self.seat:
            table.drop(self)


class Called(OfOneSeat):
    """The call is made, and holds if the next move is this seat's laying a card."""

    name: ClassVar[str] = "called"

    def moving(self, table: Board, seat: int, action: Action) -> None:
        sheds = action.kind == "play" or (action.kind == "choose" and _is_giving(table))
        if not sheds and action.kind != "catch" and (seat == self.seat or action.kind != "call"):
            table.drop(self)

    def played(self, table: Board) -> None:
        table.drop(self)

    def shows(self, table: Board) -> dict[str, Any]:
        return {"called": True} if self.seat == table.turn else {}


class Exposed(Frame):
    """Its pieces are the call's own keys. `moved` is the first other seat to have moved since.

    Until it is `announced`, the seat is still in the middle of its play, and cannot be caught.
    """

    name: ClassVar[str] = "exposed"
    pieces: ClassVar[dict[str, Piece]] = {
        "seat": Piece("seat", "all"),
        "word": Piece("text", "all"),
        "draw": Piece("count", "all"),
        "points": Piece("number", "all"),
        "turns": Piece("count", "all"),
        "late": Piece("switch", "all"),
        "automatic": Piece("switch", "all"),
        "voids_finish": Piece("switch", "all"),
        "lasts": Piece(("move", "turn", "lap"), "all"),
        "moved": Piece("seat or none", "all", old=None),
        "announced": Piece("switch", "all", old=True),
    }
    stage: ClassVar[int] = 110
    refusal: ClassVar[str] = "not_called"

    def __init__(
        self,
        seat: int,
        word: str,
        draw: int,
        points: int,
        turns: int,
        late: bool,
        automatic: bool,
        voids_finish: bool,
        lasts: str,
        moved: int | None = None,
        announced: bool = True,
    ) -> None:
        self.seat = seat
        self.word = word
        self.draw = draw
        self.points = points
        self.turns = turns
        self.late = late
        self.automatic = automatic
        self.voids_finish = voids_finish
        self.lasts = lasts
        self.moved = moved
        self.announced = announced

    def forbids(self, table: Board, seat: int, moves: int) -> int:
        bars = seat == self.seat and self.voids_finish and not self.draw
        return _parting_moves(table, seat) if bars else 0

    def offers(self, table: Board, seat: int, moves: int) -> int:
        if seat == self.seat:
            return table.moves.call if self.late else 0
        catches = self.announced and table.plays(seat) and not (self.automatic or self.voids_finish)
        return table.moves.catch(self.seat) if catches else 0

    def take(self, table: Board, seat: int, action: Action) -> None:
        if action.kind == "call":
            table.announce(events.Called, seat, self.word)
            self.end(table)
            _lapse(table, Uncalled, seat)
        else:
            table.announce(events.Caught, self.seat, seat)
            self.punish(table)

    def worth(self, table: Board, seat: int, action: Action) -> int:
        return -100 if self.seat in table.partners(seat) else 100

    def moving(self, table: Board, seat: int, action: Action) -> None:
        on_turn = seat == table.turn and table.reason != Reckoning.reason
        aside = action.kind == "catch" or (action.kind == "call" and not on_turn)
        if seat == self.seat or aside:
            return
        if self.lasts == "move":
            self.end(table)
        elif self.lasts == "turn" and self.moved is None and action.kind != "call":
            table.replace(self, self.changed(moved=seat))

    def turn_ends(self, table: Board, seat: int) -> None:
        if self.moved is not None and seat != self.seat:
            self.end(table)

    def hand_changes(self, table: Board, seat: int, how: str) -> None:
        self.left(table, seat)

    def left(self, table: Board, seat: int) -> None:
        if seat == self.seat:
            self.end(table)

    def shows(self, table: Board) -> dict[str, Any]:
        return {"exposed": self.seat} if self.announced else {}

    def is_sound(self, table: Board) -> bool:
        return table.plays(self.seat) and max(self.draw, self.turns) <= 1000

    def end(self, table: Board) -> None:
        table.drop(self)
        if self.announced:
            table.announce(events.ExposureEnded, self.seat)

    def punish(self, table: Any) -> None:
        self.end(table)
        _pay(table, self.seat, self.draw, self.points, self.turns)
        _lapse(table, Called, self.seat)


def _pay(table: Any, seat: int, draw: int, points: int, turns: int) -> None:
    table.draw(seat, draw, reason="call")
    if draw:
        table.keep_in(seat)
    if points:
        table.add_points(seat, points)
    table.bench(seat, turns)


def _lapse(table: Board, kind: type, seat: int) -> None:
    for frame in table.frames:
        if isinstance(frame, kind):
            frame.left(table, seat)


def _owes_more(table: Board, seat: int) -> bool:
    """A last card that needs covering is not the end."""
    return any(frame.stage < 100 and frame.keeps_in(table, seat) for frame in table.frames)


class Reckoning(Frame):
    """The play is complete with its call still missed. Nobody goes out before that is settled."""

    name: ClassVar[str] = "reckoning"
    stage: ClassVar[int] = 40
    reason: ClassVar[str] = "catch"
    refusal: ClassVar[str] = "catch_or_pass"

    def resolve(self, table: Any) -> None:
        seat = table.seat
        exposed, empty = _exposure(table, seat), table.is_empty(seat)
        if exposed is None:
            return
        if not exposed.announced:
            table.drop(exposed)
            exposed = exposed.changed(announced=True)
            table.put(exposed)
            table.announce(events.Exposed, seat)
        if empty and _owes_more(table, seat):
            exposed.end(table)
        elif exposed.voids_finish and not empty:
            _lapse(table, Uncalled, seat)
            table.put(Uncalled(seat, exposed.draw, exposed.points, exposed.turns))
            table.put(Voiding(seat, exposed.draw, exposed.points, exposed.turns))
        elif exposed.automatic or exposed.voids_finish:
            exposed.punish(table)
        elif empty and table.after(seat) != seat:
            table.wait(self, table.after(seat))

    def moving(self, table: Board, seat: int, action: Action) -> None:
        # Another seat may be exposed too, and settling that is no answer to this.
        if table.asking is self and (
            action.kind not in NO_MOVES or table.seat in (seat, action.seat)
        ):
            table.drop(self)

    def hand_changes(self, table: Board, seat: int, how: str) -> None:
        if table.asking is self and seat == table.seat:  # which ends the exposure
            table.drop(self)

    def left(self, table: Board, seat: int) -> None:
        if table.asking is self and table.seat in (seat, table.after(table.seat)):
            table.drop(self)
        elif table.asking is self:
            table.wait(self, table.after(table.seat))

    def is_sound(self, table: Board) -> bool:
        exposed = _exposure(table, table.seat) is not None
        return table.asking is not self or (exposed and table.seat != table.turn)


class ReckoningAfterGifts(Reckoning):
    """For a call that is missed at a gift. Cards are given at stages 41 and 42."""

    name: ClassVar[str] = "reckoning_after_gifts"
    stage: ClassVar[int] = 43


class Uncalled(OfOneSeat):
    """The seat has missed a call, and pays on going out. With no cards to pay, it cannot."""

    name: ClassVar[str] = "uncalled"
    pieces: ClassVar[dict[str, Piece]] = {
        "seat": Piece("seat", "all"),
        "draw": Piece("count", "all"),
        "points": Piece("number", "all"),
        "turns": Piece("count", "all"),
    }
    refusal: ClassVar[str] = "not_called"

    def __init__(self, seat: int, draw: int, points: int, turns: int) -> None:
        super().__init__(seat)
        self.draw = draw
        self.points = points
        self.turns = turns

    def forbids(self, table: Board, seat: int, moves: int) -> int:
        return _parting_moves(table, seat) if seat == self.seat and not self.draw else 0

    def played(self, table: Board) -> None:
        if table.seat == self.seat:
            table.put(Voiding(self.seat, self.draw, self.points, self.turns))

    def hand_changes(self, table: Board, seat: int, how: str) -> None:
        self.left(table, seat)

    def is_sound(self, table: Board) -> bool:
        return max(self.draw, self.turns) <= 1000


class Voiding(Uncalled):
    name: ClassVar[str] = "voiding"
    stage: ClassVar[int] = 43  # a last card may have been given away

    def played(self, table: Board) -> None:
        table.drop(self)

    def hand_changes(self, table: Board, seat: int, how: str) -> None:
        pass

    def resolve(self, table: Any) -> None:
        if table.is_empty(self.seat) and not _owes_more(table, self.seat):
            _pay(table, self.seat, self.draw, self.points, self.turns)


class Miscalling(Frame):
    """Always in force: the seat to move may call when nothing is due, once, at a price."""

    def __init__(self, word: str, draw: int) -> None:
        self.word = word
        self.draw = draw

    def offers(self, table: Board, seat: int, moves: int) -> int:
        if seat != table.turn or moves & table.moves.call or _has_called(table, seat):
            return 0
        return table.moves.call if _may_err(table) else 0

    def take(self, table: Board, seat: int, action: Action) -> None:
        table.announce(events.Called, seat, self.word)
        table.draw(seat, self.draw, reason="false_call")
        table.put(Miscalled(seat))

    def worth(self, table: Board, seat: int, action: Action) -> int:
        return -100 * self.draw


class Miscatching(Frame):
    """The same for catching a seat that is not exposed."""

    def __init__(self, draw: int) -> None:
        self.draw = draw

    def offers(self, table: Board, seat: int, moves: int) -> int:
        catches = 0
        for other in table.seats if seat == table.turn and _may_err(table) else ():
            if other != seat and _exposure(table, other) is None:
                catches |= table.moves.catch(other)
        return catches

    def take(self, table: Board, seat: int, action: Action) -> None:
        table.draw(seat, self.draw, reason="false_call")
        table.put(Miscalled(seat))

    def worth(self, table: Board, seat: int, action: Action) -> int:
        return -100 * self.draw


def _may_err(table: Board) -> bool:
    """Once a decision, and not after drawing."""
    return table.reason in TURNS and not table.drawn and table.find(Miscalled) is None


class Miscalled(OfOneSeat):
    name: ClassVar[str] = "miscalled"

    def moving(self, table: Board, seat: int, action: Action) -> None:
        if action.kind not in NO_MOVES:
            table.drop(self)
