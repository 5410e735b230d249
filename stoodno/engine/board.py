"""The core's half of `Table`: all that a frame needs to look at a round and to move it on."""

from types import NoneType
from typing import Any, Final, TypeVar

from stoodno import events
from stoodno.cards import Card
from stoodno.engine.arguments import Whole, amount, whole
from stoodno.engine.frame import STANDING, Frame
from stoodno.engine.guard import is_ours
from stoodno.engine.links import fitting, held_to_drawn_card
from stoodno.engine.masks import members, size
from stoodno.engine.match.going_out import play_ends_round
from stoodno.engine.moves import Moves
from stoodno.engine.pieces import can_hold
from stoodno.engine.rotation import first_awake, miss_turn
from stoodno.engine.ruleset import CardRule
from stoodno.engine.showing import shown
from stoodno.engine.state import LAID, NO_CARD, NOBODY, TURN, State
from stoodno.engine.stock import draw_cards

_F = TypeVar("_F", bound=Frame)
_WORD: Final = (str, NoneType)
# The events that move no card, with the types of their fields.
_ANNOUNCED: Final[dict[type, tuple[Any, ...]]] = {
    events.Attacked: (int, int, int, int),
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


class Board:
    __slots__ = ("_only_looks", "_state", "_strict")

    def __init__(self, state: State, only_looks: bool = False) -> None:
        self._state = state
        self._only_looks = only_looks
        self._strict = state.rules.outside_frames  # the library's own frames need no checking

    def _cards(self) -> State:
        """The state, for a look at anything that is no part of its scene; see `learning.py`."""
        self._state.looked = True
        return self._state

    def _play(self) -> State:
        """The same for a look at the top card's play, which is in the scene until it is over."""
        return self._cards() if self._state.phase == TURN else self._state

    # Seats

    @property
    def seat(self) -> int:
        """Who laid the card, or would lay it."""
        return self._play().laid_by

    @property
    def turn(self) -> int:
        """The seat that the game waits for."""
        return self._state.turn

    @property
    def players(self) -> int:
        """How many seats the table has, taken or not."""
        return self._state.rules.players

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats that are still in the round, by number."""
        return tuple(members(self._state.playing))

    @property
    def clockwise(self) -> bool:
        """The direction of play."""
        return self._state.clockwise

    def after(self, seat: int) -> int:
        """The nearest seat in the round, in the direction of play."""
        return self._state.after[seat]

    def plays(self, seat: int) -> bool:
        """Whether a seat is still in the round."""
        return self._state.playing >> seat & 1 == 1

    # Cards

    @property
    def top(self) -> Card | None:
        """The top card, or what it was declared to be. In `act` this is `card` itself."""
        return self._face(self._play().top)

    @property
    def top_as_laid(self) -> Card | None:
        """The top card itself, even if it stands for another."""
        # Only a declared card's rule may be another's, and the scene has just the rule.
        state = self._cards() if self.moves.declared else self._play()
        return state.rules.cards[state.pile[-1]] if state.pile else None

    @property
    def under(self) -> Card | None:
        """The card that the top card was laid on, while it still lies there."""
        return self._face(self._cards().under)

    @property
    def pile(self) -> tuple[Card, ...]:
        """The pile, top last. A declared card is here as itself."""
        return self._state.rules.cards_of(self._cards().pile)

    @property
    def play(self) -> tuple[Card, ...]:
        """The cards of this play, in order: one, or a set."""
        state = self._cards()
        return state.rules.cards_of([*state.earlier, state.top.kind]) if state.pile else ()

    @property
    def joined(self) -> bool:
        """Whether the top card has joined others in one play."""
        return len(self._play().earlier) > 0

    def hand(self, seat: Whole) -> tuple[Card, ...]:
        """A seat's cards. Whatever an effect does with another seat's may give them away."""
        return self._state.rules.cards_in(self._cards().hands[self._checked(seat)])

    def hand_size(self, seat: int) -> int:
        """How many cards a seat holds."""
        return size((self._state if seat == self._state.sized else self._cards()).hands[seat])

    def is_empty(self, seat: int) -> bool:
        """Whether a seat holds no cards."""
        return not self._state.hands[seat]

    def held(self, seat: int) -> int:
        """A seat's cards, as a set of moves."""
        return self._cards().hands[seat] & self._state.rules.plays

    @property
    def fitting(self) -> int:
        """The cards that fit now, as a set of moves."""
        # An effect that `allows` its card is asked only if that is held.
        return fitting(
            self._cards() if self._state.rules.allowing else self._play(), self._state.turn
        )

    # The decision

    @property
    def moves(self) -> Moves:
        """Makes sets of moves."""
        return self._state.rules.moves

    @property
    def settings(self) -> Any:
        """The variant's settings at this table, under their names in a file."""
        return self._state.rules.settings

    @property
    def reason(self) -> str:
        """What the game waits for, as in `view.waiting`."""
        asking = self._state.asking
        return "turn" if asking is None else asking.reason

    @property
    def drawn(self) -> int:
        """How many cards the seat has drawn for this decision."""
        return self._state.drawn and self._play().drawn

    @property
    def drawn_card(self) -> Card | None:
        """The last of them."""
        state = self._cards()
        return (
            state.rules.cards[state.drawn_card] if state.drawn and state.drawn_card >= 0 else None
        )

    @property
    def only_drawn(self) -> bool:
        """Whether it may now lay only the card that it has drawn."""
        return held_to_drawn_card(self._state)

    @property
    def ends_round(self) -> bool:
        """Whether this play ends the round, as the hands are now."""
        return not all(self._state.hands) and play_ends_round(self._state)

    @property
    def following(self) -> int | None:
        """The seat that `pass_to` has named in this play, if it is still in the round."""
        seat = self._state.following
        return seat if seat != NOBODY and self._state.plays(seat) else None

    # Frames

    @property
    def pending(self) -> tuple[Frame, ...]:
        """The frames on the table, by stage."""
        return self._state.pending

    @property
    def asking(self) -> Frame | None:
        """The one of them that the game waits on."""
        return self._state.asking

    @property
    def shown(self) -> dict[str, Any]:
        """All that they show, whoever wrote them."""
        return shown(self._state)

    def find(self, kind: type[_F]) -> _F | None:
        """The first frame of exactly this class."""
        for frame in self._state.pending:
            if type(frame) is kind:
                return frame
        return None

    def add(self, frame: Frame) -> None:
        """Do now what `role.add` has a card always do."""
        self._change(True)
        frame.begin(self)

    def put(self, frame: Frame) -> None:
        """Put a frame on the table as it is, without its `begin`."""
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

    def announce(self, event: type[events.Event], *values: object) -> None:
        """Report an event that moves no card, such as `announce(events.Called, seat, word)`."""
        if self._strict:
            self._change(True)
            _check_event(event, values)
        if self._state.log is not None:
            self._state.log.add(event, *values)

    def draw(self, seat: Whole, count: Whole, *, reason: str = "effect") -> None:
        """Make a seat draw at once. It is no attack, and cannot be answered."""
        drawer = self._checked(seat)
        if self._state.plays(drawer):
            self._change(True)
            cards = whole(count, "count") if reason == "attack" else amount(count, "count")
            draw_cards(self._state, drawer, cards, str(reason))

    def draw_one(self, reason: str) -> bool:
        """The seat that the game waits for draws a card, if there is one. It counts as `drawn`."""
        state = self._play()
        self._change(True)
        kind = draw_cards(state, state.turn, 1, str(reason))
        if kind != NO_CARD:
            state.drawn_card = kind
            state.drawn += 1
        return kind != NO_CARD

    def show_bottom(self) -> Card | None:
        """Show everybody the stock's bottom card, if there is one."""
        state = self._cards()
        if not state.stock:
            return None
        self._change(True)
        card = state.rules.cards[state.stock[0]]
        state.stock_seen |= 1
        if state.log is not None:
            state.log.add(events.BottomShown, card)
        return card

    def mute(self) -> None:
        """Strip the top card of its effects, before it has had them. An attack then lapses."""
        state = self._state
        if state.phase != LAID:
            raise RuntimeError("a card can be muted only before it takes effect")
        self._change(False)
        state.top = state.rules.without_effects(state.top.kind)

    def reach(self, *, backward: bool = False) -> int:
        """The nearest seat to `seat` that is not sitting out. Those passed over miss a turn."""
        state = self._play()
        self._change(False)
        onward = state.before if backward else state.after
        seat = onward[state.laid_by]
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

    def end_round(self) -> None:
        """When this action is done, the round ends as at a call, and everybody counts."""
        self._change(True)
        self._cards().ending = "called"

    def _change(self, visibly: bool) -> None:
        """Called before every change that a plugin may make."""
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
            state.looked = True
            for name, piece in frame.pieces.items():
                value = getattr(frame, name)
                if not can_hold(piece, value, state.rules.players, state.rules.moves):
                    raise ValueError(f"{kind.__name__}.{name} is no {piece._kind}: {value!r}")

    def _face(self, rule: CardRule) -> Card | None:
        return None if rule.kind < 0 else self._state.rules.cards[rule.kind]

    def _checked(self, seat: Whole) -> int:
        number = seat if type(seat) is int else whole(seat, "a seat")
        if not 0 <= number < self._state.rules.players:
            raise ValueError(f"there is no seat {number}")
        return number


def _check_event(event: type, values: tuple[object, ...]) -> None:
    if event not in _ANNOUNCED:
        raise ValueError(f"only these can be announced: {[kind.__name__ for kind in _ANNOUNCED]}")
    types = _ANNOUNCED[event]
    if (
        len(values) != len(types)
        or not all(map(isinstance, values, types))
        or any(type(value) is bool for value in values)
    ):
        raise TypeError(f"{values} are not the fields of {event.__name__}")
