"""An effect with an `if` or an `unless`."""

from typing import Any

from stoodno.effects.base import Condition, Effect, Model, Plugin
from stoodno.text import Language


class Conditional(Model):
    effect: Effect
    when: tuple[Condition, ...] = ()
    unless: tuple[Condition, ...] = ()

    @property
    def name(self) -> str:
        return self.effect.name

    def holds(self, table_for: Any) -> bool:
        """`table_for` gives each test a table of its own."""
        if not all(test.holds(table_for(test)) for test in self.when):
            return False
        return not (self.unless and all(test.holds(table_for(test)) for test in self.unless))

    def in_words(self, lang: Language, text: str) -> str:
        """The effect's text, under its conditions."""
        when, unless = (
            lang.say("if.and").join(test.describe(lang).strip() for test in tests)
            for tests in (self.when, self.unless)
        )
        key = "if.both" if self.when and self.unless else "if" if self.when else "if.unless"
        return lang.say(key, when=when, unless=unless, text=text)


def bare(item: Effect | Conditional) -> Effect:
    return item.effect if isinstance(item, Conditional) else item


def terms_of(item: Effect | Conditional) -> tuple[tuple[Condition, ...], ...]:
    """Equal for the effects that hold together; empty for those that always do."""
    return (item.when, item.unless) if isinstance(item, Conditional) else ()


def plugins_in(item: Effect | Conditional) -> tuple[Plugin, ...]:
    return (bare(item), *(test for tests in terms_of(item) for test in tests))
