"""Attacks: cards to draw, turns to miss, and what may be laid against them."""

from pydantic import Field

from stoodno.effects.base import Cards, Effect
from stoodno.effects.role import Aim, Role
from stoodno.text import Language


class Draw(Effect):
    """Another player draws cards. Without `skip`, they still take their turn."""

    name = "draw"
    main = "cards"

    cards: int = Field(ge=1, le=1000)
    """How many cards they draw."""
    to: Aim | None = None
    """Who is attacked, if not the next player. It aims the card's `skip` too."""

    def prepare(self, role: Role) -> None:
        role.attack(cards=self.cards, to=self.to)

    def describe(self, lang: Language) -> str:
        return lang.say("effect.draw", who=lang.say(f"who.{self.to or 'next'}"), cards=self.cards)


class Skip(Effect):
    """Another player loses the turn."""

    name = "skip"
    main = "turns"

    turns: int = Field(1, ge=1, le=100)
    """How many turns they lose."""
    to: Aim | None = None
    """Who is attacked, if not the next player. It aims the card's `draw` too."""
    adds_up: bool = False
    """Whether the lost turns of answers and sets add up, as cards to draw do."""

    def prepare(self, role: Role) -> None:
        role.attack(turns=self.turns, to=self.to, turns_add_up=self.adds_up)

    def describe(self, lang: Language) -> str:
        text = lang.say("effect.skip", who=lang.say(f"who.{self.to or 'next'}"), turns=self.turns)
        return f"{text} {lang.say('effect.skip.adds_up')}" if self.adds_up else text


class Answer(Effect):
    """The victim of this card's attack may lay one of these cards, and pass it on."""

    name = "answer"
    main = "cards"

    cards: Cards
    """The cards that answer."""
    must_fit: bool = True
    """Whether an answer must also fit the top card."""

    def prepare(self, role: Role) -> None:
        role.answer(self.cards, must_fit=self.must_fit)

    def describe(self, lang: Language) -> str:
        key = "effect.answer" if self.must_fit else "effect.answer.any"
        return lang.say(key, cards=self.cards)


class Cancel(Effect):
    """Laid as an answer, or on top of a set, this card ends the attack: nobody pays."""

    name = "cancel"

    def prepare(self, role: Role) -> None:
        role.cancel()

    def describe(self, lang: Language) -> str:
        return lang.say("effect.cancel")
