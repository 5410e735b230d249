"""What happens in a game, in enough detail to animate it.

Later versions may add kinds and keys, so a client ignores those that it does not know.
"""

from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, TypeGuard, TypeVar, cast, dataclass_transform

from stoodno.cards import Card
from stoodno.text import language
from stoodno.text.narration import field_names, narrate

# fmt: off
__all__ = [
    "Acted",
    "Announced",
    "Attacked",
    "BecameSafe",
    "Benched",
    "BottomShown",
    "Bound",
    "BroughtBack",
    "Buried",
    "Called",
    "Cancelled",
    "Caught",
    "Challenged",
    "Chose",
    "Counted",
    "Declared",
    "Drew",
    "DroppedOut",
    "Eliminated",
    "Event",
    "Exposed",
    "ExposureEnded",
    "Followed",
    "Gave",
    "Joined",
    "JumpedIn",
    "MatchEnded",
    "Noted",
    "OrderEnded",
    "Ordered",
    "Passed",
    "Penalised",
    "Played",
    "PutBack",
    "Reshuffled",
    "Resigned",
    "Reversed",
    "RoundEnded",
    "RoundStarted",
    "Scored",
    "Showed",
    "Skipped",
    "TimedOut",
    "TookBack",
    "TurnedUp",
    "Waiting",
    "WentOut",
]
# fmt: on


_PLAIN = frozenset({int, str, bool, type(None)})


def to_plain(value: object) -> Any:
    """As JSON data. Cards, actions and whatever else JSON lacks become their text."""
    if isinstance(value, tuple | list):
        return [*map(to_plain, value)]
    if isinstance(value, set | frozenset):
        return sorted(map(to_plain, value), key=str)
    if isinstance(value, dict):
        return {str(key): to_plain(item) for key, item in value.items()}
    return value if isinstance(value, int | float | str | None) else str(value)


@dataclass(frozen=True, slots=True)
class Event:
    """The base of all events. `str(event)` is a sentence in English."""

    kind: ClassVar[str]

    def to_dict(self) -> dict[str, Any]:
        """The event as JSON data, with its `kind`."""
        own_class: Any = type(self)
        data = {"kind": self.kind}
        for name in field_names(own_class):
            value = getattr(self, name)
            data[name] = value if type(value) in _PLAIN else to_plain(value)
        return data

    def __str__(self) -> str:
        return narrate(self, language("en"))


_E = TypeVar("_E", bound=Event)


def _unpickle(event: Event, values: list[object]) -> None:
    """A field that was added later stands last, and has a default for the pickles that lack it."""
    for place, one in enumerate(fields(event)):
        object.__setattr__(event, one.name, values[place] if place < len(values) else one.default)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def _event(cls: type[_E]) -> type[_E]:
    words = "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in cls.__name__)
    cls.kind = words[1:]
    made: Any = dataclass(frozen=True, slots=True)(cls)
    made.__setstate__ = _unpickle
    return cast(type[_E], made)


@_event
class RoundStarted(Event):
    """The table is cleared. The hands are then drawn from a stock of `stock_size`."""

    round: int
    dealer: int
    active: tuple[int, ...]
    scores: tuple[int, ...]
    stock_size: int
    pile: tuple[Card, ...]
    clockwise: bool = True


@_event
class Drew(Event):
    """Cards go from the stock to a hand. Only that seat sees `cards`.

    `reason` is `deal`, `turn`, `attack`, `until`, `call`, `false_call`, `finish`, `effect`, `host`.
    """

    seat: int
    count: int
    reason: str
    cards: tuple[Card, ...] | None


@_event
class TurnedUp(Event):
    """The stock's top card goes onto the pile."""

    card: Card


@_event
class Buried(Event):
    """A card that may not open goes from the pile back into the stock."""

    card: Card


@_event
class BottomShown(Event):
    """Everybody sees the stock's bottom card, which stays there."""

    card: Card


@_event
class Played(Event):
    """A card goes from a hand onto the pile."""

    seat: int
    card: Card


@_event
class Declared(Event):
    """The top card now stands for `card`."""

    seat: int
    card: Card


@_event
class Followed(Event):
    """Play goes on from this card, which lies beneath the top one."""

    card: Card


@_event
class JumpedIn(Event):
    """A seat is about to lay a card out of turn."""

    seat: int


@_event
class Passed(Event):
    """A seat passes. `reason` is what it was asked, as in `Waiting`: `more` ends a set."""

    seat: int
    reason: str = "turn"


@_event
class Reshuffled(Event):
    """The lowest `count` cards of the pile become the stock."""

    count: int
    shuffled: bool


@_event
class Attacked(Event):
    """An attack, with all that has added up, is aimed at `victim`.

    After the `cards`, they draw on `until` one of those comes, if any are named.
    """

    seat: int
    victim: int
    cards: int
    turns: int
    until: tuple[Card, ...] = ()


@_event
class Challenged(Event):
    """A victim doubts the card that `seat` laid, and sees that hand."""

    seat: int
    by: int
    bluffed: bool


@_event
class Cancelled(Event):
    """The pending attack is gone."""

    seat: int


@_event
class Skipped(Event):
    """A seat misses a turn."""

    seat: int


@_event
class Benched(Event):
    """A seat will miss `turns` more turns."""

    seat: int
    turns: int


@_event
class Reversed(Event):
    """The direction of play changes."""

    clockwise: bool


@_event
class Ordered(Event):
    """A suit or a rank is ordered: with both, one card; with neither, by choice, nothing."""

    seat: int
    suit: str | None
    rank: str | None


