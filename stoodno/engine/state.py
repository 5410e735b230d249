"""Everything that a game is at one moment.

Only `hands`, `stock` and `pile` change in place; all else is replaced, so a copy is shallow.
"""

from typing import Final

from stoodno.engine.log import Log
from stoodno.engine.ruleset import CardRule, Ruleset

NOBODY: Final = -1

# What the game waits for. The phases before DEALING are those of a round in play.
TURN: Final = 0
LAY_OR_PASS: Final = 1  # an attack has stood in for the turn's draw
ANSWER: Final = 2
MORE: Final = 3  # a set is being laid
CATCH: Final = 4  # somebody is about to go out without the call
STOP: Final = 5  # the player may end the round with a call
CHOICE: Final = 6
DEALING: Final = 7
OVER: Final = 8

# Who asks a question, if not one of the card's effects.
FOR_ORDER: Final = -1
FOR_FACE: Final = -2


class Order:
    """A suit or rank that replaces the usual test of what fits."""

    __slots__ = ("about", "option", "replaced_by", "seats")

    def __init__(self, about: str, option: str, replaced_by: int, seats: int) -> None:
        self.about = about
        self.option = option
        self.replaced_by = replaced_by
        self.seats = seats  # who has yet to take a turn under it; 0: it ends with the next card


class Demand:
    """On its next turn `seat` must lay one of `cards`, drawing up to `draws` to find one."""

    __slots__ = ("cards", "draws", "is_cover", "seat")

    def __init__(self, seat: int, cards: int, draws: int, is_cover: bool) -> None:
        self.seat = seat
        self.cards = cards
        self.draws = draws
        self.is_cover = is_cover


class Choice:
    """A question to `seat`. `asker` is FOR_ORDER, FOR_FACE or an index into `rule.acting`."""

    __slots__ = ("about", "asker", "options", "rule", "seat")

    def __init__(self, seat: int, about: str, options: int, rule: CardRule, asker: int) -> None:
        self.seat = seat
        self.about = about
        self.options = options
        self.rule = rule
        self.asker = asker

    def with_options(self, options: int) -> "Choice":
        return Choice(self.seat, self.about, options, self.rule, self.asker)


class Note:
    """What a plugin remembers, as JSON text."""

    __slots__ = ("for_match", "name", "public", "value")

    def __init__(self, name: str, value: str, for_match: bool, public: bool) -> None:
        self.name = name
        self.value = value
        self.for_match = for_match
        self.public = public


