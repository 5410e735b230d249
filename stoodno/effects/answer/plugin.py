"""The effect that names an attack's answers."""

from stoodno.effects.answer.frames import Answering
from stoodno.effects.base import Cards, Effect
from stoodno.effects.role import Role
from stoodno.text import Language


class Answer(Effect):
    """The victim of this card's attack may lay one of these cards, and pass it on."""

    name = "answer"
    main = "cards"

    cards: Cards
    """The cards that answer."""
    must_fit: bool = True
    """Whether an answer must also fit the top card."""

    def prepare(self, role: Role) -> None:
        role.add(Answering(role.moves.cards(self.cards), self.must_fit))

    def describe(self, lang: Language) -> str:
        key = "effect.answer" if self.must_fit else "effect.answer.any"
        return lang.say(key, cards=self.cards)
