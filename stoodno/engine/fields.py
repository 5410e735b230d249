"""How a field of the state or of a frame is saved, checked and hidden from views."""

from typing import Any, Final

from stoodno.engine.moves import Moves

REQUIRED: Final = object()
MOST: Final = 2**53 - 1  # the largest whole number that JSON carries exactly

# The kinds that a frame's field may have, and what stands in for each where it is hidden.
BLANKS: Final[dict[str, Any]] = {
    "count": 0,
    "number": 0,
    "numbers": (),
    "switch": False,
    "text": "",
    "texts": (),
    "seat": 0,
    "seat or none": None,
    "seats": (),
    "cards": 0,
    "moves": 0,
}


class StateField:
    """One field: its `kind`, who sees it, and its value in an `old` save that lacks it.

    `kind` is a name from `saves/snapshot.py`, or a tuple of the words that the field may hold.
    `seen_by` is `nobody`, `all`, or the name of the field that holds the one seat which sees it.
    """

    def __init__(
        self, kind: str | tuple[str, ...], seen_by: str = "nobody", *, old: Any = REQUIRED
    ) -> None:
        self.kind = kind
        self.seen_by = seen_by
        self.old = old
        self.blank: Any = kind[0] if isinstance(kind, tuple) else BLANKS.get(kind)

    def is_seen(self, frame: object, watcher: int) -> bool:
        who = self.seen_by
        return who == "all" or (who != "nobody" and getattr(frame, who) == watcher)


def can_hold(field: StateField, value: Any, players: int, moves: Moves) -> bool:
    """Whether a frame's field could be saved with this value."""
    kind = field.kind
    if isinstance(kind, tuple):
        return value in kind
    if kind not in BLANKS:  # one of the engine's own, which is checked as it is read
        return True
    if kind == "seat or none":
        return value is None or _within(value, 0, players - 1)
    if type(value) is not type(BLANKS[kind]):
        return False
    if kind == "texts":
        return all(type(item) is str for item in value)
    if kind == "seats":
        return all(_within(item, 0, players - 1) for item in value)
    if kind == "numbers":
        return all(_within(item, -MOST, MOST) for item in value)
    highest = {"seat": players - 1, "cards": moves.plays, "moves": moves._every}.get(kind, MOST)
    return type(value) is not int or _within(value, -MOST if kind == "number" else 0, highest)


def _within(value: Any, low: int, high: int) -> bool:
    return type(value) is int and low <= value <= high
