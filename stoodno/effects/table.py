"""The narrow view of a round through which plugins act."""

from collections.abc import Iterable
from typing import Any

from stoodno import events
from stoodno.cards import Card
from stoodno.effects import operations
from stoodno.effects.context import PlayContext, context_now, context_when_laid
from stoodno.engine.arguments import Whole, amount, whole
from stoodno.engine.compiling import mypyc_attr
from stoodno.engine.knowledge import forget_hand, see_given, see_hand, see_passed, see_taken
from stoodno.engine.masks import members, with_card, without_card
from stoodno.engine.state import NOBODY, replaced
from stoodno.engine.stock import shuffle_in, tell_gift, tell_hand_changes
from stoodno.engine.table_writer import TableWriter
from stoodno.pending.attack import CancelAttack
from stoodno.pending.bench import bench
from stoodno.pending.follow import followed_card
from stoodno.pending.order import ordered_suit
from stoodno.pending.turn import AnotherTurn, AnythingFits, Cardless


@mypyc_attr(allow_interpreted_subclasses=True)
class Table(TableWriter):
    """What a plugin may see and do. No method can lose or duplicate a card.

    A table is good for one call of one hook, and is read-only in the hooks that judge. A seat may
    leave between two hooks, so whatever is done to one that is out of the round simply lapses.
    """

    __slots__ = ()

    @property
    def card(self) -> Card:
        """The card that carries the effect; for a frame or a table rule, the top card."""
        top = self.top
        if top is None:
            raise RuntimeError("no card has been laid")
        return top

    @property
    def chooser(self) -> int | None:
        """In `chosen`, the seat that has answered."""
        return None

    @property
    def others(self) -> tuple[int, ...]:
        """The other seats that are still in the round, by number."""
        return tuple([seat for seat in members(self._state.playing) if seat != self.seat])

    @property
    def others_in_turn(self) -> tuple[int, ...]:
        """The same seats in the order of play, from the next one on."""
        state, own = self._state, self.seat
        way = 1 if state.clockwise else -1
        return tuple(sorted(self.others, key=lambda s: (s - own) * way % state.rules.players))

    @property
    def next(self) -> int:
        """The nearest seat in the direction of play."""
        return self._state.after[self.seat]

    @property
    def previous(self) -> int:
        """The nearest seat against the direction of play."""
        return self._state.before[self.seat]

    @property
    def under_by(self) -> int | None:
        """Who laid `under`."""
        return None if self._state.under_by == NOBODY else self._state.under_by

    @property
    def suit(self) -> str | None:
        """The suit to follow: the ordered one, or else the top card's."""
        top = followed_card(self) or self.top
        return ordered_suit(self) or (None if top is None else top.suit)

    # What the card met, just before it took effect

    @property
    def onto(self) -> Card | None:
        """The card that this one is laid on."""
        return self._face(self._context().onto)

    @property
    def suit_before(self) -> str | None:
        """The suit that this card has to follow, ordered or not."""
        return self._context().followed or None

    @property
    def owed(self) -> tuple[int, int]:
        """The cards and the turns of the attack that was pending before it."""
        met = self._context()
        return met.cards, met.turns

    @property
    def answering(self) -> bool:
        """Whether the play is made against an attack."""
        return self._context().answering

    @property
    def ordered(self) -> bool:
        """Whether an order was in force."""
        return self._context().ordered

    @property
    def rest(self) -> tuple[Card, ...]:
        """The seat's hand without this card."""
        return self.hand(self.seat)

    def recall(self, default: Any = None) -> Any:
        """A copy of what this plugin last remembered."""
        raise RuntimeError("a frame keeps its state in its own fields")

    def remember(self, value: Any, *, lasts: str = "round", public: object = False) -> None:
        """Keep JSON data for the `round` or the `match`. Views show it only if `public`."""
        raise RuntimeError("a frame keeps its state in its own fields")

    def ask(self, options: Iterable[Any], *, seat: Whole | None = None, topic: str = "") -> None:
        """Have a seat, by default this one, choose; the plugin's `chosen` gets the answer.

        The options are seats, cards, suits, ranks or the plugin's `words`, all of one sort.
        Cards are shown to the chooser alone. Nothing is asked if the round ends on this play.
        `topic` tells clients what the choice is for, such as `hide`, in `view.waiting`.
        """
        raise RuntimeError("a frame asks with `wait`")

    # The operations, as on a `Role`

    def attack(
        self,
        *,
        cards: Whole = 0,
        turns: Whole = 0,
        to: object = None,
        turns_add_up: object = True,
        until: Iterable[Card] = (),
        players: Whole = 1,
        spreads: object = False,
        wrap: object = False,
    ) -> None:
        """Add to the card's attack, which goes out once the play is complete."""
        wanted = self.moves.cards(until)
        frame = operations.attack(cards, turns, to, turns_add_up, wanted, players, spreads, wrap)
        self.moves.choose(self.seats if frame.to == "chosen" else ())
        self.add(frame)

    def bench(self, seat: Whole, turns: Whole) -> None:
        """A seat misses so many more of its turns. It is no attack."""
        bench(self, self._checked(seat), amount(turns, "turns"))

    def keep_in(self, seat: Whole) -> None:
        """A seat that has no cards stays in the round, until it gets one.

        This is for a seat that had to draw in place of going out, and found nothing to draw.
        """
        kept = self._checked(seat)
        if self.plays(kept) and self.is_empty(kept):
            tell_hand_changes(self._state, kept, "draw")
            self.add(Cardless(kept))

    def answer(self, cards: Iterable[Card], *, must_fit: object = True) -> None:
        """These cards pass the attack on."""
        self._instead(operations.answer(self.moves, cards, must_fit))

    def cancel(self, *, at_once: object = False) -> None:
        """End the attack: when the play is complete, if this card is still on top; or `at_once`."""
        self.add(CancelAttack(bool(at_once)))

    def cover(self, *, draws: Whole | None = None) -> None:
        """The player must cover the card, drawing up to `draws` (None: no limit) to do so."""
        self._instead(operations.cover(self.moves, draws))

    def again(self) -> None:
        """The player takes another turn, after any attack has landed."""
        self._instead(AnotherTurn())

    def open(self) -> None:
        """Anything fits on the card."""
        self._instead(AnythingFits())

    def order(
        self,
        about: object,
        *,
        among: Iterable[Card] | None = None,
        optional: object = False,
        by: object = "self",
        lasts: object = "card",
        replaced_by: Iterable[Card] = (),
    ) -> None:
        """A suit, a rank or a card, one of those of `among`, is named and must be followed."""
        frame = operations.order(self.moves, about, among, optional, by, lasts, replaced_by)
        self.moves.choose(frame.among)
        self._instead(frame)

    def bind(
        self,
        seat: Whole,
        cards: Iterable[Card],
        *,
        draws: Whole | None = 1,
        must_fit: object = True,
        or_drawn: object = False,
    ) -> None:
        """On its next turn a seat must lay one of `cards` or, with `or_drawn`, a card just drawn.

        Without one it draws, up to `draws` cards (None: no limit), and then passes.
        """
        state, bound = self._state, self._checked(seat)
        if state.plays(bound):
            demand = operations.demand(bound, self.moves.cards(cards), draws, must_fit, or_drawn)
            self.add(demand)
            if state.log is not None:
                state.log.add(events.Bound, bound, self.moves.cards_in(demand.cards))

    # Cards and points

    def take_back(self) -> None:
        """Return `under` to whoever laid it, if they are still in the round."""
        state, seat = self._state, self._state.under_by
        if seat == NOBODY or not state.plays(seat):
            return
        self._change(True)
        kind = state.pile.pop(-2)
        state.hands[seat] = with_card(state.hands[seat], kind, state.rules.kinds)
        state.under, state.under_by = state.rules.no_card, NOBODY
        see_taken(state, seat, kind)
        if state.log is not None:
            state.log.add(events.TookBack, seat, state.rules.cards[kind])
        tell_hand_changes(state, seat, "take_back")

    def give(self, card: Card, giver: Whole, taker: Whole) -> None:
        """Move one card between hands, face down."""
        state, kinds = self._state, self._state.rules.kinds
        source, target = self._checked(giver), self._checked(taker)
        if not self._both_play(source, target):
            return
        kind = self._take_from(source, card)
        state.hands[target] = with_card(state.hands[target], kind, kinds)
        see_given(state, source, target, [kind])
        self._gave(source, target, (card,))

    def swap_hands(self, one: Whole, other: Whole) -> None:
        """Exchange two whole hands."""
        first, second = self._checked(one), self._checked(other)
        if self._both_play(first, second):
            self._pass_hands({first: second, second: first})

    def rotate_hands(self, *, backward: object = False) -> None:
        """Every hand that has cards goes to the next seat that has some, all at once."""
        in_turn = (self.seat, *self.others_in_turn)
        seats = [seat for seat in in_turn if self.plays(seat) and not self.is_empty(seat)]
        takers = seats[-1:] + seats[:-1] if backward else seats[1:] + seats[:1]
        if len(seats) > 1:
            self._pass_hands(dict(zip(seats, takers, strict=True)))

    def put_back(self, card: Card, seat: Whole, *, bottom: object = False) -> None:
        """Shuffle one card of a hand into the stock, or put it at the `bottom`, face down."""
        state, source = self._state, self._checked(seat)
        if state.plays(source):
            kind = self._take_from(source, card)
            if bottom:
                state.stock.insert(0, kind)
                state.stock_seen <<= 1
            else:
                shuffle_in(state, [kind])
            forget_hand(state, source)
            if state.log is not None:
                full = events.PutBack(source, 1, (card,), not bottom)
                state.log.add_secret(events.PutBack(source, 1, None, not bottom), full)
            tell_gift(state, source)

    def show_hand(self, seat: Whole, *, to: Whole | None = None) -> None:
        """Show a hand to one other seat, or to everybody."""
        state, owner = self._state, self._checked(seat)
        watcher = None if to is None else self._checked(to)
        if watcher == owner or not state.plays(owner) or not state.hands[owner]:
            return
        self._change(True)
        see_hand(state, owner, list(range(self.seat_count + 1)) if watcher is None else [watcher])
        full = events.Showed(owner, watcher, self.hand(owner))
        if state.log is not None and watcher is None:
            state.log.events.append(full)
        elif state.log is not None:
            state.log.add_secret(events.Showed(owner, watcher, None), full)

    def add_points(self, seat: Whole, points: Whole) -> None:
        """Note points against a seat, to be booked at the count."""
        state = self._state
        payer, added = self._checked(seat), whole(points, "points")
        self._change(True)
        state.penalties = replaced(state.penalties, payer, state.penalties[payer] + added)
        if state.log is not None:
            state.log.add(events.Penalised, payer, added)

    def _instead(self, frame: Any) -> None:
        """A card has one of each such thing, so this takes the place of what its role added."""
        old = self.find(type(frame))
        if old is not None and old is not self.asking:
            self.drop(old)
        self.add(frame)

    def _context(self) -> PlayContext:
        state = self._state
        return context_when_laid(state, state.top) or context_now(self, state.top, state.under)

    def _take_from(self, seat: int, card: Card) -> int:
        state = self._state
        if not self.moves.cards([card]) & state.hands[seat]:
            raise ValueError(f"seat {seat} does not hold the card to give")
        self._change(True)
        kind = state.rules.kind_of[card]
        state.hands[seat] = without_card(state.hands[seat], kind, state.rules.kinds)
        return kind

    def _pass_hands(self, takers: dict[int, int]) -> None:
        state = self._state
        self._change(True)
        before = state.hands.copy()
        for giver, taker in takers.items():
            state.hands[taker] = before[giver]
        see_passed(state, takers)
        for giver, taker in takers.items():
            self._gave(giver, taker, state.rules.cards_in(before[giver]))

    def _both_play(self, one: int, other: int) -> bool:
        if one == other and len(self.seats) > 1:  # one who is left alone is their own neighbour
            raise ValueError("cards must move between two different seats")
        return one != other and self._state.plays(one) and self._state.plays(other)

    def _gave(self, giver: int, taker: int, cards: tuple[Card, ...]) -> None:
        state = self._state
        if state.log is not None:
            public = events.Gave(giver, taker, len(cards), None)
            state.log.add_secret(public, events.Gave(giver, taker, len(cards), cards))
        tell_gift(state, giver)
        tell_gift(state, taker)
