"""What is always true of a card, or of a table: the plugins say it once, when they are loaded."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from inspect import isfunction, signature
from typing import Literal, NamedTuple

from stoodno.actions import Action
from stoodno.cards import Card
from stoodno.effects import operations
from stoodno.engine.annotations import UnknownType, fields_of
from stoodno.engine.arguments import amount
from stoodno.engine.facts import Facts
from stoodno.engine.frame import Frame
from stoodno.engine.guard import is_ours
from stoodno.engine.moves import Moves
from stoodno.engine.stages import is_stage
from stoodno.pending.attack import Attack, CancelAttack, CancelAttackEarly
from stoodno.pending.turn import AnotherTurn, Reversal
from stoodno.text.message import Message


class Always(NamedTuple):
    frame: Frame
    hand: int | None


@lru_cache(maxsize=16)
def _moves_of(deck: tuple[Card, ...]) -> Moves:
    return Moves(deck, (), 0)


class Role:
    """Filled in by `prepare`. A `ValueError` raised there is shown to the file's author."""

    moves: Moves
    """Makes sets of cards, for frames."""
    facts: Facts
    """What bots and the rulebook are told. The methods below keep it true."""

    def __init__(self, deck: tuple[Card, ...]) -> None:
        self.moves = _moves_of(deck)
        self.facts = Facts()
        self._plugin = ""  # the name of the one that is filling it in
        self._wild = False
        self._over_orders = False
        self._open = False
        self._not_on = 0
        self._declares = False
        self._adds: dict[object, Frame] = {}
        self._always: list[Always] = []
        self._frames: dict[type[Frame], str] = {}
        self._options: list[str] = []
        self._extras: list[Action] = []
        self._offers_seats = False

    # Where the card goes

    def wild(self, *, over_orders: bool = True) -> None:
        """The card fits on anything."""
        self._wild, self._over_orders = True, over_orders

    def open(self) -> None:
        """Anything fits on the card."""
        self._open = True

    def not_on(self, cards: Iterable[Card]) -> None:
        """The card never goes on one of these."""
        self._not_on |= self.moves.cards(cards)

    def declare(self) -> None:
        """The card becomes whichever card its player names."""
        self._declares = True

    # The operations, as on a `Table`

    def reverse(self, *, skips_with_two: bool = False) -> None:
        """The card changes the direction of play."""
        self.add(Reversal(bool(skips_with_two)))

    def attack(
        self,
        *,
        cards: int = 0,
        turns: int = 0,
        to: str | None = None,
        turns_add_up: bool = False,
        until: Iterable[Card] = (),
        players: int = 1,
        spreads: bool = False,
        wrap: bool = False,
    ) -> None:
        """Add to the card's one attack."""
        wanted, old = self.moves.cards(until), self._adds.get(Attack)
        new = operations.attack(cards, turns, to, turns_add_up, wanted, players, spreads, wrap)
        if isinstance(old, Attack):
            if new.to and old.to not in ("", new.to):
                raise ValueError(Message("one_attack"))
            new = old.plus(new.changed(adds_up=True, spreads=False)).changed(
                adds_up=old.adds_up or new.adds_up, spreads=old.spreads or new.spreads
            )
        self.add(new)
        self.may_offer(seats=new.to == "chosen")

    def answer(
        self,
        cards: Iterable[Card],
        *,
        must_fit: bool = True,
        same: Literal["suit", "rank", "colour"] | None = None,
        must: bool = False,
        up_to: int | None = None,
    ) -> None:
        """These cards pass the card's attack on. The keywords are those of the effect `answer`."""
        self.add(operations.answer(self.moves, cards, must_fit, same, must, up_to))

    def cancel(self, *, at_once: bool = False) -> None:
        """The card ends the attack: if it is on top when the play is complete, or `at_once`."""
        self.add(CancelAttack(bool(at_once)))
        if at_once:
            self.add(CancelAttackEarly(True))

    def cover(
        self,
        *,
        draws: int | None = None,
        among: Iterable[Card] | None = None,
        wild: bool = True,
        same: Literal["suit", "rank", "colour"] | None = None,
        or_draw: int | None = None,
        alone: bool = False,
    ) -> None:
        """Its player must cover the card, drawing up to `draws` (None: no limit) to do so.

        The keywords are those of the effect `cover`, with `among` for its `with`.
        """
        self.add(operations.cover(self.moves, draws, among, wild, same, or_draw, alone))

    def again(self) -> None:
        """Its player takes another turn, after any attack of the card has landed."""
        self.add(AnotherTurn())

    def order(
        self,
        about: Literal["suit", "rank", "card"],
        *,
        among: Iterable[Card] | None = None,
        optional: bool = False,
        by: Literal["self", "next", "previous", "stock"] = "self",
        lasts: Literal["card", "turn", "lap", "obeyed"] = "card",
        replaced_by: Iterable[Card] = (),
    ) -> None:
        """A suit, a rank or a card, one of those of `among`, is named and must be followed."""
        frame = operations.order(self.moves, about, among, optional, by, lasts, replaced_by)
        self.add(frame)
        self.may_offer(frame.among)

    # Frames of one's own

    def add(self, frame: Frame, *, replace: bool = True) -> None:
        """Laying the card adds this frame to the table. It may `replace` one of the same class."""
        _require_instance(frame)
        self.uses(type(frame))
        frame.declare_facts(self.facts)
        self._adds[type(frame) if replace else frame] = frame

    def always(self, frame: Frame, *, hand: int | None = None) -> None:
        """This frame is in force all through the match, and has no state.

        With `hand`, its `played`, `forbids` and `offers` are not called while the seat holds more
        cards than that.
        """
        _require_instance(frame)
        self._always.append(Always(frame, hand and amount(hand, "hand")))

    def uses(self, *kinds: type[Frame]) -> None:
        """Name the classes of any other frames that may be put on the table, for saves."""
        for kind in kinds:
            if not is_ours(kind):
                _check_frame(kind)
            name = kind.name if is_ours(kind) else f"{self._plugin}.{kind.name}"
            if kind not in self._frames and name in self._frames.values():
                raise ValueError(Message("frames_namesakes", name=kind.name))
            self._frames.setdefault(kind, name)

    def may_offer(self, options: Iterable[object] = (), *, seats: bool = False) -> None:
        """Name what may ever be chosen, since a variant's list of actions is fixed.

        `Action("challenge")` may be among them, and `seats` stands for every seat.
        """
        self._offers_seats |= seats
        for option in options:
            if option is Action("challenge"):
                self._extras.append(Action("challenge"))
            else:
                self._options.append(str(option))


