"""The core's half of `Table`: all that a frame needs to move a round on."""

import json
from types import NoneType
from typing import Any, Final, cast

from stoodno import events
from stoodno.cards import Card
from stoodno.engine.annotations import fields_of
from stoodno.engine.arguments import Whole, amount, whole
from stoodno.engine.compiling import mypyc_attr
from stoodno.engine.fields import can_hold
from stoodno.engine.frame import Frame
from stoodno.engine.guard import is_ours
from stoodno.engine.match.going_out import drop_out
from stoodno.engine.match.lap import bring_back, pass_by
from stoodno.engine.play import take_effect_late
from stoodno.engine.rotation import first_awake, miss_turn
from stoodno.engine.stages import STANDING
from stoodno.engine.state import ATTACKS_MADE, FIGURES, LAID, NO_CARD, NOBODY, OPEN, TURN
from stoodno.engine.stock import draw_cards, draw_until, turn_up
from stoodno.engine.table_reader import TableReader

_WORD: Final = (str, NoneType)
# The events that move no card, with the types of their fields.
_ANNOUNCED: Final[dict[type, tuple[Any, ...]]] = {
    events.Attacked: (int, int, int, int, tuple),
    events.Challenged: (int, int, bool),
    events.Followed: (Card,),
    events.JumpedIn: (int,),
    events.Cancelled: (int,),
    events.Benched: (int, int),
    events.Ordered: (int, _WORD, _WORD),
    events.OrderEnded: (),
    events.Chose: (int, str, _WORD),
    events.Called: (int, str),
    events.Exposed: (int,),
    events.ExposureEnded: (int,),
    events.Caught: (int, int),
}


