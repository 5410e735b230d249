"""What a card can set going, each as a frame to add. `Role` records these; `Table` runs them."""

from collections.abc import Iterable
from typing import Any, Final

from stoodno.engine.arguments import amount
from stoodno.engine.frame import Frame
from stoodno.engine.moves import Moves
from stoodno.pending.after_attack import (
    AttackWasTheDraw,
    DrawnCardsBarred,
    HandBeforeAttack,
)
from stoodno.pending.answer import AttackCeiling, AwaitAnswer, EarlierAnswerTerms
from stoodno.pending.attack import (
    AimedAttack,
    Attack,
    CancelAttack,
    ChooseVictim,
    ChosenVictim,
    ResumeAfterCancel,
)
from stoodno.pending.bench import Bench
from stoodno.pending.cover import NO_LIMIT, Demand, KeepTurnToCover, NeedsCover, OwedCover
from stoodno.pending.order import AwaitOrder, Order, StartOrder, options_among
from stoodno.pending.turn import AnotherTurn, AnythingFits, Cardless
from stoodno.text.message import Message

# Any hook can run any operation, so every variant can hold these.
FRAMES: Final[tuple[type[Frame], ...]] = (
    *(
        Attack,
        ChooseVictim,
        ChosenVictim,
        AimedAttack,
        HandBeforeAttack,
        AttackWasTheDraw,
        DrawnCardsBarred,
        Bench,
        CancelAttack,
        ResumeAfterCancel,
    ),
    *(AwaitAnswer, EarlierAnswerTerms, AttackCeiling),
    *(NeedsCover, KeepTurnToCover, Demand, OwedCover),
    *(StartOrder, AwaitOrder, Order, AnotherTurn, AnythingFits, Cardless),
)
_SAME: Final = ("suit", "rank", "colour", None)


def _word(value: Any, name: str, options: tuple[object, ...]) -> Any:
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
    drawn = amount(cards, "cards")
    return Attack(
        cards=drawn,
        turns=amount(turns, "turns"),
        until=until,
        further=max(0, amount(players, "players") - 1),
        wrap=bool(wrap),
        each=drawn if spreads else 0,
        to=aim,
        adds_up=bool(turns_add_up),
        spreads=bool(spreads),
    )


def answer(
    moves: Moves,
    cards: Iterable[Any],
    must_fit: object,
    same: object = None,
    must: object = False,
    up_to: object = None,
) -> Frame:
    answers, alike = moves.cards(cards), _word(same, "same", _SAME)
    loose = 0 if must_fit and not alike else answers
    return AwaitAnswer(answers, loose, alike, bool(must), amount(up_to or 0, "up_to"))


def cover(
    moves: Moves,
    draws: object,
    among: Iterable[Any] | None = None,
    wild: object = True,
    same: object = None,
    or_draw: object = None,
    alone: object = False,
) -> Frame:
    cards, alike = moves.plays if among is None else moves.cards(among), _word(same, "same", _SAME)
    instead = amount(or_draw or 0, "or_draw")
    return NeedsCover(_limit(draws), cards, bool(wild), alike, instead, bool(alone))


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
) -> StartOrder:
    sort = _word(about, "about", ("suit", "rank", "card"))
    chooser = _word(by, "by", ("self", "next", "previous", "stock"))
    length = _word(lasts, "lasts", ("card", "turn", "lap", "obeyed"))
    cards = moves.plays if among is None else moves.cards(among)
    options = options_among(moves, sort, cards, bool(optional))
    return StartOrder(sort, options, length, moves.cards(replaced_by), chooser)
