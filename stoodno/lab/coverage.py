"""Which rules a table has, and reading from a game's events when each of them fires."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from stoodno import events
from stoodno.cards import Card, summarise
from stoodno.effects.base import Effect, Plugin, defines
from stoodno.effects.role import Role
from stoodno.rules.settings import Line, Lines, Rules

Trigger = Literal["laid", "acted", "answered", "cancelled"]
_Triggers = dict[tuple[Trigger, str], list[str]]


class Rule(NamedTuple):
    """An effect on some cards, or a score rule. `section` is where a file has it."""

    label: str
    section: Literal["cards", "opening", "scoring"]
    plugin: Plugin
    cards: tuple[Card, ...] = ()


def _trigger(effect: Effect, deck: tuple[Card, ...]) -> tuple[Trigger, str]:
    # `allows` and `vetoes` only look, so they leave no event of their own.
    if any(defines(effect, hook) for hook in ("act", "chosen", "went_out")):
        return "acted", effect.name
    role = Role(deck)
    effect.prepare(role)
    if role._answers is not None:
        return "answered", ""
    return "cancelled" if role._cancels else "laid", ""


def _card_rules(
    lines: Lines, section: Literal["cards", "opening"], deck: tuple[Card, ...]
) -> Iterator[Rule]:
    groups: dict[Line, list[Card]] = {}
    for card in deck:
        if lines.get(card):
            groups.setdefault(lines[card], []).append(card)
    prefix = "opening " if section == "opening" else ""
    for line, group in groups.items():
        for selector in summarise(group, deck):
            cards = tuple(filter(selector.matches, group))
            for effect in line:
                yield Rule(f"{prefix}{selector}: {effect.name}", section, effect, cards)


class RuleIndex:
    """The rules at one size of table. `labels` adds the calls, the catch and the reset."""

    def __init__(self, rules: Rules) -> None:
        deck = tuple(rules.deck.counts)
        self.rules = [
            *_card_rules(rules.cards, "cards", deck),
            *_card_rules(rules.opening.cards, "opening", deck),
        ]
        self.laid: dict[Card, _Triggers] = {card: {} for card in deck}
        self.opened: dict[Card, _Triggers] = self.laid | {card: {} for card in rules.opening.cards}
        for rule in self.rules:
            assert isinstance(rule.plugin, Effect)
            trigger = _trigger(rule.plugin, deck)
            for card in rule.cards:
                triggers = (self.laid if rule.section == "cards" else self.opened)[card]
                triggers.setdefault(trigger, []).append(rule.label)

        score_rules = rules.scoring.rules if rules.scoring else ()
        self.rules += [Rule(f"scoring: {rule.name}", "scoring", rule) for rule in score_rules]
        self.scored = {rule.name: f"scoring: {rule.name}" for rule in score_rules}
        self.labels = [rule.label for rule in self.rules]
        calls = [call for call in (rules.calls.last_card, rules.calls.going_out) if call]
        words = [call.word for call in (*calls, rules.calls.stop) if call]
        self.labels += dict.fromkeys(f"call: {word}" for word in words)
        if any(not call.automatic for call in calls):
            self.labels.append("catch")
        if rules.match.reset_at is not None:
            self.scored["reset"] = "reset"
            self.labels.append("reset")


class Firings:
    """Counts, by label, the rules that fire in one game. Give it every event, in order."""

    def __init__(self, index: RuleIndex) -> None:
        self.counts = dict.fromkeys(index.labels, 0)
        self._index = index
        self._top: _Triggers = {}
        self._turned: Card | None = None
        self._attacked = False
        self._once: set[str] = set()

    def see(self, event: events.Event) -> None:
        if self._turned is not None and not isinstance(event, events.TurnedUp | events.Buried):
            # Of the cards turned up, only the last one opens.
            self._lay(self._index.opened[self._turned])
            self._turned = None
        match event:
            case events.Waiting():
                self._attacked = event.reason == "answer"
            case events.Played():
                if self._attacked:
                    self._fire(self._top, "answered")
                self._lay(self._index.laid[event.card])
            case events.Declared():
                self._lay(self._index.laid[event.card])
            case events.TurnedUp():
                self._turned = event.card
            case events.Cancelled():
                self._fire(self._top, "cancelled")
            case events.Acted():
                self._acted(event)
            case events.Called():
                self.counts[f"call: {event.word}"] += 1
            case events.Caught():
                self.counts["catch"] += 1
            case events.Scored() if event.rule in self._index.scored:
                self._fire_once(self._index.scored[event.rule])

    def _lay(self, triggers: _Triggers) -> None:
        self._top = triggers
        self._once.clear()
        self._fire(triggers, "laid")

    def _fire(self, triggers: _Triggers, trigger: Trigger) -> None:
        for label in triggers.get((trigger, ""), ()):
            self.counts[label] += 1

    def _acted(self, event: events.Acted) -> None:
        key: tuple[Trigger, str] = "acted", event.effect
        own = self._index.laid[event.card]
        triggers = self._top if self._top is self._index.opened[event.card] else own
        for label in triggers.get(key, ()):
            self._fire_once(label)

    def _fire_once(self, label: str) -> None:
        """An effect that asks and then acts, or a rule that scores for three seats, fires once."""
        if label not in self._once:
            self._once.add(label)
            self.counts[label] += 1
