"""The effect of a card that needs covering."""

from pydantic import Field

from stoodno.effects.base import Effect
from stoodno.effects.cover.frames import NO_LIMIT, OwedCover, StayingToCover, Uncovered
from stoodno.effects.role import Role
from stoodno.text import Language


class Cover(Effect):
    """The player must lay another card that fits on this one, drawing for it if need be."""

    name = "cover"
    main = "draws"

    draws: int | None = Field(None, ge=0, le=1000)
    """How many cards they draw at most before the cover lapses, if there is a limit."""

    def prepare(self, role: Role) -> None:
        role.add(Uncovered(NO_LIMIT if self.draws is None else self.draws))
        role.uses(OwedCover, StayingToCover)

    def describe(self, lang: Language) -> str:
        key = {None: "effect.cover", 0: "effect.cover.no_draw"}.get(self.draws)
        return lang.say(key or "effect.cover.limit", draws=self.draws)
