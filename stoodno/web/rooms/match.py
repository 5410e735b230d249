"""A game with what a table keeps beside it, and how it is stored and taken up again.

The position is stored whole after each step, and is the truth. The opening and the steps are kept
for the log and the replay, and are given up if they no longer lead to it.
"""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Self

from stoodno import Event, Game, StoodnoError


@dataclass
class Papers:
    """A table as it is stored or, for a write, the parts that have changed.

    A new `opening` replaces all the steps, and an empty one means that there is no match.
    """

    record: str | None = None
    opening: str | None = None
    steps: list[str] = field(default_factory=list)
    position: str | None = None


class Match:
    def __init__(self, game: Game, sheet: list[list[int]]) -> None:
        self.game = game
        self.sheet = sheet  # the totals after each round
        self.marks = [len(game.events(None))]  # how many events there are after so many steps
        self.round_mark = 0  # where the events of this round begin
        self._opening: str | None = game.to_json()
        self._stored = 0

    @classmethod
    def restored(cls, papers: Papers, sheet: list[list[int]], plugins: Iterable[Any]) -> Self:
        position = Game.from_json(papers.position or "", plugins=plugins)
        with suppress(StoodnoError, ValueError, LookupError):
            match = cls(Game.from_json(papers.opening or "", plugins=plugins), [])
            for step in map(json.loads, papers.steps):
                match.take(_repeating(step))
            if match.game.to_json(history=False) == position.to_json(history=False):
                match.sheet, match._opening, match._stored = sheet, None, len(papers.steps)
                return match
        return cls(position, sheet)

    @property
    def steps(self) -> int:
        return len(self.marks) - 1

    def take(self, step: Callable[[Game], tuple[Event, ...]]) -> tuple[Event, ...]:
        happened = step(self.game)
        kinds = {event.kind for event in happened}
        if "round_started" in kinds:
            self.round_mark = self.marks[-1]
        if "round_ended" in kinds:
            self.sheet = [*self.sheet, list(self.game.scores)]
        self.marks.append(self.marks[-1] + len(happened))
        return happened

    def unstored(self) -> Papers:
        """What has not been asked for yet."""
        papers, self._opening = Papers(opening=self._opening), None
        if papers.opening or self._stored < self.steps:
            papers.steps = [json.dumps(step.to_dict()) for step in self.game.moves[self._stored :]]
            papers.position, self._stored = self.game.to_json(history=False), self.steps
        return papers


def _repeating(step: dict[str, Any]) -> Callable[[Game], tuple[Event, ...]]:
    calls: dict[str, Callable[[Game], tuple[Event, ...]]] = {
        "action": lambda game: game.apply(step["actions"][0], step["seat"]),
        "time_out": lambda game: game.time_out(),
        "resign": lambda game: game.resign(step["seat"]),
        "join": lambda game: game.join(step["name"], score=step["score"]),
    }
    return calls[step["kind"]]