class State:
    # fmt: off
    __slots__ = (
        "actions", "active", "after", "allowed", "attack_cards", "attack_turns", "before",
        "called", "choices", "clockwise", "dealer", "demands", "drawn", "drawn_card", "earlier",
        "earlier_steps", "exposed", "finish", "finished", "fits", "hands", "known", "laid_by",
        "log", "may_add", "notes", "order", "passed", "penalties", "phase", "pile", "playing",
        "reshuffles", "resume_after", "round", "rules", "run", "scores", "seed", "short",
        "shuffles", "stock", "stock_seen", "top", "turn", "under", "under_by", "waits", "winners",
    )
    # fmt: on

    def __init__(self, rules: Ruleset, source: "State | None" = None) -> None:
        """A table before the first deal or, given `source`, a copy of that without its log."""
        self.rules = rules
        self.log: Log | None = None
        if source is None:
            self.seed = ""
            self.shuffles = 0
            self.earlier_steps = 0
            self.round = 0
            self.dealer = 0
            self.active = (1 << rules.players) - 1
            self.scores: tuple[int, ...] = (0,) * rules.players
            self.winners: tuple[int, ...] = ()
            self.notes: tuple[Note, ...] = ()
            self.clear_table()
        else:
            self.become(source)

    def clear_table(self) -> None:
        """Forget all that belongs to one round."""
        players = self.rules.players
        self.actions: int = 0
        self.hands: list[int] = [0] * players
        self.stock: list[int] = []  # top last
        self.pile: list[int] = []  # top last
        self.reshuffles: int = 0
        self.short: bool = False  # a shortage of cards is about to end the round
        self.known: tuple[int, ...] = ()  # see knowledge.py
        self.stock_seen: int = 0  # the places in the stock whose cards everybody knows
        self.playing: int = self.active  # the seats that have not gone out
        self.finished: tuple[int, ...] = ()
        self.finish: tuple[int, ...] = ()  # the cards that the first seat went out on
        self.penalties: tuple[int, ...] = (0,) * players
        self.clockwise: bool = True
        self.after: tuple[int, ...] = ()
        self.before: tuple[int, ...] = ()
        self.reseat()
        self.top: CardRule = self.rules.no_card  # for a declared card, the rule of its face
        self.laid_by: int = NOBODY
        self.under: CardRule = self.rules.no_card
        self.under_by: int = NOBODY
        self.run: int = 0  # cards of the top card's rank in a row, kept only for the stop call
        self.fits: int = self.rules.all_cards
        self.phase: int = TURN
        self.turn: int = self.dealer
        self.allowed: int = 0  # the codes that `turn` may use
        self.passed: int = 0  # who has done nothing but pass since a card last moved
        self.clear_pending()

    def clear_pending(self) -> None:
        self.drawn: int = 0
        self.drawn_card: int = -1
        self.earlier: tuple[int, ...] = ()  # the cards laid before the top one in the same set
        self.may_add: bool = False
        self.attack_cards: int = 0
        self.attack_turns: int = 0
        self.resume_after: int = NOBODY  # play goes on after this seat once the attack is done
        self.waits: tuple[int, ...] = ()  # turns that each seat has yet to miss; () if none
        self.order: Order | None = None
        self.demands: tuple[Demand, ...] = ()
        self.choices: tuple[Choice, ...] = ()
        self.called: bool = False
        self.exposed: int = NOBODY

    def become(self, source: "State") -> None:
        self.seed = source.seed
        self.shuffles = source.shuffles
        self.earlier_steps = source.earlier_steps
        self.round = source.round
        self.dealer = source.dealer
        self.active = source.active
        self.scores = source.scores
        self.winners = source.winners
        self.notes = source.notes
        self.actions = source.actions
        self.hands = source.hands.copy()
        self.stock = source.stock.copy()
        self.pile = source.pile.copy()
        self.reshuffles = source.reshuffles
        self.short = source.short
        self.known = source.known
        self.stock_seen = source.stock_seen
        self.playing = source.playing
        self.finished = source.finished
        self.finish = source.finish
        self.penalties = source.penalties
        self.clockwise = source.clockwise
        self.after = source.after
        self.before = source.before
        self.top = source.top
        self.laid_by = source.laid_by
        self.under = source.under
        self.under_by = source.under_by
        self.run = source.run
        self.fits = source.fits
        self.phase = source.phase
        self.turn = source.turn
        self.allowed = source.allowed
        self.drawn = source.drawn
        self.drawn_card = source.drawn_card
        self.passed = source.passed
        self.earlier = source.earlier
        self.may_add = source.may_add
        self.attack_cards = source.attack_cards
        self.attack_turns = source.attack_turns
        self.resume_after = source.resume_after
        self.waits = source.waits
        self.order = source.order
        self.demands = source.demands
        self.choices = source.choices
        self.called = source.called
        self.exposed = source.exposed

    def reseat(self) -> None:
        """Work out every seat's neighbours among those who still play."""
        if self.clockwise and self.playing + 1 == 1 << self.rules.players:
            self.after, self.before = self.rules.neighbours
            return
        forward = 1 if self.clockwise else -1
        seats = range(self.rules.players)
        self.after = tuple([self.nearest(seat, forward, self.playing) for seat in seats])
        self.before = tuple([self.nearest(seat, -forward, self.playing) for seat in seats])

    def nearest(self, seat: int, direction: int, among: int) -> int:
        players = self.rules.players
        for distance in range(1, players):
            other = (seat + direction * distance) % players
            if among >> other & 1:
                return other
        return seat

    def plays(self, seat: int) -> bool:
        return self.playing >> seat & 1 == 1

    def demand_on(self, seat: int) -> Demand | None:
        for demand in self.demands:
            if demand.seat == seat:
                return demand
        return None

    def copy(self) -> "State":
        return State(self.rules, self)


def replaced(values: tuple[int, ...], index: int, value: int) -> tuple[int, ...]:
    changed = list(values)
    changed[index] = value
    return tuple(changed)
