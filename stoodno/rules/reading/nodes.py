"""A variant as its author wrote it: text, lists and maps, each knowing where it stands."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PurePath
from typing import NamedTuple, NoReturn

from stoodno.cards import Card
from stoodno.errors import Problem, VariantError

MAX_DEPTH = 32
MAX_NODES = 20_000
TOO_DEEP = f"this is nested deeper than the limit of {MAX_DEPTH} levels"
TOO_MANY = f"there are more than the limit of {MAX_NODES:,} values, counting each alias in full"
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b"))
_MAX_PROBLEMS = 100


class Place(NamedTuple):
    file: str
    line: int | None = None
    column: int | None = None

    def problem(self, message: str) -> Problem:
        return Problem(self.file, self.line, self.column, message)

    def fail(self, message: str) -> NoReturn:
        raise VariantError([self.problem(message)]) from None


@dataclass(frozen=True)
class Scalar:
    text: str | None  # None for `null`, and for nothing at all
    place: Place
    blank: bool = False


@dataclass(frozen=True)
class Items:
    items: list["Node"]
    place: Place


@dataclass(frozen=True)
class Pairs:
    pairs: list[tuple["Node", "Node"]]
    place: Place


Node = Scalar | Items | Pairs


class Problems:
    """Collects a variant's faults, so that its author sees them all at once."""

    def __init__(self) -> None:
        self.found: dict[Problem, None] = {}
        self.count = 0  # with repeats, so that a reader can tell whether its own part was sound

    def add(self, place: Place, message: str) -> None:
        self.found[place.problem(message)] = None
        self.count += 1
        # Repeats, from aliases and table sizes, are shown once, but each takes time to find.
        if len(self.found) >= _MAX_PROBLEMS or self.count >= 3 * _MAX_PROBLEMS:
            self.raise_any()

    def raise_any(self) -> None:
        if self.found:
            found = sorted(self.found, key=lambda p: (p.file, p.line or 0, p.column or 0))
            raise VariantError(found) from None


def weight(text: str) -> int:
    """Long text counts as many values, or aliases to it could still make a bomb."""
    return 1 + len(text) // 64


def from_data(data: object, file: str, budget: int = MAX_NODES) -> Node:
    """Nodes for Python data, such as `overrides`."""
    place = Place(file)

    def convert(value: object, depth: int) -> Node:
        nonlocal budget
        budget -= weight(value) if isinstance(value, str) else 1
        nests = isinstance(value, Mapping | list | tuple | set | frozenset)
        if budget < 0 or (nests and depth >= MAX_DEPTH):
            place.fail(TOO_MANY if budget < 0 else TOO_DEEP)
        if isinstance(value, Mapping):
            pairs = [(convert(k, depth + 1), convert(v, depth + 1)) for k, v in value.items()]
            return Pairs(pairs, place)
        if isinstance(value, list | tuple | set | frozenset):
            return Items([convert(item, depth + 1) for item in value], place)
        if value is None:
            return Scalar(None, place)
        if isinstance(value, int) and abs(value) > 10**60:
            place.fail("a number is far too large")
        if not isinstance(value, str | int | float | Card | PurePath):
            place.fail(f"a variant holds text, numbers, lists and maps, not {type(value).__name__}")
        return Scalar(str(value).encode(errors="replace").decode(), place)

    return convert(data, 0)
