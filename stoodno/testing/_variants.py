"""Generated rule sets. They are written as a person would write them, and go through the loader."""

from typing import Any, TypeVar

from hypothesis import reject
from hypothesis import strategies as st

from stoodno.cards import RANKS, SUIT_NAMES, SUITS, Card
from stoodno.errors import VariantError
from stoodno.rules.loader import load_variant
from stoodno.rules.variant import Variant

_T = TypeVar("_T")
_Data = dict[str, Any]


def variants() -> st.SearchStrategy[Variant]:
    """Valid variants that mix every setting, built-in effect, condition and score rule.

    Their decks are mostly small, so that stocks run out and rules collide.
    """
    return _variants()


@st.composite
def _variants(draw: st.DrawFn) -> Variant:
    try:
        return load_variant(_Author(draw).file())
    except VariantError:
        reject()


class _Author:
    """Writes one file. Hypothesis shrinks it towards plain cards and default settings."""

    def __init__(self, draw: st.DrawFn) -> None:
        self.draw = draw
        self.ranks: list[str] = []
        self.suits: list[str] = []
        self.jokers: list[str] = []
        self.size = 0

    def number(self, low: int, high: int) -> int:
        return self.draw(st.integers(low, high))

    def one_of(self, *options: _T) -> _T:
        return options[self.number(0, len(options) - 1)]

    def one_in(self, odds: int) -> bool:
        return self.number(1, odds) == odds

    def some(self, **options: tuple[object, ...]) -> _Data:
        """Each key is left out, or gets one of its values."""
        return {key: self.one_of(*values) for key, values in options.items() if self.one_in(2)}

    def selector(self) -> str:
        rank, suit = self.one_of(*self.ranks), self.one_of(*self.suits)
        red = [f"red {rank}"] if "D" in self.suits else []
        card, whole_suit = str(Card(rank, suit)), SUIT_NAMES.get(suit, suit)
        return self.one_of(rank, rank, card, whole_suit, *red, *self.jokers)

    def cards(self) -> list[str]:
        return [self.selector() for _ in range(self.number(1, 2))]

    def values(self, *points: int) -> _Data:
        return {selector: self.one_of(*points) for selector in self.cards()}

    def file(self) -> _Data:
        deck = self.deck()
        most = min(self.one_of(2, 3, 3, 4, 4, 5, 7, 16), (self.size - 1) // 2)
        largest_hand = (self.size - 1) // most
        hand_size = min(self.one_of(3, 2, 1, 4, 5, 7), largest_hand)
        data = {
            "name": "generated",
            "players": {"min": max(2, most - self.number(0, 2)), "max": most},
            "deck": deck,
            "hand_size": hand_size,
            "cards": self.lines(),
            "opening": self.opening(hand_size),
            "drawing": self.drawing(),
            "attacks": self.some(
                first_card_saves=(True,), count_as_draw=(True,), lay_drawn=(False,)
            ),
            "calls": self.calls(),
            "going_out": self.going_out(),
        }
        if self.one_in(2):
            data["lay_together"] = "any" if self.one_in(2) else self.cards()
        if not self.one_in(4):
            data |= {"scoring": self.scoring(), "match": self.match()}
        if self.one_in(3):
            data["with_players"] = {most: self.for_one_count(largest_hand)}
        return data

    def deck(self) -> object:
        style = self.one_of("small", "small", "own", "usual")
        if style == "usual":
            self.size = self.one_of(20, 24, 36, 54)
            self.ranks, self.suits = list(RANKS[-(self.size // 4) :]), list(SUITS)
            self.jokers = ["joker"] if self.size % 4 else []
            return self.size
        ranks = ("1", "2", "3", "unter", "ober", "daus") if style == "own" else RANKS[-6:]
        suits = ("acorns", "bells", "leaves", "roses", "shields") if style == "own" else SUITS
        self.ranks = list(ranks[: self.number(3, 6)])
        self.suits = list(suits[: self.number(2, len(suits))])
        deck: _Data = {"ranks": self.ranks, "suits": self.suits}
        self.size = len(self.ranks) * len(self.suits)
        if self.one_in(3):
            copies = self.number(2, 4)
            deck["copies"] = {self.one_of(*self.ranks): copies}
            self.size += (copies - 1) * len(self.suits)
        if self.one_in(2):
            self.jokers = self.one_of(["joker"], ["joker", "fool"])
            deck["jokers"] = {name: self.number(1, 3) for name in self.jokers}
            self.size += sum(deck["jokers"].values())
        deck["packs"] = self.one_of(1, 1, 2, 3)
        self.size *= deck["packs"]
        return deck

    def lines(self) -> _Data:
        # An answer may not need covering, so the covers keep to a rank that no answer names.
        covered = self.ranks[0] if self.one_in(2) else None
        answers = [rank for rank in self.ranks if rank != covered] + self.jokers
        lines = {
            selector: self.line(answers)
            for selector in dict.fromkeys(self.selector() for _ in range(self.number(1, 6)))
        }
        if self.jokers and self.one_in(2):
            lines[self.jokers[0]] = ["declare"]
        if covered:
            lines[covered] = [{"cover": self.some(draws=(1, 0, 2))}, *self.side_effects()]
        return lines

    def line(self, answers: list[str]) -> list[object]:
        main = self.one_of("attack", "attack", "attack", "none", "none", "cancel", "declare")
        if main == "declare":
            return [main]
        line = self.side_effects()
        if main == "attack":
            line += self.attack(answers)
        elif main == "cancel":
            line.append({main: self.some(at_once=(True,))})
        if self.one_in(4):
            line.append({"reverse": {"skips_with_two": main != "cancel" and self.one_in(2)}})
        if self.one_in(6):
            line.append("again")
        line = [self.sometimes(effect) if self.one_in(6) else effect for effect in line]
        if self.one_in(8):
            # Only what is legal may hang on the hand's cards: any other effect would show them.
            line.append({"ban": {"if": {"holding": self.cards()} | self.test()}})
        return line

    def sometimes(self, effect: Any) -> _Data:
        written: _Data = effect if isinstance(effect, dict) else {effect: {}}
        ((name, given),) = written.items()
        keys = given if isinstance(given, dict) else {"cards": given}
        words = self.one_of(["if"], ["unless"], ["if", "unless"])
        return {name: keys | {word: self.test() for word in words}}

    def test(self) -> _Data:
        name = self.one_of("going_out", "answering", "onto", "laid", "hand", "pending", "players")
        if name in ("going_out", "answering"):
            return {name: True}
        return {name: self.cards() if name == "onto" else self.one_of(2, "0-1", "3+", [1, 3])}

    def attack(self, answers: list[str]) -> list[object]:
        aim = self.some(to=("previous", "next"))
        draw = {"draw": {"cards": self.one_of(1, 2, 5, 30)} | aim}
        skip = {"skip": self.some(turns=(2, 3), adds_up=(True,)) | aim}
        line: list[object] = [*self.one_of([draw], [skip], [draw, skip])]
        if not self.one_in(3):
            cards = answers if self.one_in(2) else [self.one_of(*answers)]
            line.append({"answer": {"cards": cards} | self.some(must_fit=(False,))})
        return line

    def side_effects(self) -> list[object]:
        """The effects that go with any other."""
        names = ["wild", "order", "order", "open", "not_on", "last_resort", "take_back", "penalty"]
        names += ["lay_on"]
        chosen = dict.fromkeys(self.one_of(*names) for _ in range(self.number(0, 2)))
        return [self.side_effect(name) for name in chosen]

    def side_effect(self, name: str) -> object:
        if name == "order":
            return self.order()
        if name == "wild":
            return {name: self.some(over_orders=(False,))}
        if name == "lay_on":
            return {name: self.some(link=("rank",))}
        if name == "not_on":
            return {name: self.cards()}
        if name == "take_back":
            return {name: self.some(same_rank=(True,))}
        if name == "penalty":
            terms = self.some(to=("next", "previous", "others"), when=("last_card",))
            return {name: {"points": self.one_of(5, -5, 40)} | terms}
        return name

    def order(self) -> _Data:
        terms = self.some(optional=(True,), lasts=("lap",), by=("next", "stock"))
        if self.one_in(3):
            terms["replaced_by"] = self.cards()
        if self.one_in(2):
            return {"order_rank": terms | self.some(among=(self.ranks[:2], self.ranks[-1:]))}
        return {"order_suit": terms}

    def opening(self, hand_size: int) -> _Data:
        opening = self.some(card=("lead", "dealer") if hand_size > 1 else ("lead",))
        if self.one_in(2):
            opening["reject"] = self.ranks[1:] if self.one_in(3) else self.cards()
            opening["rejects_go"] = self.one_of("pile", "bottom", "middle", "shuffled")
        if self.one_in(3):
            opening["cards"] = {self.selector(): self.line(self.ranks[1:])}
        return opening

    def drawing(self) -> _Data:
        drawing = self.some(
            voluntary=(False,),
            then_lay=("any", "nothing"),
            may_keep=(False,),
            refill=("turn_over", "never"),
            shortage=("end_round", "forgive"),
        )
        if drawing.get("then_lay") != "nothing":
            drawing |= self.some(limit=(None, 2, 3))
        return drawing

    def calls(self) -> _Data:
        calls = {
            name: {"word": word} | self.some(draw=(1, 5), late=(False,), automatic=(True, False))
            for name, word in (("last_card", "Last"), ("going_out", "Out"))
            if self.one_in(2)
        }
        if self.one_in(3):
            calls["stop"] = {"word": "Stop", "in_a_row": self.one_of(2, 3)}
            calls["stop"] |= {"not_on": self.cards()} if self.one_in(2) else {}
        return calls

    def going_out(self) -> _Data:
        going_out = self.some(play_on=(True,), card_acts=(False, True))
        if self.one_in(3):
            going_out |= {"not_on": self.cards()} | self.some(draw=(1, 3))
        return going_out

    def scoring(self) -> _Data:
        scoring: _Data = {"values": {"any": self.one_of(5, 1, 0)} | self.values(10, 0, -5)}
        if self.one_in(3):
            scoring["holding_only"] = {"values": self.values(20, 0)} | self.some(at_most=(1, 2))
        if self.one_in(3):
            scoring["to_winner"] = {"blocked": self.one_of("nothing", "difference")}
        if self.one_in(3):
            scoring["finish_on"] = {"values": self.values(-20, 20)} | self.some(to=("others",))
        if self.one_in(3):
            run: _Data = {"wins": self.one_of(2, 3), "points": self.one_of(-10, 10)}
            scoring["win_run"] = run | ({"broken_by": self.cards()} if self.one_in(2) else {})
        if self.one_in(3):
            factors = {"finish_on": self.values(2, 3)} if self.one_in(2) else {}
            scoring["multiply"] = factors | {"per_reshuffle": self.number(0, 2)}
        return scoring

    def match(self) -> _Data:
        return {"limit": self.one_of(30, 100, 11, None)} | self.some(
            at_limit=("lowest_wins", "highest_wins", "others_win"),
            reset_at=(5, 10, 30),
            reset_to=(5, -5),
            next_dealer=("next", "lot"),
        )

    def for_one_count(self, largest_hand: int) -> _Data:
        changes = self.some(hand_size=(largest_hand, 2), deck=({"packs": 4},))
        if self.one_in(2):
            changes["cards"] = {self.one_of(*self.ranks[1:]): self.line(self.ranks[1:])}
        return changes
