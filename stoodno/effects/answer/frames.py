"""The victim's decision, between an attack's being aimed and its landing."""

from typing import ClassVar

from stoodno.actions import Action
from stoodno.cards import Card
from stoodno.engine.board import Board
from stoodno.engine.facts import Facts
from stoodno.engine.frame import Frame
from stoodno.engine.pieces import Piece


class AnswerTerms(Frame):
    """Any of `cards` answers, if it fits or is `loose`, and has the attack's `same`, if any."""

    pieces: ClassVar[dict[str, Piece]] = {
        "cards": Piece("cards", "all"),
        "loose": Piece("cards", "all"),
        "same": Piece(("", "suit", "rank", "colour"), "all"),
        "must": Piece("switch", "all"),
        "up_to": Piece("count", "all"),
    }

    def __init__(
        self, cards: int, loose: int, same: str = "", must: bool = False, up_to: int = 0
    ) -> None:
        self.cards = cards
        self.loose = loose
        self.same = same
        self.must = must
        self.up_to = up_to


class Answering(AnswerTerms):
    name: ClassVar[str] = "answering"
    stage: ClassVar[int] = 85
    reason: ClassVar[str] = "answer"
    lays: ClassVar[bool] = True
    only_drawn: ClassVar[bool] = True

    def tell(self, facts: Facts) -> None:
        facts.answers, facts.must_answer = self.cards, self.must

    def begin(self, table: Board) -> None:
        old = table.find(Answering)
        if old is None or old is table.asking:
            table.put(self)
        else:
            cards, loose = old.cards | self.cards, old.loose | self.loose
            terms = self.same or old.same, self.must or old.must, self.up_to or old.up_to
            table.replace(old, Answering(cards, loose, *terms))

    def played(self, table: Board) -> None:
        table.drop(self)
        if table.facts.passes_on:
            older = table.find(Answered)
            if older is not None:
                table.drop(older)
            table.put(Answered(self.cards, self.loose, self.same, self.must, self.up_to))

    def resolve(self, table: Board) -> None:
        # The victim is asked whatever they hold, so that nobody learns what that is.
        victim = table.shown.get("victim")
        if victim is not None and self.cards:
            if self.up_to:
                table.put(Ceiling(self.up_to))
            table.wait(self, victim)

    def options(self, table: Board) -> int:
        cards = self.cards if self.cards == self.loose else self.cards & table.fitting | self.loose
        if self.same:
            cards &= self._alike(table)
        if table.drawn > int(table.settings.attacks.first_card_saves):
            cards &= table.moves.cards(table.settings.attacks.drawn_saves)
        return cards | table.moves.accept

    def must_play(self, table: Board) -> bool:
        return self.must

    def why_not(self, table: Board, seat: int, action: Action) -> str:
        if action.card is None:
            return "must_answer"
        named = table.moves.card(action.card) & self.cards
        return "answer_must_fit" if named & ~self.loose & ~table.fitting else "not_an_answer"

    def take(self, table: Board, seat: int, action: Action) -> None:
        settings = table.settings.attacks
        savers = self.cards & table.moves.cards(settings.drawn_saves)
        chance = savers or (settings.first_card_saves and not table.drawn)
        if not (chance and table.drawn < table.shown["cards"] and table.draw_one("attack")):
            table.drop(self)

    def is_sound(self, table: Board) -> bool:
        return table.asking is not self or table.shown.get("victim") == table.turn

    def _alike(self, table: Board) -> int:
        """An ordered suit stands for the card's own."""
        ordered = table.moves.cards_in(table.moves.suit(table.shown.get("ordered_suit") or ""))
        model = ordered[0] if ordered and self.same != "rank" else table.top
        return 0 if model is None else table.moves.like(model, self.same)


class Answered(AnswerTerms):
    """How the attack could be answered before the top card, in case that passes it on."""

    name: ClassVar[str] = "answered"
    stage: ClassVar[int] = 19

    def played(self, table: Board) -> None:
        if not table.in_set:
            table.drop(self)

    def renewed(self) -> Answering:
        return Answering(self.cards, self.loose, self.same, self.must, self.up_to)


class Ceiling(Frame):
    """No card of the victim's play may raise the attack past this."""

    name: ClassVar[str] = "ceiling"
    pieces: ClassVar[dict[str, Piece]] = {"cards": Piece("count", "all")}
    refusal: ClassVar[str] = "attack_too_large"

    def __init__(self, cards: int) -> None:
        self.cards = cards

    def forbids(self, table: Board, seat: int, moves: int) -> int:
        signs, forbidden = table.shown, 0
        owed = signs.get("cards", 0)
        waiting = table.play[::-1] if signs.get("held_back") == "rank" else ()
        for card in table.moves.cards_in(moves & (-1 if table.set_is_open else _answers(table))):
            total = _raised(table, seat, card, owed)
            for earlier in waiting:
                if earlier.rank != card.rank:
                    break
                total = _raised(table, seat, earlier, total)
            if total > max(owed, self.cards):
                forbidden |= table.moves.card(card)
        return forbidden

    def turn_begins(self, table: Board, seat: int) -> None:
        table.drop(self)

    def turn_ends(self, table: Board, seat: int) -> None:
        table.drop(self)


def _raised(table: Board, seat: int, card: Card, total: int) -> int:
    facts, top = table.would(seat, card), table.top
    if facts.repeats and top is not None:
        facts = table.would(seat, top)
    return total * max(facts.passes_on, 1) + facts.draws


def _answers(table: Board) -> int:
    answering = table.find(Answering)
    return 0 if answering is None else answering.cards
