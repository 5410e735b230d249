"""What a card can set going, each as a frame to add. `Role` records these; `Table` runs them."""

from collections.abc import Iterable
from typing import Any, Final

from stoodno.effects.answer.frames import Answering
from stoodno.effects.attack.frames import (
    Aimed,
    Attack,
    Bench,
    Cancelling,
    Forfeit,
    HasDrawn,
    Resuming,
)
from stoodno.effects.cover.frames import NO_LIMIT, Demand, OwedCover, StayingToCover, Uncovered
from stoodno.effects.fitting.frames import Opened
from stoodno.effects.moving.frames import MovingAgain
from stoodno.effects.order.frames import Order, Ordering, Question, options_among
from stoodno.engine.arguments import amount
from stoodno.engine.frame import Frame
from stoodno.engine.moves import Moves

# Any hook can run any operation, so every variant can hold these.
FRAMES: Final[tuple[type[Frame], ...]] = (
    *(Attack, Aimed, HasDrawn, Forfeit, Bench, Cancelling, Resuming, Answering),
    *(Uncovered, StayingToCover, Demand, OwedCover),
    *(Ordering, Question, Order, MovingAgain, Opened),
)


def _word(value: Any, name: str, options: tuple[object, ...]) -> str:
    if value not in options:
        raise ValueError(f"`{name}` is one of {options}, not {value!r}")
    return "" if value is None else str(value)


def _limit(draws: object) -> int:
    return NO_LIMIT if draws is None else amount(draws, "draws")


def attack(cards: object, turns: object, to: object, turns_add_up: object) -> Attack:
    aim = _word(to, "to", ("next", "previous", None))
    return Attack(amount(cards, "cards"), amount(turns, "turns"), aim, bool(turns_add_up))


def answer(moves: Moves, cards: Iterable[Any], must_fit: object) -> Frame:
    return Answering(moves.cards(cards), bool(must_fit))


def cover(draws: object) -> Frame:
    return Uncovered(_limit(draws))


def demand(moves: Moves, seat: int, cards: Iterable[Any], draws: object) -> Demand:
    return Demand(seat, moves.cards(cards), _limit(draws))


def order(
    moves: Moves,
    about: object,
    among: Iterable[Any] | None,
    optional: object,
    by: object,
    lasts: object,
    replaced_by: Iterable[Any],
) -> Ordering:
    sort = _word(about, "about", ("suit", "rank"))
    chooser = _word(by, "by", ("self", "next", "stock"))
    lap = _word(lasts, "lasts", ("card", "lap")) == "lap"
    cards = moves.plays if among is None else moves.cards(among)
    options = options_among(moves, sort, cards, bool(optional))
    return Ordering(sort, options, lap, moves.cards(replaced_by), chooser)
