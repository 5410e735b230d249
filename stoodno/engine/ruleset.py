"""A variant at one table size, as lookup tables. `rules.tables` fills these in, once."""

from typing import Any, Final

from stoodno.actions import Action
from stoodno.cards import Card
from stoodno.engine.masks import kinds_in, mask_of, members
from stoodno.events import Drew, Event, Played, Waiting

UNLIMITED: Final = 1_000_000
ACTION_LIMIT: Final = 10_000
_PART_BITS: Final = 13
_PART: Final = (1 << _PART_BITS) - 1

# The codes of these follow the codes that play a card; then come choices, then catches.
DRAW: Final = 0
PASS: Final = 1
ACCEPT: Final = 2
CALL: Final = 3
DEAL: Final = 4
_BARE_ACTIONS: Final = ("draw", "pass", "accept", "call", "deal")


class OrderRule:
    """How a card orders a suit or a rank."""

    def __init__(self, about: str, options: int, by: str, lap: bool, replaced_by: int) -> None:
        self.about = about
        self.options = options
        self.by = by
        self.lap = lap
        self.replaced_by = replaced_by


class CallRule:
    def __init__(self, word: str, penalty: int, late: bool, automatic: bool) -> None:
        self.word = word
        self.penalty = penalty
        self.late = late
        self.automatic = automatic


class CardRule:
    """What laying one card sets going."""

    def __init__(self, index: int, kind: int) -> None:
        self.index = index
        self.kind = kind
        self.bit = 0 if kind < 0 else 1 << kind
        self.follows = 0  # the cards that fit on this one
        self.barred = 0  # the cards that never go on it
        self.declares = False
        self.reverses = False
        self.skips_with_two = False
        self.draw = 0
        self.skip = 0
        self.skips_add_up = False
        self.backward = False
        self.answers = 0
        self.answers_must_fit = True
        self.cancels = False
        self.cover_draws = -1  # -1: needs no cover
        self.again = False
        self.order: OrderRule | None = None
        # Effects that run during play, by the hook that they define.
        self.acting: tuple[Any, ...] = ()
        self.finishing: tuple[Any, ...] = ()
        self.judging: tuple[Any, ...] = ()
        self.immediate = False  # whether anything happens before the play is complete
        self.brief = False  # whether all that can follow it is an attack or the next turn


def _ring(players: int, step: int) -> tuple[int, ...]:
    return tuple([(seat + step) % players for seat in range(players)])


