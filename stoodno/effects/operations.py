"""What a card can set going, each as a frame to add. `Role` records these; `Table` runs them."""

from collections.abc import Iterable
from typing import Any, Final

from stoodno.effects.after_attack.frames import Forfeit, HasDrawn, Kept
from stoodno.effects.answer.frames import Answered, Answering
from stoodno.effects.attack.frames import (
    Aimed,
    Attack,
    Cancelling,
    Picked,
    Picking,
    Resuming,
)
from stoodno.effects.bench.frames import Bench
from stoodno.effects.cover.frames import NO_LIMIT, Demand, OwedCover, StayingToCover, Uncovered
from stoodno.effects.fitting.frames import Opened
from stoodno.effects.last_card.frames import Cardless
from stoodno.effects.moving.frames import MovingAgain
from stoodno.effects.order.frames import Order, Ordering, Question, options_among
from stoodno.engine.arguments import amount
from stoodno.engine.frame import Frame
from stoodno.engine.moves import Moves
from stoodno.text.message import Message

# Any hook can run any operation, so every variant can hold these.
FRAMES: Final[tuple[type[Frame], ...]] = (
    *(Attack, Picking, Picked, Aimed, Kept, HasDrawn, Forfeit, Bench, Cancelling, Resuming),
    *(Answering, Answered),
    *(Uncovered, StayingToCover, Demand, OwedCover),
    *(Ordering, Question, Order, MovingAgain, Opened, Cardless),
)


def _word(value: Any, name: str, options: tuple[object, ...]) -> str:
    if value not in options:
        raise ValueError(Message("not_one_of", name=name, options=options, value=repr(value)))
    return "" if value is None else str(value)


def _limit(draws: object) -> int:
    return NO_LIMIT if draws is None else amount(draws, "draws")


def attack(
    cards: object,
    turns: object,
    to: object,
    turns_add_up: object,
    until: int,
    players: object,
    spreads: object,
    wrap: object,
) -> Attack:
    aim = _word(to, "to", ("next", "previous", "chosen", "after_next", None))
    further = max(0, amount(players, "players") - 1)
    blow = amount(cards, "cards"), amount(turns, "turns"), until, further, bool(wrap)
    return Attack(*blow, blow[0] if spreads else 0, aim, bool(turns_add_up), bool(spreads))


def answer(moves: Moves, cards: Iterable[Any], must_fit: object) -> Frame:
    answers = moves.cards(cards)
    return Answering(answers, 0 if must_fit else answers)


def cover(moves: Moves, draws: object) -> Frame:
    return Uncovered(_limit(draws), moves.plays)


def demand(seat: int, cards: int, draws: object, must_fit: object, or_drawn: object) -> Demand:
    return Demand(seat, cards, _limit(draws), False, bool(must_fit), bool(or_drawn))


def order(
    moves: Moves,
    about: object,
    among: Iterable[Any] | None,
    optional: object,
    by: object,
    lasts: object,
    replaced_by: Iterable[Any],
) -> Ordering:
    sort = _word(about, "about", ("suit", "rank", "card"))
    chooser = _word(by, "by", ("self", "next", "previous", "stock"))
    length = _word(lasts, "lasts", ("card", "turn", "lap", "obeyed"))
    cards = moves.plays if among is None else moves.cards(among)
    options = options_among(moves, sort, cards, bool(optional))
    return Ordering(sort, options, length, moves.cards(replaced_by), chooser)