def misspelt_hook(kind: type, base: type) -> str | None:
    """A method that is nearly a hook which the class lacks would never be called."""
    hooks = [name for name, hook in vars(base).items() if callable(hook) and name[0] != "_"]
    lacking = [name for name in hooks if getattr(kind, name) is getattr(base, name)]
    for name, member in vars(kind).items():
        if isfunction(member) and not hasattr(base, name) and name[0] != "_":
            stem = name.removeprefix("on_")  # as other libraries name their hooks
            for meant in get_close_matches(stem, lacking, 1, 0.88 if stem == name else 0.6):
                return Message("no_hook", kind=kind.__name__, name=name, meant=meant)
    return None


def _require_instance(frame: object) -> None:
    if not isinstance(frame, Frame):
        raise ValueError(Message("always_frame", frame=repr(frame)))


def _check_frame(kind: object) -> None:
    if not (isinstance(kind, type) and issubclass(kind, Frame)):
        raise ValueError(Message("not_a_frame", kind=repr(kind)))
    if not re.fullmatch("[a-z][a-z0-9_]*", kind.name):
        raise ValueError(Message("frame_name", name=kind.__name__))
    if slip := misspelt_hook(kind, Frame):
        raise ValueError(slip)
    if not is_stage(kind.stage):
        raise ValueError(Message("frame_stage", name=kind.__name__))
    try:
        fields = fields_of(kind)
    except UnknownType as error:
        raise ValueError(Message("field_type", place=f"{kind.__name__}.{error}")) from None
    if list(signature(kind).parameters) != list(fields):
        raise ValueError(Message("frame_fields", name=kind.__name__))
    for name, field in fields.items():
        if name == "frame" or hasattr(Frame, name):  # views keep the frame's name under `frame`
            raise ValueError(Message("field_name", place=f"{kind.__name__}.{name}"))
        seer = fields.get(field.seen_by)
        if field.seen_by not in ("all", "nobody") and not (seer and seer.seen_by == "all"):
            raise ValueError(Message("field_seen", place=f"{kind.__name__}.{name}"))
