"""The table rule behind `calls`."""

from typing import Annotated

from pydantic import Field

from stoodno.effects.base import Cards, Model, TableRule
from stoodno.effects.calls.frames import (
    Called,
    Calling,
    Counting,
    Exposed,
    Reckoning,
    Run,
    StopOffer,
)
from stoodno.effects.role import Role
from stoodno.text import Language

Word = Annotated[str, Field(min_length=1, max_length=40)]


class Call(Model):
    """A call that a player must make."""

    main = "word"

    word: Word
    """What is said."""
    draw: int = Field(default=2, ge=1, le=1000)
    """How many cards it costs to miss the call."""
    late: bool = True
    """Whether the call may still be made after the card, until somebody catches."""
    automatic: bool = False
    """Whether a missed call is punished at once, with no catch."""


class StopCall(Model):
    """A call that ends the round, so that everybody counts."""

    word: Word
    """What is said."""
    in_a_row: int = Field(default=4, ge=2, le=1000)
    """How many cards of one rank in a row allow it, the caller's being the last."""
    not_on: Cards = frozenset()
    """Cards on which it may not be made."""


class Calls(TableRule):
    """What players call out."""

    name = "calls"

    last_card: Call | None = None
    """The call for a play that leaves one card."""
    going_out: Call | None = None
    """The call for the play that leaves none."""
    stop: StopCall | None = None
    """A call that ends the round."""

    def prepare(self, role: Role) -> None:
        due = {left: call for left, call in ((1, self.last_card), (0, self.going_out)) if call}
        if due:
            terms = {left: (c.word, c.draw, c.late, c.automatic) for left, c in due.items()}
            role.always(Calling(terms), hand=2)
            role.uses(Called, Exposed, Reckoning)
        if stop := self.stop:
            role.always(Counting(stop.word, stop.in_a_row, role.moves.cards(stop.not_on)))
            role.uses(Run, StopOffer)
        role.facts.calls = tuple(call.word for call in (*due.values(), self.stop) if call)
        role.facts.catches = any(not call.automatic for call in due.values())

    def describe(self, lang: Language) -> str:
        return ""

    def describe_rules(self, lang: Language) -> dict[str, str]:
        said, say = {}, lang.say
        for topic, call in (("last_card", self.last_card), ("going_out", self.going_out)):
            if call is not None:
                parts = [
                    say(f"rule.call.{topic}", word=call.word),
                    say(f"rule.call.{'automatic' if call.automatic else 'caught'}", n=call.draw),
                ]
                if not call.automatic:
                    parts.append(say("rule.call.late" if call.late else "rule.call.not_late"))
                said[f"calls.{topic}_call"] = " ".join(parts)
        if any(call and not call.automatic for call in (self.last_card, self.going_out)):
            said["calls.catching"] = say("rule.catching")
        if stop := self.stop:
            said["calls.stop"] = say("rule.stop", word=stop.word, n=stop.in_a_row)
            if stop.not_on:
                said["calls.stop_not_on"] = say("rule.stop_not_on", cards=stop.not_on)
        return said
