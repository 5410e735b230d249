"""The count at the end of a round, and the narrow view of it that score rules get."""

from typing import Any

from stoodno.cards import Card
from stoodno.engine.arguments import Whole, whole
from stoodno.engine.masks import kinds_in, members
from stoodno.engine.notes import read_note, write_note
from stoodno.engine.state import NOBODY, State, replaced
from stoodno.events import Scored


def hand_value(state: State, seat: int) -> int:
    total = 0
    for kind in kinds_in(state.hands[seat], state.rules.kinds):
        total += state.rules.values[kind]
    return total


class Count:
    """What a score rule may see and do. The hands are already counted when it runs."""

    def __init__(self, state: State, winner: int) -> None:
        self._state = state
        self._winner = winner
        self._before = state.scores
        self._rule = ""

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats that are counted: all that are still in the match."""
        return tuple(members(self._state.active))

    @property
    def winner(self) -> int | None:
        """Who went out first, if anybody did."""
        return None if self._winner == NOBODY else self._winner

    @property
    def last_play(self) -> tuple[Card, ...]:
        """The card or the set that the winner went out on."""
        if self._winner == NOBODY:
            return ()
        return self._state.rules.cards_of(list(self._state.finish))

    @property
    def reshuffles(self) -> int:
        """How often the stock was rebuilt in this round."""
        return self._state.reshuffles

    def hand(self, seat: Whole) -> tuple[Card, ...]:
        """The cards that a seat is left with."""
        return self._state.rules.cards_in(self._state.hands[self._counted(seat)])

    def points(self, seat: Whole) -> int:
        """What a seat has scored in this count so far."""
        return self.total(seat) - self._before[self._counted(seat)]

    def total(self, seat: Whole) -> int:
        """A seat's total in the match, with `points` included."""
        return self._state.scores[self._counted(seat)]

    def add(self, seat: Whole, points: Whole) -> None:
        """Add to a seat's total; negative points take off."""
        self._book(self._counted(seat), whole(points, "points"))

    def recall(self, default: Any = None) -> Any:
        """A copy of what this rule last remembered."""
        return read_note(self._state, self._rule, default)

    def remember(self, value: Any, *, public: object = False) -> None:
        """Keep JSON data for the rest of the match. Views show it only if `public`."""
        write_note(self._state, self._rule, value, "match", bool(public))

    def _counted(self, seat: Whole) -> int:
        number = whole(seat, "a seat")
        if number < 0 or not self._state.active >> number & 1:
            raise ValueError(f"seat {number} is not in this count")
        return number

    def _book(self, seat: int, points: int) -> None:
        if points:
            state = self._state
            total = state.scores[seat] + points
            state.scores = replaced(state.scores, seat, total)
            if state.log is not None:
                state.log.add(Scored, seat, self._rule, points, total)


def count_round(state: State, winner: int) -> None:
    """Hands, then the score rules, then the round's penalties, then the reset."""
    rules = state.rules
    count = Count(state, winner)
    seats = members(state.active)
    count._rule = "hand"
    for seat in seats:
        count._book(seat, hand_value(state, seat))
    for rule in rules.score_rules:
        count._rule = rule.name
        rule.score(count)
    count._rule = "penalty"
    for seat in seats:
        count._book(seat, state.penalties[seat])
    count._rule = "reset"
    for seat in seats:
        if state.scores[seat] == rules.reset_at:
            count._book(seat, rules.reset_to - state.scores[seat])
