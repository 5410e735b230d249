"""The narrow view of a round through which effects act."""

from collections.abc import Iterable
from operator import index
from typing import Any, SupportsIndex, TypeAlias

from stoodno.cards import Card
from stoodno.engine.knowledge import see_given, see_swapped, see_taken
from stoodno.engine.masks import members, with_card, without_card
from stoodno.engine.notes import read_note, write_note
from stoodno.engine.obligations import bind
from stoodno.engine.ruleset import UNLIMITED, CardRule
from stoodno.engine.state import NOBODY, Choice, Demand, State, replaced
from stoodno.engine.stock import draw_cards, end_exposure
from stoodno.events import Acted, Bound, Gave, Penalised, Reversed, TookBack

# Not `int`: compiled code would refuse or convert a plugin's value before `whole` could see it.
Whole: TypeAlias = SupportsIndex


def reverse_play(state: State) -> None:
    state.clockwise = not state.clockwise
    state.after, state.before = state.before, state.after
    if state.log is not None:
        state.log.add(Reversed, state.clockwise)


def as_whole(value: Any) -> int | None:
    """The plain `int` for any integer, NumPy's too. A bool is none."""
    return None if isinstance(value, bool) or not hasattr(value, "__index__") else index(value)


def whole(value: object, what: str) -> int:
    number = as_whole(value)
    if number is None:
        raise TypeError(f"{what} must be a whole number, not {value!r}")
    return number


def amount(number: object, what: str) -> int:
    checked = whole(number, what)
    if not 0 <= checked <= 1000:
        raise ValueError(f"{what} must be from 0 to 1000, not {checked}")
    return checked


def only_cards(cards: Iterable[Any]) -> frozenset[Card]:
    found = frozenset(cards)
    others = set(map(type, found)) - {Card}
    if others:
        raise TypeError(f"a Card is expected, not {others.pop().__name__}")
    return found


