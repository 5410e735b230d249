"""All that a frame may look at in a round."""

from typing import Any, TypeVar, cast

from stoodno.cards import Card
from stoodno.engine.arguments import Whole, whole
from stoodno.engine.compiling import mypyc_attr
from stoodno.engine.facts import Facts
from stoodno.engine.filters import fitting, held_to_drawn_card
from stoodno.engine.frame import Frame
from stoodno.engine.legal import unbanned
from stoodno.engine.masks import members, size
from stoodno.engine.match.going_out import play_ends_round
from stoodno.engine.match.lap import unsafe_after
from stoodno.engine.moves import Moves
from stoodno.engine.notes import read_note
from stoodno.engine.play import put_down
from stoodno.engine.ruleset import CardRule
from stoodno.engine.stages import STANDING
from stoodno.engine.state import NOBODY, OPEN, State
from stoodno.engine.stock import can_draw, room_for

_F = TypeVar("_F", bound=Frame)


@mypyc_attr(allow_interpreted_subclasses=True)
class TableReader:
    __slots__ = ("_only_looks", "_state", "_strict")

    def __init__(self, state: State, only_looks: bool = False) -> None:
        self._state = state
        self._only_looks = only_looks
        self._strict = state.rules.outside_frames  # the library's own frames need no checking

    # Seats

    @property
    def seat(self) -> int:
        """Who laid the card, or would lay it."""
        return self._state.laid_by

    @property
    def turn(self) -> int:
        """The seat that the game waits for."""
        return self._state.turn

    @property
    def seat_count(self) -> int:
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

    def partners(self, seat: int) -> tuple[int, ...]:
        """The other seats of its team, in the round or not."""
        return tuple(members(self._state.rules.sides[self._checked(seat)] ^ 1 << seat))

    @property
    def unsafe(self) -> tuple[int, ...]:
        """The seats that have gone out and may yet be brought back, the earliest first."""
        state = self._state
        return tuple([seat for seat in state.finished if state.unsafe >> seat & 1])

    def unsafe_after(self, seat: int) -> tuple[int, ...]:
        """Those of them that sit between this seat and the next that plays, the nearest first."""
        return tuple(unsafe_after(self._state, seat))

    # Cards

    @property
    def top(self) -> Card | None:
        """The top card, or what it was declared to be. In `act` this is `card` itself."""
        return self._face(self._state.top)

    @property
    def top_as_laid(self) -> Card | None:
        """The top card itself, even if it stands for another."""
        state = self._state
        return state.rules.cards[state.pile[-1]] if state.pile else None

    @property
    def under(self) -> Card | None:
        """The card that the top card was laid on, while it still lies there."""
        return self._face(self._state.under)

    @property
    def pile(self) -> tuple[Card, ...]:
        """The pile, top last. A declared card is here as itself."""
        return self._state.rules.cards_of(self._state.pile)

    @property
    def play(self) -> tuple[Card, ...]:
        """The cards of this play, in order: one, or a set."""
        state = self._state
        return state.rules.cards_of([*state.earlier, state.top.kind]) if state.pile else ()

    @property
    def in_set(self) -> bool:
        """Whether the top card has joined others in one play."""
        return len(self._state.earlier) > 0

    @property
    def set_is_open(self) -> bool:
        """Whether a further card would."""
        return self._state.phase == OPEN

    def hand(self, seat: Whole) -> tuple[Card, ...]:
        """A seat's cards. Whatever an effect does with another seat's may give them away."""
        return self._state.rules.cards_in(self._state.hands[self._checked(seat)])

    def hand_size(self, seat: int) -> int:
        """How many cards a seat holds."""
        return size(self._state.hands[seat])

    def is_empty(self, seat: int) -> bool:
        """Whether a seat holds no cards."""
        return not self._state.hands[seat]

    def held(self, seat: int) -> int:
        """A seat's cards, as a set of moves."""
        return self._state.hands[seat] & self._state.rules.plays

    @property
    def fitting(self) -> int:
        """The cards that fit now, as a set of moves."""
        return fitting(self._state, self._state.turn)

    def fits_on(self, card: Card, *, orders: bool = True) -> int:
        """The cards that would fit if this one were on top, but for any that an effect allows."""
        rules, table = self._state.rules, cast(Any, self)
        cards = rules.card_rules[rules.kind_of[card]].follows
        for frame in self._state.pending:
            if orders or frame.stage <= STANDING:
                cards = frame.fits(table, cards)
        return cards

    def unbanned(self, seat: int, moves: int) -> int:
        """Those of `moves` that no ban, veto or table rule takes away from the seat now."""
        return unbanned(self._state, seat, moves)

    def after_laying(self, seat: int, card: Card) -> Any:
        """A read-only table on which the seat has laid this card, and may add more to the play.

        No effect has acted on it. A card that the seat does not hold is taken as the face of a
        declared one.
        """
        state, rules = self._state.copy(), self._state.rules
        kind, hand = rules.kind_of[card], state.hands[seat]
        put_down(state, seat, members(hand & 1 << kind or hand & rules.moves.declared)[0])
        state.top, state.phase, state.turn = rules.card_rules[kind], OPEN, seat
        return state.table_class(state, True)

    def could_follow(self, cards: list[Card]) -> int:
        """What no ban keeps the seat to move from laying after these cards, in one play."""
        table, seat, rules = self, self.turn, self._state.rules
        for card in cards:
            table = table.after_laying(seat, card)
        hand = table.held(seat)
        return table.unbanned(seat, rules.faces & (-1 if hand & rules.moves.declared else hand))

    def spend(self, steps: int) -> int:
        """Count the work of a search, so that bots and `check` can keep to their budgets.

        A step is about as much work as one call of a hook, and each such call counts as one.
        Returns the steps that have been counted on this table so far.
        """
        self._state.work += steps
        return self._state.work

    @property
    def stock_size(self) -> int:
        """How many cards the stock has."""
        return len(self._state.stock)

    @property
    def round(self) -> int:
        """The round's number, from 1."""
        return self._state.round

    @property
    def reshuffles(self) -> int:
        """How often the stock has been rebuilt in this round."""
        return self._state.reshuffles

    def can_draw(self, seat: int) -> bool:
        """Whether there is a card for the seat, if need be from the pile."""
        return can_draw(self._state) and room_for(self._state, seat, 1) > 0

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
    def facts(self) -> Facts:
        """All that the variant's cards and table rules may do, together."""
        return self._state.rules.facts

    def would(self, seat: int, card: Card) -> Facts:
        """What a card would do if the seat laid it now, with its conditions judged."""
        state, facts, draws = self._state, Facts(), 0
        rule = state.rules.card_rules[state.rules.kind_of[card]]
        for use, its in rule.cases:
            if use is None or use.holds(state, seat, rule, "judge"):
                facts._include(its)
                draws += its.draws
        facts.draws = draws
        return facts

    @property
    def notes(self) -> dict[str, Any]:
        """What plugins have remembered in public, by their names."""
        state = self._state
        return {note.name: read_note(state, note.name, None) for note in state.notes if note.public}

    @property
    def reason(self) -> str:
        """What the game waits for, as in `view.waiting`."""
        asking = self._state.asking
        return "turn" if asking is None else asking.reason

    @property
    def drawn(self) -> int:
        """How many cards the seat has drawn for this decision."""
        return self._state.drawn

    @property
    def drawn_card(self) -> Card | None:
        """The last of them."""
        state = self._state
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
        state = self._state
        return state.ending == "out" or (not all(state.hands) and play_ends_round(state))

    @property
    def passed_to(self) -> int | None:
        """The seat that `pass_to` has named in this play, if it is still in the round."""
        seat = self._state.following
        return seat if seat != NOBODY and self._state.plays(seat) else None

    # Frames

    @property
    def frames(self) -> tuple[Frame, ...]:
        """The frames on the table, by stage."""
        return self._state.pending

    @property
    def asking(self) -> Frame | None:
        """The one of them that the game waits on."""
        return self._state.asking

    def find(self, kind: type[_F]) -> _F | None:
        """The first frame of this class, or of a subclass."""
        for frame in self._state.pending:
            if isinstance(frame, kind):
                return frame
        return None

    def _face(self, rule: CardRule) -> Card | None:
        return None if rule.kind < 0 else self._state.rules.cards[rule.kind]

    def _checked(self, seat: Whole) -> int:
        number = seat if type(seat) is int else whole(seat, "a seat")
        if not 0 <= number < self._state.rules.players:
            raise ValueError(f"there is no seat {number}")
        return number
