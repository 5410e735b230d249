"""A variant at one table size, as lookup tables. `rules.compile` fills these in, once."""

from typing import Any, Final

from stoodno.actions import Action
from stoodno.cards import Card
from stoodno.engine.facts import Facts
from stoodno.engine.frame import Frame
from stoodno.engine.masks import kinds_in, members
from stoodno.engine.moves import DEAL, Moves
from stoodno.events import Drew, Event, Played

UNLIMITED: Final = 1_000_000
ACTION_LIMIT: Final = 10_000
STEPS_AN_ACTION: Final = 4  # a plain action is about as much work as this many calls of a hook
_ENDINGS: Final = 5
_NO_FACTS: Final = Facts()


class CardRule:
    """A card with one line of effects: where it goes, and what laying it adds to the table."""

    def __init__(self, index: int, kind: int) -> None:
        self.index = index
        self.kind = kind
        self.bit = 0 if kind < 0 else 1 << kind
        self.follows = 0  # the cards that fit on this one
        self.barred = 0  # the cards that never go on it
        self.declares = False
        # The frames that the card adds, in three groups by their stages.
        self.preparing: tuple[Frame, ...] = ()  # before `TAKE_EFFECT`: they may change the card
        self.extending: tuple[Frame, ...] = ()  # before `COMPLETE`: they may let more cards join
        self.adds: tuple[Frame, ...] = ()  # the rest, which `lay_together.acts` may hold back
        # Each is called with the state and a seat. A veto gives its refusal's code, or "".
        self.allows: tuple[Any, ...] = ()
        self.vetoes: tuple[Any, ...] = ()
        self.effects: dict[str, Any] = {}  # for the frames that call their hooks
        self.facts = _NO_FACTS  # all that it may do
        self.cases: tuple[tuple[Any, Facts], ...] = ()  # the same, each with its conditions


class LegalityFilter:
    """One test of legality, with its reason. `legal.py` has them all; each `state` is a `State`."""

    def keep(self, state: Any, seat: int, moves: int) -> int:
        """Those of `moves` that pass."""
        raise NotImplementedError

    def code(self, state: Any, seat: int, action: Action, bit: int) -> str:
        """The refusal's code for an action that does not."""
        raise NotImplementedError


def _ring(players: int, step: int) -> tuple[int, ...]:
    return tuple([(seat + step) % players for seat in range(players)])


