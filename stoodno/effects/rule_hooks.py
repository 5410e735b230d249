"""The frames that call a table rule's hooks: one for each, so that a rule pays only for its own."""

from collections.abc import Iterable
from typing import Any, Final

from stoodno import events
from stoodno.actions import Action
from stoodno.effects.hooks import HookTable
from stoodno.effects.table import Table
from stoodno.engine.frame import Frame
from stoodno.engine.masks import members


class RuleHook(Frame):
    rule: Any

    def _table(self, table: Table, seat: int, hook: str) -> HookTable:
        state = table._state
        return HookTable(state, seat, state.rules.no_card, self.rule, hook, self.rule.name)


class _Dealt(RuleHook):
    def dealt(self, table: Table) -> None:
        self.rule.dealt(self._table(table, table._state.dealer, "dealt"))


class _Played(RuleHook):
    def played(self, table: Table) -> None:
        self.rule.played(self._table(table, table.seat, "played"))


class _Drew(RuleHook):
    def drew(self, table: Table, seat: int, count: int) -> None:
        self.rule.drew(self._table(table, seat, "drew"), count)


class _WentOut(RuleHook):
    def went_out(self, table: Table, seat: int) -> None:
        self.rule.went_out(self._table(table, seat, "went_out"))


class _Joined(RuleHook):
    def joined(self, table: Table, seat: int) -> None:
        self.rule.joined(self._table(table, seat, "joined"))


class _Forbids(RuleHook):
    def forbids(self, table: Table, seat: int, moves: int) -> int:
        actions, forbidden = table._state.rules.actions, 0
        for code in members(moves):
            if self.why_not(table, seat, actions[code]):
                forbidden |= 1 << code
        return forbidden

    def why_not(self, table: Table, seat: int, action: Action) -> str:
        state = table._state
        if action.card is None:
            looking = self._table(table, seat, "look")
        else:
            card = state.rules.card_rules[state.rules.kind_of[action.card]]
            looking = HookTable(state, seat, card, self.rule, "judge")
        code = self.rule.forbids(looking, action)
        return "" if not code else code if isinstance(code, str) else "forbidden"


class _Offers(RuleHook):
    def offers(self, table: Table, seat: int, moves: int) -> int:
        codes, offered = table._state.rules.codes, 0
        given = self.rule.offers(self._table(table, seat, "look")) if table.plays(seat) else None
        if isinstance(given, str) or not (given is None or isinstance(given, Iterable)):
            raise TypeError(f"{self._name}.offers must return a list of actions, not {given!r}")
        for action in given or ():
            if not isinstance(action, (Action, str)) or action not in codes:
                own = ", ".join([f"`choose {word}`" for word in self.rule.words]) or "none"
                raise ValueError(
                    f"{self._name}.offers gave {action!r}, which is no action here; "
                    f"those of its `words` are: {own}"
                )
            offered |= 1 << codes[action]
        return offered

    @property
    def _name(self) -> str:
        return type(self.rule).__name__

    def take(self, table: Table, seat: int, action: Action) -> None:
        if action.option is not None:
            table.announce(events.Chose, seat, "word", action.option)
        self.rule.take(self._table(table, seat, "take"), action)

    def worth(self, table: Table, seat: int, action: Action) -> int:
        return int(self.rule.worth(self._table(table, seat, "look"), action))


BY_HOOK: Final[dict[str, Any]] = {
    "dealt": _Dealt,
    "played": _Played,
    "drew": _Drew,
    "went_out": _WentOut,
    "joined": _Joined,
    "forbids": _Forbids,
    "offers": _Offers,
}