class Ruleset:
    # fmt: off
    __slots__ = (
        "actions", "all_cards", "at_limit", "attack_counts_as_draw", "card_rules", "cards", "codes",
        "deck", "declarers", "draw_bit", "draw_ends_turn", "draw_freely", "draw_limit", "drew",
        "drew_unseen", "faces", "first_card_saves", "first_catch", "first_choice", "going_out_call",
        "hand_size", "has_calls", "has_copies", "has_hooks", "has_plugins", "judged", "kind_of",
        "kinds", "last_card_acts", "last_card_call", "lay_only_drawn", "limit", "listings",
        "may_keep", "names", "neighbours", "next_dealer", "no_card", "no_finish",
        "no_finish_penalty", "of_rank", "of_suit", "opening", "options", "pass_bit", "play_on",
        "played", "players", "refills", "rejected", "rejects_go", "reset_at", "reset_to",
        "score_rules", "shortage_ends_round", "shuffles_pile", "stop_cards", "stop_run",
        "stop_word", "together", "turn_waits", "unusual_plays", "values", "wild_over_orders",
    )
    # fmt: on

    def __init__(self, deck: list[Card], players: int, options: list[str]) -> None:
        self.players = players
        self.cards = list(dict.fromkeys(deck))
        self.kinds = len(self.cards)
        self.names = [str(card) for card in self.cards]
        self.kind_of = {card: kind for kind, card in enumerate(self.cards)}
        self.deck = [self.kind_of[card] for card in deck]
        self.has_copies = len(deck) > self.kinds
        self.all_cards = (1 << self.kinds) - 1
        self.of_suit: dict[str, int] = {}
        self.of_rank: dict[str, int] = {}
        for kind, card in enumerate(self.cards):
            self.of_rank[card.rank] = self.of_rank.get(card.rank, 0) | 1 << kind
            if card.suit is not None:
                self.of_suit[card.suit] = self.of_suit.get(card.suit, 0) | 1 << kind

        self.options = options
        self.first_choice = self.kinds + len(_BARE_ACTIONS)
        self.first_catch = self.first_choice + len(options)
        self.actions = [Action("play", card) for card in self.cards]
        self.actions += [Action(name) for name in _BARE_ACTIONS]
        self.actions += [Action("choose", option=option) for option in options]
        self.actions += [Action("catch", seat=seat) for seat in range(players)]
        self.codes: dict[object, int] = {}
        for code, action in enumerate(self.actions):
            self.codes[action] = self.codes[str(action)] = code
        self.draw_bit = 1 << (self.kinds + DRAW)
        self.pass_bit = 1 << (self.kinds + PASS)
        self.neighbours = _ring(players, 1), _ring(players, -1)  # at a full table, clockwise
        self.listings: list[list[tuple[Action, ...]]] = [[] for _ in self.actions[::_PART_BITS]]

        # Three rules a card: as usual, as the opener, and stripped of its effects.
        self.card_rules = [CardRule(i, i % self.kinds) for i in range(3 * self.kinds)]
        self.no_card = CardRule(-1, -1)
        self.no_card.follows = self.all_cards
        self.wild_over_orders = 0
        self.declarers = 0
        self.faces = 0
        self.judged = 0
        self.together = 0
        self.has_hooks = False  # whether any effect runs during play
        self.has_plugins = False  # the same, or any score rule

        self.hand_size = 0
        self.opening = ""
        self.rejected = 0
        self.rejects_go = ""
        self.draw_freely = True
        self.draw_limit = 1
        self.lay_only_drawn = False
        self.draw_ends_turn = False
        self.may_keep = True
        self.refills = True
        self.shuffles_pile = True
        self.shortage_ends_round = False
        self.first_card_saves = False
        self.attack_counts_as_draw = False
        self.last_card_call: CallRule | None = None
        self.going_out_call: CallRule | None = None
        self.has_calls = False
        self.stop_word = ""
        self.stop_run = 0
        self.stop_cards = 0
        self.no_finish = 0
        self.no_finish_penalty = 0
        self.last_card_acts = True
        self.play_on = False
        self.values = [0] * self.kinds
        self.score_rules: tuple[Any, ...] = ()
        self.limit = 0  # 0: one round is the game
        self.at_limit = ""
        self.reset_at: int | None = None
        self.reset_to = 0
        self.next_dealer = ""
        self.unusual_plays = False  # whether "it fits" is not the whole test of a play

        # The commonest events are made once, since making one costs as much as a whole move.
        seats = range(players)
        self.played: list[list[Event]] = [[Played(s, c) for c in self.cards] for s in seats]
        self.drew_unseen: list[Event] = [Drew(s, 1, "turn", None) for s in seats]
        self.drew: list[list[Event]] = [
            [Drew(s, 1, "turn", (c,)) for c in self.cards] for s in seats
        ]
        self.turn_waits: list[list[Waiting]] = [
            [Waiting(s, "turn", drawn=drawn) for drawn in range(8)] for s in seats
        ]

    def as_opener(self, kind: int) -> CardRule:
        return self.card_rules[self.kinds + kind]

    def without_effects(self, kind: int) -> CardRule:
        return self.card_rules[2 * self.kinds + kind]

    def card_mask(self, cards: Any) -> int:
        return mask_of([self.kind_of[card] for card in cards if card in self.kind_of])

    def cards_in(self, hand: int) -> tuple[Card, ...]:
        return self.cards_of(kinds_in(hand, self.kinds))

    def cards_of(self, kinds: list[int]) -> tuple[Card, ...]:
        return tuple([self.cards[kind] for kind in kinds])

    def choice_mask(self, options: Any) -> int:
        return mask_of([self.codes[f"choose {option}"] for option in options])

    def options_in(self, codes: int) -> list[str]:
        return [self.options[index] for index in members(codes >> self.first_choice)]

    def list_actions(self, codes: int) -> tuple[Action, ...]:
        """Sets of codes are too many to remember, but their parts are not."""
        actions: tuple[Action, ...] = ()
        first = 0
        for listed in self.listings:
            part = codes & _PART
            if part:
                if not listed:
                    listed.extend([()] * (_PART + 1))
                found = listed[part]
                if not found:
                    found = listed[part] = tuple([self.actions[first + c] for c in members(part)])
                actions += found
            codes >>= _PART_BITS
            if not codes:
                break
            first += _PART_BITS
        return actions
