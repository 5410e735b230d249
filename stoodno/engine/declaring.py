"""A card that stands for another, which its player has yet to name."""

from typing import Any, ClassVar

from stoodno.actions import Action
from stoodno.engine.frame import Frame
from stoodno.engine.pieces import Piece
from stoodno.engine.state import LAID, State
from stoodno.events import Declared


class Naming(Frame):
    name: ClassVar[str] = "naming"
    pieces: ClassVar[dict[str, Piece]] = {
        "seat": Piece("seat", "all"),
        "faces": Piece("cards", "seat"),
    }
    stage: ClassVar[int] = 2
    reason: ClassVar[str] = "choice"
    refusal: ClassVar[str] = "must_choose"

    def __init__(self, seat: int, faces: int) -> None:
        self.seat = seat
        self.faces = faces

    def resolve(self, table: Any) -> None:
        table.wait(self, self.seat)

    def options(self, table: Any) -> int:
        state: State = table._state
        return state.rules.moves.choose(state.rules.cards_in(self.faces))

    def take(self, table: Any, seat: int, action: Action) -> None:
        state: State = table._state
        rules, face = state.rules, state.rules.codes[f"play {action.option}"]
        was_led = len(state.pile) == 1 and not state.reshuffles
        opens = was_led or state.top is rules.as_opener(state.top.kind)
        state.top = rules.as_opener(face) if opens else rules.card_rules[face]
        if state.log is not None:
            state.log.add(Declared, seat, state.rules.cards[state.top.kind])
        table.drop(self)

    def left(self, table: Any, seat: int) -> None:
        if seat == self.seat:
            table.mute()

    def shows(self, table: Any) -> dict[str, Any]:
        return {"about": "card"}

    def is_sound(self, table: Any) -> bool:
        state: State = table._state
        unnamed = state.phase == LAID and state.top.declares and state.asking is self
        its_own = self.seat == state.laid_by == state.turn
        return unnamed and its_own and 0 < self.faces == self.faces & state.rules.faces

    def imagined(self, table: Any) -> Frame:
        state: State = table._state
        faces = state.rules.faces
        return Naming(self.seat, self.faces or faces & state.under.follows or faces)
