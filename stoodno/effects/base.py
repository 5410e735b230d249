"""The plugin bases: `Effect` for what a card does, `ScoreRule` for a step of the count."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import core_schema

from stoodno.cards import Card
from stoodno.effects.role import Role
from stoodno.engine.match.count import Count
from stoodno.engine.table import Table
from stoodno.text import Language

_K = TypeVar("_K")
_V = TypeVar("_V")


class FrozenMap(Mapping[_K, _V]):
    """A mapping that a frozen model can hold."""

    def __init__(self, items: Mapping[_K, _V] | None = None) -> None:
        self._items = dict(items or {})

    def __getitem__(self, key: _K) -> _V:
        return self._items[key]

    def __contains__(self, key: object) -> bool:
        return key in self._items

    def __iter__(self) -> Iterator[_K]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __repr__(self) -> str:
        return repr(self._items)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_after_validator_function(
            FrozenMap, core_schema.is_instance_schema(Mapping)
        )


Cards = frozenset[Card]
"""The type of a parameter that names cards, such as `[7, KS, red Q]`."""

Points = Annotated[int, Field(ge=-10_000, le=10_000)]

CardValues = FrozenMap[Card, Points]
"""The type of a parameter that gives cards a number, such as `{Q: 20, QS: 40}`."""


class Model(BaseModel):
    """A group of keys in a variant file."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        arbitrary_types_allowed=True,
        use_attribute_docstrings=True,
        defer_build=True,
    )

    main: ClassVar[str | None] = None
    """The field that `name: value` sets."""


class Plugin(Model):
    name: ClassVar[str]
    """What variant files call it: lower case, with underscores."""

    @abstractmethod
    def describe(self, lang: Language) -> str:
        """Say what it does, for the rulebook."""


class Effect(Plugin):
    """Something that a card does. Its fields are its parameters in a variant file.

    Define `name`, `describe` and the hooks that you need. Hooks must depend on nothing but their
    arguments, or a seed would no longer give one game.
    """

    words: ClassVar[tuple[str, ...]] = ()
    """Options of its own that it may offer in `Table.ask`."""

    def prepare(self, role: Role) -> None:
        """State what is always true of the card. Called once, when the variant is loaded."""

    def allows(self, table: Table) -> bool:
        """Whether the card may be laid now although it does not fit."""
        return False

    def vetoes(self, table: Table) -> bool:
        """Whether the card may not be laid now, even if it fits."""
        return False

    def act(self, table: Table) -> None:
        """Called as soon as the card is on the pile."""

    def chosen(self, table: Table, option: Any) -> None:
        """Called with the answer to `Table.ask`."""

    def went_out(self, table: Table) -> None:
        """Called when the card's player has gone out on it."""


class ScoreRule(Plugin):
    """A step of the count. Its fields are its parameters under `scoring`."""

    stage: ClassVar[int] = 50
    """Rules run from the lowest stage to the highest, and by name within one."""

    @abstractmethod
    def score(self, count: Count) -> None:
        """Add points, or take them off."""


def defines(effect: Effect, hook: str) -> bool:
    return getattr(type(effect), hook) is not getattr(Effect, hook)