@mypyc_attr(allow_interpreted_subclasses=True)
class TableWriter(TableReader):
    __slots__ = ()

    # Frames

    def add(self, frame: Frame) -> None:
        """Do now what `role.add` has a card always do."""
        self._change(True)
        frame.added(cast(Any, self))

    def put(self, frame: Frame) -> None:
        """Put a frame on the table as it is, without calling its `added`."""
        if self._strict:
            self._admit(frame)
        self._state.put(frame)

    def replace(self, old: Frame, new: Frame) -> None:
        """Put a frame in the place of one of its stage, if that is still there."""
        if self._strict:
            self._admit(new)
            if new.stage != old.stage:
                raise ValueError("a frame can be replaced only by one of its own stage")
        self._state.replace(old, new)

    def drop(self, frame: Frame) -> None:
        """Take a frame off the table, if it is still there."""
        self._change(False)
        self._state.replace(frame, None)

    def wait(self, frame: Frame, seat: int) -> None:
        """Have the game wait on a frame until it is dropped, for a decision of this seat's."""
        state = self._state
        if self._strict:
            self._admit(frame)
            if frame.stage >= STANDING and (state.phase != TURN or seat != state.turn):
                raise RuntimeError("a standing frame can only govern the turn of the seat to move")
        if not state.plays(self._checked(seat)):
            return
        if frame not in state.pending:
            if state.pending and state.pending[0].stage < frame.stage:
                state.put(frame)
            else:
                state.pending = (frame,) + state.pending  # noqa: RUF005
        state.asking = frame
        state.turn = seat
        state.drawn = 0

    # Acts

    def announce(self, event: type[events.Event] | str, /, *values: object, **data: object) -> None:
        """Report something that moves no card, to everybody.

        For an event of your own, give a name and JSON data: `announce("bell", seat=table.seat)`.
        For one of the library's, give its class and fields: `announce(events.Called, seat, word)`.
        """
        if isinstance(event, str):
            self._announce_own(event, values, data)
            return
        if self._strict:
            self._change(True)
            _check_event(event, values)
        if event is events.Attacked:
            self._state.tallies[FIGURES * self._checked(cast(int, values[0])) + ATTACKS_MADE] += 1
        if self._state.log is not None:
            self._state.log.add(event, *values)

    def draw(self, seat: Whole, count: Whole, *, reason: str = "effect") -> None:
        """Make a seat draw at once. It is no attack, and cannot be answered."""
        drawer = self._checked(seat)
        if self._state.plays(drawer):
            self._change(True)
            cards = whole(count, "count") if reason == "attack" else amount(count, "count")
            draw_cards(self._state, drawer, cards, str(reason))

    def draw_until(self, seat: Whole, cards: int) -> None:
        """Make a seat draw until one of this set comes. How many that took is seen by all."""
        drawer = self._checked(seat)
        if self._state.plays(drawer):
            self._change(True)
            draw_until(self._state, drawer, cards)

    def draw_one(self, reason: str) -> bool:
        """The seat that the game waits for draws a card, if there is one. It counts as `drawn`."""
        state = self._state
        self._change(True)
        kind = draw_cards(state, state.turn, 1, str(reason))
        if kind != NO_CARD:
            state.drawn_card = kind
            state.drawn += 1
        return kind != NO_CARD

    def show_bottom(self) -> Card | None:
        """Show everybody the stock's bottom card, if there is one."""
        state = self._state
        if not state.stock:
            return None
        self._change(True)
        card = state.rules.cards[state.stock[0]]
        state.stock_seen |= 1
        if state.log is not None:
            state.log.add(events.BottomShown, card)
        return card

    def turn_up(self) -> Card | None:
        """Between plays, turn the stock's top card onto the pile. It has no effect."""
        state = self._state
        if state.phase != TURN or not state.pile:
            raise RuntimeError("a card can be turned up only between two plays")
        if not state.stock:
            return None
        self._change(True)
        state.top = state.rules.without_effects(turn_up(state))
        state.under, state.under_by, state.passed = state.rules.no_card, NOBODY, 0
        for frame in state.pending:
            frame.turned_up(cast(Any, self))
        return self.top

    def become(self, card: Card) -> None:
        """Before `TAKE_EFFECT`: the top card stands for this one, and has its effects."""
        state = self._state
        rule = state.rules.card_rules[state.rules.kind_of[card]]
        if not state.top.facts.repeats:
            raise RuntimeError("only a card whose facts have `repeats` can become another")
        if not (rule.declares or rule.facts.repeats):
            self._change(True)
            state.top = rule
            if state.log is not None:
                state.log.add(events.Declared, state.laid_by, card)

    def hold_back(self) -> None:
        """Before `TAKE_EFFECT`: the card's frames from `COMPLETE` on wait for `take_effect`."""
        self._change(False)
        self._state.held_back = True

    def take_effect(self, cards: int) -> None:
        """Before the play is complete, its last so many cards have what was held back."""
        if self._state.phase != OPEN:
            raise RuntimeError(
                "effects that were held back are due from `TAKE_EFFECT` until `COMPLETE`"
            )
        self._change(False)
        take_effect_late(self._state, cards)

    def mute(self) -> None:
        """Strip the top card of its effects, before it has had them. An attack then lapses."""
        state = self._state
        if state.phase != LAID:
            raise RuntimeError("a card can be muted only before it takes effect")
        self._change(False)
        state.top = state.rules.without_effects(state.top.kind)

    def reach(self, *, backward: bool = False) -> int:
        """Go to the nearest seat that is not sitting out. Each seat on the way misses a turn."""
        state = self._state
        self._change(False)
        onward = state.before if backward else state.after
        seat = onward[state.laid_by]
        if state.unsafe and not backward:
            pass_by(state, state.laid_by)
        return first_awake(state, seat, onward) if state.pending else seat

    def reverse(self) -> None:
        """Change the direction of play."""
        state = self._state
        self._change(True)
        state.clockwise = not state.clockwise
        state.after, state.before = state.before, state.after
        if state.log is not None:
            state.log.add(events.Reversed, state.clockwise)

    def miss_turn(self, seat: int) -> None:
        """Report that a seat misses a turn. It is `pass_to` that says who moves instead."""
        self._change(True)
        miss_turn(self._state, self._checked(seat))

    def pass_to(self, seat: int) -> None:
        """Once this play is over, that seat moves."""
        if self._state.phase == TURN:
            raise RuntimeError("the turn can be passed on only during a play")
        self._change(False)
        self._state.following = self._checked(seat)

    def bring_back(self, seat: int) -> None:
        """A seat that is `unsafe` is in the round again. With no card, it goes out once more."""
        if self._checked(seat) not in self.unsafe:
            raise ValueError(f"seat {seat} cannot be brought back")
        self._change(True)
        bring_back(self._state, seat)

    def drop_out(self, seat: int) -> None:
        """In `after_action`: a seat is out of the round, in the last free place, with its cards."""
        if self._state.plays(self._checked(seat)):
            self._change(True)
            drop_out(self._state, seat)

    def end_round(self) -> None:
        """When this action is done, the round ends as at a call, and everybody counts."""
        self._change(True)
        self._state.ending = "called"

    def _announce_own(self, name: str, values: tuple[object, ...], data: dict[str, object]) -> None:
        if values:
            raise TypeError("an event of your own takes its data by keyword, as in `seat=0`")
        try:
            text = json.dumps(data, allow_nan=False)
        except TypeError as error:
            raise TypeError(
                f"the event {name!r} takes JSON data, so `str(card)` for a card"
            ) from error
        self._change(True)
        if self._state.log is not None:
            self._state.log.add(events.Announced, name, text)

    def _change(self, visibly: bool) -> None:
        """Called before every change that a plugin may make.

        A hook's table extends this, to announce the card before a change that players can see.
        """
        if self._only_looks:
            raise RuntimeError("a hook that judges, such as `vetoes`, may only look at the table")

    def _admit(self, frame: Frame) -> None:
        """Refuse a frame that would leave a game that cannot go on, or be saved."""
        state, kind = self._state, type(frame)
        self._change(False)
        if kind not in state.rules.frame_names:
            raise ValueError(f"name {kind.__name__} in `role.uses`, so that saves can hold it")
        if frame.stage < STANDING and state.phase == TURN:
            raise RuntimeError("this can be done only during a play, when a card has been laid")
        if not is_ours(kind):
            for name, field in fields_of(type(frame)).items():
                value = getattr(frame, name)
                if not can_hold(field, value, state.rules.players, state.rules.moves):
                    raise ValueError(f"{kind.__name__}.{name} cannot be {value!r}: see its type")


def _check_event(event: type, values: tuple[object, ...]) -> None:
    if event not in _ANNOUNCED:
        raise ValueError(f"only these can be announced: {[kind.__name__ for kind in _ANNOUNCED]}")
    types = _ANNOUNCED[event]
    if (
        len(values) not in (len(types), len(types) - (types[-1:] == (tuple,)))
        or not all(map(isinstance, values, types))
        or [type(value) for value in values].count(bool) != types.count(bool)
    ):
        raise TypeError(f"{values} are not the fields of {event.__name__}")
