"""Effects that change who moves next."""

from pydantic import Field

from stoodno.effects.base import Effect
from stoodno.effects.role import Role
from stoodno.text import Language


class Cover(Effect):
    """The player must lay another card that fits on this one, drawing for it if need be."""

    name = "cover"
    main = "draws"

    draws: int | None = Field(None, ge=0, le=1000)
    """How many cards they draw at most before the cover lapses, if there is a limit."""

    def prepare(self, role: Role) -> None:
        role.cover(draws=self.draws)

    def describe(self, lang: Language) -> str:
        key = {None: "effect.cover", 0: "effect.cover.no_draw"}.get(self.draws)
        return lang.say(key or "effect.cover.limit", draws=self.draws)


class Again(Effect):
    """The player takes another turn; if the card attacks, once its attack has landed."""

    name = "again"

    def prepare(self, role: Role) -> None:
        role.again()

    def describe(self, lang: Language) -> str:
        return lang.say("effect.again")


class Reverse(Effect):
    """The direction of play changes."""

    name = "reverse"

    skips_with_two: bool = False
    """Whether the opponent loses the turn when only two players are in the round."""

    def prepare(self, role: Role) -> None:
        role.reverse(skips_with_two=self.skips_with_two)

    def describe(self, lang: Language) -> str:
        return lang.say("effect.reverse.skips" if self.skips_with_two else "effect.reverse")