class Ruleset:
    # fmt: off
    __slots__ = (
        "action_names", "actions", "allowing", "alone", "always", "at_limit", "blocked", "cache",
        "card_rules", "cards", "cards_a_draw", "cards_per_point", "chains", "clockwise", "codes",
        "copies", "dealer_first", "deck", "draw_ends_turn", "draw_freely", "draw_limit", "drew",
        "drew_unseen", "effects", "endings", "faces", "facts", "floor", "forbidding", "frame_names",
        "guarded", "hand_sizes", "has_copies", "highest_wins", "keeps_more", "kind_of", "kinds",
        "knock_out", "lap", "late_finish", "lay_only_drawn", "leads", "limit", "limit_holds",
        "limiting", "may_keep", "most", "moves", "names", "need_not_fit", "neighbours",
        "next_dealer", "no_card", "not_plays", "offering", "on_drew", "on_played", "on_put_down",
        "one_round", "openers", "opening", "options", "outside_frames", "passes_freely",
        "passes_when_empty", "places_by_count", "played", "players", "plays", "ranking", "refills",
        "rejected", "rejects_go", "reset_at", "reset_to", "resized", "rounds", "score_rules",
        "secret_frames", "settings", "settling", "shares_win", "shortage_ends_round",
        "shuffles_pile", "sides", "size", "stops_at_fit", "table_class", "team_count", "teams",
        "turn_moves", "until_out", "values", "vetoing",
    )
    # fmt: on

    def __init__(
        self, deck: list[Card], players: int, options: tuple[str, ...], extras: tuple[Action, ...]
    ) -> None:
        self.players = players  # the seats, whether or not they are still in the match
        self.size = players  # the size of table whose settings these are; see `resized`
        self.most = players  # how many the variant takes
        self.team_count = 0  # as the match began, whoever has joined since; 0 for none
        self.resized: Any = None  # gives the ruleset for so many seats, and such a size
        self.limit_holds = True  # false if a smaller table may have let a total get past it
        self.cards = tuple(dict.fromkeys(deck))
        self.kinds = len(self.cards)
        self.names = [str(card) for card in self.cards]
        self.kind_of = {card: kind for kind, card in enumerate(self.cards)}
        self.deck = [self.kind_of[card] for card in deck]
        self.copies = [0] * self.kinds
        for kind in self.deck:
            self.copies[kind] += 1
        self.has_copies = len(deck) > self.kinds
        self.neighbours = _ring(players, 1), _ring(players, -1)  # at a full table, clockwise

        self.options = options
        self.moves = moves = Moves(self.cards, options, players, extras)
        self.plays = moves.plays
        self.turn_moves = moves.draw | moves.pass_
        self.not_plays = moves._every & ~moves.plays & ~(1 << self.kinds + DEAL)  # nor the deal
        self.actions = moves._actions
        self.action_names = [str(action) for action in self.actions]
        self.codes: dict[object, int] = {}
        for code, action in enumerate(self.actions):
            self.codes[action] = self.codes[self.action_names[code]] = code
        self.alone: list[tuple[Action, ...]] = [(action,) for action in self.actions]
        # How most lists end: no card or one, and then some of draw, pass and accept.
        last_cards: list[tuple[Action, ...]] = [(), *self.alone[: self.kinds]]
        bare = [moves.actions(codes << self.kinds) for codes in range(_ENDINGS)]
        self.endings = [card + others for card in last_cards for others in bare]

        # Three rules a card: as usual, as the opener, and stripped of its effects.
        self.card_rules = [CardRule(i, i % self.kinds) for i in range(3 * self.kinds)]
        # For a round's first card: the opener's rule if it has a line of its own, else the usual.
        self.openers = self.card_rules[: self.kinds]
        self.leads = self.card_rules[: self.kinds]  # the same if a player lays that card
        self.no_card = CardRule(-1, -1)
        self.no_card.follows = self.plays
        self.faces = 0  # what a declared card may stand for
        self.need_not_fit = 0  # every move but the plays of those
        self.allowing = 0
        self.vetoing = 0

        # The table rules' frames, by the hook that they define. The lists go by the size of the
        # hand concerned, and are empty if no rule has the hook.
        self.always: tuple[Frame, ...] = ()
        self.on_played: tuple[Frame, ...] = ()
        self.on_drew: tuple[Frame, ...] = ()
        self.limiting: tuple[Frame, ...] = ()
        self.settling: tuple[Frame, ...] = ()
        self.ranking: tuple[Frame, ...] = ()
        self.on_put_down: list[tuple[Frame, ...]] = []
        self.offering: list[tuple[Frame, ...]] = []
        self.forbidding: list[tuple[Frame, ...]] = []
        self.effects: dict[str, Any] = {}  # the table rules themselves, as on a `CardRule`
        self.facts = Facts()  # of all the cards and table rules together
        self.frame_names: dict[type[Frame], str] = {}
        self.secret_frames: set[type] = set()
        self.keeps_more = False  # whether any frame keeps more than the top card on the pile
        self.chains: dict[str, list[LegalityFilter]] = {}
        self.table_class: Any = None  # `Table`, which is defined above the engine
        self.cache: Any = None  # for `stoodno.cache`; the engine never reads it
        self.settings: Any = None  # for frames: the core reads only the values below
        self.guarded = False  # whether any code is not the library's own, and so may raise
        self.outside_frames = False  # whether any frame is

        self.hand_sizes: tuple[int, ...] = ()  # by round, over and over
        self.cards_per_point = 0
        self.clockwise = True
        self.sides = [1 << seat for seat in range(players)]  # each seat with its partners
        self.teams: tuple[tuple[int, ...], ...] = tuple([(seat,) for seat in range(players)])
        self.opening = ""
        self.dealer_first = False
        self.rejected = 0
        self.rejects_go = ""
        self.draw_freely = True
        self.draw_limit = 1
        self.cards_a_draw = 1
        self.lay_only_drawn = False
        self.draw_ends_turn = False
        self.may_keep = True
        self.stops_at_fit = False
        self.passes_freely = False
        self.passes_when_empty = False
        self.refills = True
        self.shuffles_pile = True
        self.shortage_ends_round = False
        self.until_out = 1
        self.lap = False  # whether a finish is final only once the turn has come round
        self.late_finish = False  # whether a seat may go out after its attack has landed
        self.shares_win = False
        self.blocked = ""
        self.places_by_count = False
        self.values = [0] * self.kinds
        self.score_rules: tuple[Any, ...] = ()
        self.one_round = True
        self.limit = 0
        self.rounds = 0
        self.knock_out = False
        self.highest_wins = False
        self.floor: int | None = None
        self.at_limit = ""
        self.reset_at: int | None = None
        self.reset_to = 0
        self.next_dealer = ""

        # The commonest events are made once, since making one costs as much as a whole move.
        seats = range(players)
        self.played: list[list[Event]] = [[Played(s, c) for c in self.cards] for s in seats]
        self.drew_unseen: list[Event] = [Drew(s, 1, "turn", None) for s in seats]
        self.drew: list[list[Event]] = [
            [Drew(s, 1, "turn", (c,)) for c in self.cards] for s in seats
        ]

    def pair_up(self, sides: list[int]) -> None:
        self.sides = sides
        self.teams = tuple([tuple(members(side)) for side in dict.fromkeys(sides)])

    def as_opener(self, kind: int) -> CardRule:
        return self.card_rules[self.kinds + kind]

    def without_effects(self, kind: int) -> CardRule:
        return self.card_rules[2 * self.kinds + kind]

    def cards_in(self, hand: int) -> tuple[Card, ...]:
        cards = self.cards
        return tuple([cards[kind] for kind in kinds_in(hand, self.kinds)]) if hand else ()

    def names_in(self, hand: int) -> list[str]:
        return [self.names[kind] for kind in kinds_in(hand, self.kinds)]

    def cards_of(self, kinds: list[int]) -> tuple[Card, ...]:
        return tuple([self.cards[kind] for kind in kinds])

    def list_actions(self, codes: int) -> tuple[Action, ...]:
        # A seat has so few actions that joining tuples beats a list, and any memo of whole sets.
        bare, alone = codes >> self.kinds, self.alone
        actions: tuple[Action, ...] = ()
        if bare < _ENDINGS:
            codes &= self.plays
            length = codes.bit_length()
            actions = self.endings[length * _ENDINGS + bare]
            codes ^= 1 << length >> 1
        while codes:
            code = codes.bit_length() - 1
            actions = alone[code] + actions
            codes ^= 1 << code
        return actions
