"""The table rule behind `lay_together`."""

from stoodno.effects.base import Cards, TableRule
from stoodno.effects.role import Role
from stoodno.effects.sets.frames import OpenSet, SetStarter
from stoodno.text import Language


class LayTogether(TableRule):
    """Several cards of one rank may be laid in one turn."""

    name = "lay_together"
    main = "cards"

    cards: Cards
    """The cards that may."""

    def prepare(self, role: Role) -> None:
        role.always(SetStarter(role.moves.cards(self.cards)))
        role.uses(OpenSet)

    def describe(self, lang: Language) -> str:
        return ""

    def describe_rules(self, lang: Language) -> dict[str, str]:
        every = lang.cards(self.cards) == lang.say("cards.any")
        return {
            "turn.together": lang.say(
                "rule.together.any" if every else "rule.together", cards=self.cards
            ),
            "turn.sets": lang.say("rule.sets"),
        }