class Table:
    """What an effect may see and do. No method can lose or duplicate a card.

    A table is good for one call of one hook. In `allows` and `vetoes` it is read-only. A seat may
    leave between two hooks, so whatever is done to one that is out of the round simply lapses.
    """

    def __init__(self, state: State, seat: int, rule: CardRule, effect: Any, hook: str) -> None:
        self._state = state
        self._seat = seat
        self._rule = rule
        self._effect = effect
        self._hook = hook
        self._announced = False
        self._chooser: int | None = None

    @property
    def seat(self) -> int:
        """Who laid the card, or would lay it."""
        return self._seat

    @property
    def chooser(self) -> int | None:
        """In `chosen`, the seat that has answered."""
        return self._chooser

    @property
    def card(self) -> Card:
        """The card that carries the effect."""
        return self._state.rules.cards[self._rule.kind]

    @property
    def others(self) -> tuple[int, ...]:
        """The other seats that are still in the round."""
        return tuple(members(self._state.playing & ~(1 << self._seat)))

    @property
    def next(self) -> int:
        """The nearest seat in the direction of play."""
        return self._state.after[self._seat]

    @property
    def previous(self) -> int:
        """The nearest seat against the direction of play."""
        return self._state.before[self._seat]

    @property
    def top(self) -> Card | None:
        """The top card, or what it was declared to be. In `act` this is `card` itself."""
        return self._face(self._state.top)

    @property
    def under(self) -> Card | None:
        """The card that the top card was laid on, while it still lies there."""
        return self._face(self._state.under)

    @property
    def under_by(self) -> int | None:
        """Who laid `under`."""
        return None if self._state.under_by == NOBODY else self._state.under_by

    @property
    def suit(self) -> str | None:
        """The suit to follow: the ordered one, or else the top card's."""
        order, top = self._state.order, self.top
        if order is not None and order.about == "suit":
            return order.option
        return None if top is None else top.suit

    def hand(self, seat: Whole) -> tuple[Card, ...]:
        """A seat's cards. Whatever an effect does with another seat's may give them away."""
        return self._state.rules.cards_in(self._state.hands[self._checked(seat)])

    def recall(self, default: Any = None) -> Any:
        """A copy of what this effect last remembered."""
        return read_note(self._state, self._effect.name, default)

    def remember(self, value: Any, *, lasts: str = "round", public: object = False) -> None:
        """Keep JSON data for the `round` or the `match`. Views show it only if `public`."""
        self._change(bool(public))
        write_note(self._state, self._effect.name, value, lasts, bool(public))

    def draw(self, seat: Whole, count: Whole) -> None:
        """Make a seat draw at once. It is no attack, and cannot be answered."""
        drawer = self._checked(seat)
        if self._state.plays(drawer):
            self._change(True)
            draw_cards(self._state, drawer, amount(count, "count"), "effect")

    def take_back(self) -> None:
        """Return `under` to whoever laid it, if they are still in the round."""
        state, seat = self._state, self._state.under_by
        if seat == NOBODY or not state.plays(seat):
            return
        self._change(True)
        kind = state.pile.pop(-2)
        state.hands[seat] = with_card(state.hands[seat], kind, state.rules.kinds)
        state.under, state.under_by, state.run = state.rules.no_card, NOBODY, min(state.run, 1)
        see_taken(state, seat, kind)
        if state.log is not None:
            state.log.add(TookBack, seat, state.rules.cards[kind])
        self._hand_changed(seat)

    def give(self, card: Card, giver: Whole, taker: Whole) -> None:
        """Move one card between hands, face down."""
        state, kinds = self._state, self._state.rules.kinds
        source, target = self._checked(giver), self._checked(taker)
        if not self._both_play(source, target):
            return
        if only_cards([card]).isdisjoint(self.hand(source)):
            raise ValueError(f"seat {source} does not hold the card to give")
        self._change(True)
        kind = state.rules.kind_of[card]
        state.hands[source] = without_card(state.hands[source], kind, kinds)
        state.hands[target] = with_card(state.hands[target], kind, kinds)
        see_given(state, source, target, [kind])
        self._gave(source, target, (card,))

    def swap_hands(self, one: Whole, other: Whole) -> None:
        """Exchange two whole hands."""
        state = self._state
        first, second = self._checked(one), self._checked(other)
        if not self._both_play(first, second):
            return
        self._change(True)
        self._gave(first, second, self.hand(first))
        self._gave(second, first, self.hand(second))
        state.hands[first], state.hands[second] = state.hands[second], state.hands[first]
        see_swapped(state, first, second)

    def reverse(self) -> None:
        """Change the direction of play."""
        self._change(True)
        reverse_play(self._state)

    def add_points(self, seat: Whole, points: Whole) -> None:
        """Note points against a seat, to be booked at the count."""
        state = self._state
        payer, added = self._checked(seat), whole(points, "points")
        self._change(True)
        state.penalties = replaced(state.penalties, payer, state.penalties[payer] + added)
        if state.log is not None:
            state.log.add(Penalised, payer, added)

    def attack(self, *, cards: Whole = 0, turns: Whole = 0) -> None:
        """Add to the card's attack, which goes out once the play is complete."""
        self._change(True)
        self._state.attack_cards += amount(cards, "cards")
        self._state.attack_turns += amount(turns, "turns")

    def bind(self, seat: Whole, cards: Iterable[Card], *, draws: Whole | None = 1) -> None:
        """On its next turn a seat must lay one of `cards` that fits.

        Without one it draws, up to `draws` cards (None: no limit), and then passes.
        """
        state, bound = self._state, self._checked(seat)
        if not state.plays(bound):
            return
        mask = state.rules.card_mask(only_cards(cards))
        limit = UNLIMITED if draws is None else amount(draws, "draws")
        self._change(True)
        bind(state, Demand(bound, mask, limit, False))
        if state.log is not None:
            state.log.add(Bound, bound, state.rules.cards_in(mask))

    def ask(self, options: Iterable[Any], *, seat: Whole | None = None) -> None:
        """Have a seat, by default this one, choose; the effect's `chosen` gets the answer.

        The options are seats, cards, suits, ranks or the effect's `words`, all of one sort.
        Cards are shown to the chooser alone. Nothing is asked if the round ends on this play.
        """
        state, rules = self._state, self._state.rules
        chooser = self._seat if seat is None else self._checked(seat)
        if self._hook == "went_out" or self._effect not in self._rule.acting:
            raise RuntimeError("only `act` and `chosen` can ask")
        offered = list(options)
        if not offered or not state.plays(chooser):
            return
        for option in offered:
            if f"choose {option}" not in rules.codes:
                raise ValueError(
                    f"{option!r} cannot be chosen: the effect must define `chosen`, and offer "
                    "seats, cards, suits, ranks or its own `words`"
                )
        self._change(True)
        asker = self._rule.acting.index(self._effect)
        mask = rules.choice_mask(offered)
        state.choices += (Choice(chooser, self._sort_of(offered), mask, self._rule, asker),)

    def _sort_of(self, options: list[Any]) -> str:
        rules = self._state.rules
        if all(isinstance(option, int) for option in options):
            return "seat"
        if all(isinstance(option, Card) for option in options):
            return "card"
        if not all(isinstance(option, str) for option in options):
            raise ValueError("the options of one question must all be of one sort")
        if all(option in rules.of_suit for option in options):
            return "suit"
        return "rank" if all(option in rules.of_rank for option in options) else "word"

    def _face(self, rule: CardRule) -> Card | None:
        return None if rule.kind < 0 else self._state.rules.cards[rule.kind]

    def _checked(self, seat: Whole) -> int:
        number = whole(seat, "a seat")
        if not 0 <= number < self._state.rules.players:
            raise ValueError(f"there is no seat {number}")
        return number

    def _both_play(self, one: int, other: int) -> bool:
        if one == other:
            raise ValueError("cards must move between two different seats")
        return self._state.plays(one) and self._state.plays(other)

    def _change(self, visibly: bool) -> None:
        if self._hook == "judge":
            raise RuntimeError("`allows` and `vetoes` may only look at the table")
        if visibly and not self._announced and self._state.log is not None:
            self._announced = True
            self._state.log.add(Acted, self._seat, self.card, self._effect.name)

    def _gave(self, giver: int, taker: int, cards: tuple[Card, ...]) -> None:
        if self._state.log is not None:
            public = Gave(giver, taker, len(cards), None)
            self._state.log.add_secret(public, Gave(giver, taker, len(cards), cards))
        self._hand_changed(giver)
        self._hand_changed(taker)

    def _hand_changed(self, seat: int) -> None:
        if self._state.exposed == seat:
            end_exposure(self._state)
