"""The invariants by name, and what their checks have in common."""

from enum import Enum
from typing import Any

from stoodno.game import Game
from stoodno.saves.snapshot import to_snapshot


class Invariant(Enum):
    NO_CRASH = "legal play raises nothing"
    CARDS = "no card is lost or doubled"
    CONSISTENT = "every state reached could be saved and opened"
    LEGAL_ACTION = "an unfinished game has a legal action"
    LEGALITY = "apply accepts exactly what legal_actions lists"
    REFUSAL = "a refusal changes nothing"
    SEED = "one seed gives one game"
    UNRECORDED = "record=False plays the same game"
    ENDS = "a round can be played to its end"
    LEAVING = "a seat that has left takes no part, and nothing else moves"
    ORDER = "an order holds until a card is laid, and ends with the round"
    ATTACK = "an attack can always be accepted, and is paid once"
    UNDO = "undo restores the step before"
    REPLAY = "`after` gives the game as it was"
    HOST = "a host's step does what it says, and moves nobody else's turn"
    STANDINGS = "the standings have every seat once, and the winners first"
    COPY = "a copy is independent"
    SAVE = "a restored game plays on like the live one"
    SECRECY = "a seat learns nothing of hidden cards"
    SAMPLE = "a sample keeps what the seat knows and redraws the rest"
    EVENTS = "a view can be rebuilt from its events"
    TEXT = "everything can be described, and sent as JSON"

    def require(self, holds: object, otherwise: str) -> None:
        if not holds:
            raise Violation(self, otherwise)

    def same(self, one: Any, other: Any, what: str) -> None:
        if one == other:
            return
        if isinstance(one, dict) and isinstance(other, dict):
            keys = [key for key in one | other if one.get(key) != other.get(key)]
            one, other = ({key: side.get(key) for key in keys} for side in (one, other))
        raise Violation(self, f"{what}: {str(one)[:600]} against {str(other)[:600]}")


class Violation(AssertionError):
    def __init__(self, invariant: Invariant, detail: str) -> None:
        super().__init__(f"{invariant.value}\n  {detail}")


def everything(game: Game) -> dict[str, Any]:
    """The whole state, secrets included, as data that can be compared."""
    return to_snapshot(game._state) | {"legal_actions": game.legal_actions()}


def seats_and_spectator(game: Game) -> list[int | None]:
    return [*range(len(game.scores)), None]