@_event
class OrderEnded(Event):
    """The ordered suit or rank no longer holds."""


@_event
class Bound(Event):
    """A seat must lay one of `cards` on its next turn."""

    seat: int
    cards: tuple[Card, ...]


@_event
class Acted(Event):
    """An effect of the card that `seat` laid causes the events that follow.

    Further effects of the card that act in the same step are named in `also`.
    """

    seat: int
    card: Card
    effect: str
    also: tuple[str, ...] = ()


@_event
class Chose(Event):
    """A seat answers an effect's question. `option` is left out if it is a card."""

    seat: int
    about: str
    option: str | None


@_event
class TookBack(Event):
    """The card under the top card goes back to a hand."""

    seat: int
    card: Card


@_event
class Gave(Event):
    """Cards go from one hand to another. Only those two seats see `cards`."""

    seat: int
    to: int
    count: int
    cards: tuple[Card, ...] | None


@_event
class PutBack(Event):
    """Cards from a hand are `shuffled` into the stock, or go under it. Only that seat sees them."""

    seat: int
    count: int
    cards: tuple[Card, ...] | None
    shuffled: bool = True


@_event
class Showed(Event):
    """A hand is shown to one seat or, if `to` is None, to everybody. Only they see `cards`."""

    seat: int
    to: int | None
    cards: tuple[Card, ...] | None


@_event
class Penalised(Event):
    """Points are noted, to be booked at the count."""

    seat: int
    points: int


@_event
class Noted(Event):
    """A plugin's public note changes. `value` is JSON text, or None once the note is gone."""

    name: str
    value: str | None


@_event
class Announced(Event):
    """A plugin reports something under a `name` of its own. `data` is a JSON object, as text."""

    name: str
    data: str


@_event
class Called(Event):
    """A seat makes a call."""

    seat: int
    word: str


@_event
class Exposed(Event):
    """A seat has missed a call."""

    seat: int


@_event
class ExposureEnded(Event):
    """A seat can no longer be caught."""

    seat: int


@_event
class Caught(Event):
    """A missed call is pointed out."""

    seat: int
    by: int


@_event
class WentOut(Event):
    """A seat is rid of its cards. Unless it is `safe`, it may yet be brought back."""

    seat: int
    place: int
    safe: bool = True


@_event
class BecameSafe(Event):
    """The turn has come round to a seat that went out, so its place is final."""

    seat: int
    place: int


@_event
class BroughtBack(Event):
    """A seat that went out is in the round again."""

    seat: int


@_event
class DroppedOut(Event):
    """A seat is out of the round with cards in its hand, and takes the last free place."""

    seat: int


@_event
class RoundEnded(Event):
    """The hands are shown.

    `reason` is `out`, `blocked`, `endless`, `called`, `short`, `host` or, with no count,
    `forfeit` or `abandoned`.
    """

    reason: str
    winner: int | None
    hands: tuple[tuple[Card, ...], ...]
    places: tuple[tuple[int, ...], ...] = field(default=(), compare=False)


@_event
class Scored(Event):
    """One item of the count: `hand`, `penalty`, `reset`, `floor`, `host`, or a score rule's."""

    seat: int
    rule: str
    points: int
    total: int


@_event
class Counted(Event):
    """What a hand counts, where its holder does not score that. `rule` is as for `Scored`."""

    seat: int
    rule: str
    points: int


@_event
class Eliminated(Event):
    """A seat has reached the limit, or is knocked out, and is out of the match."""

    seat: int


@_event
class Resigned(Event):
    """A seat leaves, and its `count` cards are shuffled into the stock."""

    seat: int
    count: int


@_event
class Joined(Event):
    """The table gains a seat, on this total. Its hand follows now, or else at the next deal."""

    seat: int
    name: str | None
    score: int


@_event
class TimedOut(Event):
    """A seat is out of time. The rest of the step is its turn, taken for it."""

    seat: int


@_event
class MatchEnded(Event):
    """The last event of a game. There may be several winners, or none."""

    winners: tuple[int, ...]
    abandoned: bool = False


@_event
class Waiting(Event):
    """Whom the game waits for, and why. It closes every step, and is also `view.waiting`.

    `reason` is `turn`, `answer`, `cover`, `demand` (for one of the cards `demanded`), `more`
    (of a set), `choice` (`about` a suit, rank, card, seat or word), `catch`, `stop` or `deal`.
    `drawn` counts the cards that the seat has drawn for this decision, and `called` says whether
    it has made the call for its next card. `cards`, `turns` and `until` are those of any pending
    attack. `asker` is the name of the plugin that has put a question with `Table.ask`, and
    `topic` is what a question is for, such as `give`.
    """

    seat: int
    reason: str
    cards: int = 0
    turns: int = 0
    drawn: int = 0
    about: str | None = None
    demanded: tuple[Card, ...] = ()
    called: bool = False
    until: tuple[Card, ...] = ()
    asker: str | None = None
    topic: str | None = None


_FACE_DOWN = Drew, Gave, PutBack


def hides_cards(event: Event) -> TypeGuard[Drew | Gave | PutBack | Showed]:
    """Whether only its `seat` and the seat that it is `to` see its `cards`."""
    return isinstance(event, _FACE_DOWN) or (isinstance(event, Showed) and event.to is not None)


def is_party(seat: int | None, event: Drew | Gave | PutBack | Showed) -> bool:
    return seat in (event.seat, getattr(event, "to", event.seat))


_KINDS: dict[str, type[Event]] = {
    value.kind: value
    for value in list(globals().values())
    if isinstance(value, type) and issubclass(value, Event) and value is not Event
}
