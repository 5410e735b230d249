"""The effects that make an attack, and the one that ends it."""

from typing import Literal

from pydantic import Field

from stoodno.effects.base import Effect
from stoodno.effects.role import Role
from stoodno.engine.facts import Facts
from stoodno.text import Language

Aim = Literal["next", "previous"]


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
        return _attack(lang, self, None, self.to == "previous", False)

    def describe_in_line(self, lang: Language, line: tuple[Effect, ...], facts: Facts) -> str:
        skip = next((effect for effect in line if isinstance(effect, Skip)), None)
        return _attack(lang, self, skip, facts.backward, facts.again)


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
        return _attack(lang, None, self, self.to == "previous", False)

    def describe_in_line(self, lang: Language, line: tuple[Effect, ...], facts: Facts) -> str:
        if any(isinstance(effect, Draw) for effect in line):
            return ""
        return _attack(lang, None, self, facts.backward, facts.again)


def _attack(
    lang: Language, draw: Draw | None, skip: Skip | None, backward: bool, again: bool
) -> str:
    """A card makes one attack, so its parts share a sentence."""
    # The first lost turn is the one that would come next, which is not always the victim's.
    certain = skip.turns - (backward or again) if skip else 0
    parts = [name for name, has in (("draw", draw), ("skip", certain)) if has]
    who, cards = lang.say("who.previous" if backward else "who.next"), draw and draw.cards
    said = (
        [lang.say(f"effect.{'_'.join(parts)}", who=who, cards=cards, turns=certain)]
        if parts
        else []
    )
    if skip and backward and not again:
        said.append(lang.say("effect.skip.if_next.more" if certain else "effect.skip.if_next"))
    if skip and skip.adds_up:
        said.append(lang.say("effect.skip.adds_up"))
    return " ".join(said)


class Cancel(Effect):
    """As the last card of a play, an answer or a set, this one ends the attack: nobody pays."""

    name = "cancel"

    at_once: bool = False
    """Whether it does so as soon as it is laid, even if more cards of a set go on top."""

    def prepare(self, role: Role) -> None:
        role.cancel(at_once=self.at_once)

    def describe(self, lang: Language) -> str:
        return lang.say("effect.cancel.at_once" if self.at_once else "effect.cancel")
