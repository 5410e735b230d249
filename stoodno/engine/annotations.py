"""The types of a frame's fields. Saves, checks and views follow from these annotations."""

from dataclasses import MISSING, dataclass, fields
from functools import cache
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from stoodno.engine.fields import REQUIRED, StateField
from stoodno.engine.ruleset import CardRule

Amount = Annotated[int, "amount"]
"""A number of cards or turns, which is never negative."""
Seat = Annotated[int, "seat"]
"""A seat at this table."""
CardSet = Annotated[int, "cards"]
"""A set of cards, as `table.moves` makes it."""
MoveSet = Annotated[int, "moves"]
"""A set of any moves, as `table.moves` makes it."""


@dataclass(frozen=True)
class SeenBy:
    """Marks a secret field of a frame, as in `Annotated[CardSet, SeenBy("seat")]`.

    `field` names a public field that holds the one seat which sees it. With None, nobody does.
    """

    field: str | None


_KINDS: dict[object, str] = {
    bool: "switch",
    int: "number",
    str: "text",
    Amount: "count",
    Seat: "seat",
    Seat | None: "seat or none",
    CardSet: "cards",
    MoveSet: "moves",
    tuple[int, ...]: "numbers",
    tuple[str, ...]: "texts",
    tuple[Seat, ...]: "seats",
    CardRule: "line",
}


class UnknownType(Exception):
    """The field of this name has a type that cannot be saved."""


def _fields_of(frame_class: Any) -> dict[str, StateField]:
    hints, found = get_type_hints(frame_class, include_extras=True), {}
    for field in fields(frame_class):
        hint, seen_by = hints[field.name], "all" if frame_class.public else "nobody"
        base, *marks = get_args(hint) if get_origin(hint) is Annotated else (hint,)
        if marks and isinstance(marks[-1], SeenBy):
            seen_by = marks.pop().field or "nobody"
            hint = Annotated[(base, *marks)] if marks else base
        is_words = get_origin(hint) is Literal and all(type(word) is str for word in get_args(hint))
        kind = get_args(hint) if is_words else _KINDS.get(hint)
        if kind is None:
            raise UnknownType(field.name)
        old = REQUIRED if field.default is MISSING else field.default
        found[field.name] = StateField(kind, seen_by, old=old)
    return found


fields_of: Any = cache(_fields_of)
"""A class of frame's fields, by name."""
