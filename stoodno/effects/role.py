"""What is always true of a card: the mechanisms of the engine that laying it sets going."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from stoodno.actions import NO_CHOICE
from stoodno.cards import Card, ranks_of, suits_of
from stoodno.engine.table import amount, only_cards

Aim = Literal["next", "previous"]
Chooser = Literal["self", "next", "stock"]
Lasts = Literal["card", "lap"]


def _check_word(value: object, name: str, options: tuple[object, ...]) -> None:
    if value not in options:
        raise ValueError(f"`{name}` is one of {options}, not {value!r}")


@lru_cache(maxsize=64)
def _orderable(
    deck: tuple[Card, ...], about: str, among: frozenset[Card] | None
) -> tuple[str, ...]:
    cards = [card for card in deck if card.suit and (among is None or card in among)]
    return suits_of(cards) if about == "suit" else ranks_of(cards)


class Ordering(NamedTuple):
    about: str
    options: tuple[str, ...]
    by: Chooser
    lasts: Lasts
    replaced_by: frozenset[Card]


class Role:
    """Filled in by `Effect.prepare`. A `ValueError` raised there is shown to the file's author."""

    def __init__(self, deck: tuple[Card, ...]) -> None:
        self._deck = deck
        self._wild = False
        self._over_orders = False
        self._open = False
        self._not_on: frozenset[Card] = frozenset()
        self._declares = False
        self._reverses = False
        self._skips_with_two = False
        self._draw = 0
        self._skip = 0
        self._skips_add_up = False
        self._aim: Aim | None = None
        self._answers: frozenset[Card] | None = None
        self._answers_must_fit = True
        self._cancels = False
        self._covers = False
        self._cover_draws: int | None = None
        self._again = False
        self._ordering: Ordering | None = None

    def wild(self, *, over_orders: bool = True) -> None:
        """The card fits on anything."""
        self._wild, self._over_orders = True, over_orders

    def open(self) -> None:
        """Anything fits on the card."""
        self._open = True

    def not_on(self, cards: Iterable[Card]) -> None:
        """The card never goes on one of these."""
        self._not_on |= only_cards(cards)

    def declare(self) -> None:
        """The card becomes whichever card its player names."""
        self._declares = True

    def reverse(self, *, skips_with_two: bool = False) -> None:
        """The card changes the direction of play."""
        self._reverses, self._skips_with_two = True, skips_with_two

    def attack(
        self, *, cards: int = 0, turns: int = 0, to: Aim | None = None, turns_add_up: bool = False
    ) -> None:
        """Add to the card's one attack."""
        _check_word(to, "to", (*get_args(Aim), None))
        if to and self._aim not in (None, to):
            raise ValueError("a card makes one attack, on one player: give `to` only once")
        self._draw += amount(cards, "cards")
        self._skip += amount(turns, "turns")
        self._aim = to or self._aim
        self._skips_add_up |= turns_add_up

    def answer(self, cards: Iterable[Card], *, must_fit: bool = True) -> None:
        """These cards pass the card's attack on."""
        self._answers, self._answers_must_fit = only_cards(cards), must_fit

    def cancel(self) -> None:
        """Laid as an answer, the card ends the attack."""
        self._cancels = True

    def cover(self, *, draws: int | None = None) -> None:
        """Its player must cover the card, drawing up to `draws` (None: no limit) to do so."""
        self._covers, self._cover_draws = True, draws and amount(draws, "draws")

    def again(self) -> None:
        """Its player takes another turn, after any attack of the card has landed."""
        self._again = True

    def order(
        self,
        about: Literal["suit", "rank"],
        *,
        among: Iterable[Card] | None = None,
        optional: bool = False,
        by: Chooser = "self",
        lasts: Lasts = "card",
        replaced_by: Iterable[Card] = (),
    ) -> None:
        """A suit or a rank, one of those of `among`, is named and must be followed."""
        _check_word(about, "about", ("suit", "rank"))
        _check_word(by, "by", get_args(Chooser))
        _check_word(lasts, "lasts", get_args(Lasts))
        if self._ordering is not None:
            raise ValueError("a card can order a suit or a rank, but not both")
        options = _orderable(self._deck, about, None if among is None else only_cards(among))
        if not options:
            raise ValueError(f"there is no {about} to order")
        if optional:
            options += (NO_CHOICE,)
        self._ordering = Ordering(about, options, by, lasts, only_cards(replaced_by))

    def _check(self) -> None:
        attacks = self._draw or self._skip
        if self._answers is not None and not attacks:
            raise ValueError("`answer` needs an attack to answer: add `draw` or `skip` to the card")
        if self._covers and (attacks or self._skips_with_two):
            raise ValueError(
                "a card cannot both need covering and attack, as it is unclear who moves next"
            )
        if self._covers and self._again:
            raise ValueError("`cover` already gives another move: leave out `again`")
        if self._cancels and attacks:
            raise ValueError("a card cannot both cancel an attack and make one")
