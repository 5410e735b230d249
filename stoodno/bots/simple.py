"""The bots that do not look ahead."""

import random

from stoodno.actions import Action
from stoodno.bots.appraisal import tactics_for
from stoodno.engine.masks import members
from stoodno.engine.playout import Dice
from stoodno.errors import SetupError
from stoodno.view import View


def options_of(view: View) -> tuple[Action, ...]:
    if not (legal := view.legal_actions):
        raise SetupError("a bot was asked to choose for a seat that has no legal action")
    return legal


class RandomBot:
    """Calls, catches and lays a random card when it can; uniform play hardly ever ends a round."""

    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed)

    def choose(self, view: View) -> Action:
        legal = options_of(view)
        urgent = [action for action in legal if action.kind in ("call", "catch")]
        eager = urgent or [action for action in legal if action.kind == "play"] or legal
        # Only `random()` is promised to give the same numbers on every Python.
        return eager[int(self._random.random() * len(eager))]


class HeuristicBot:
    """Keeps wild and finishing cards for last, chains extra moves, and sheds points when losing."""

    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed)

    def _number(self) -> int:
        return int(self._random.random() * 2**32)

    def choose(self, view: View) -> Action:
        legal = options_of(view)
        if len(legal) == 1:
            return legal[0]
        seen = view._seen
        threat = min(view.hand_sizes[seat] for seat in members(seen.playing) if seat != view.seat)
        code = tactics_for(seen.rules).choose(
            seen, view._watcher, seen.allowed, threat, Dice(self._number())
        )
        return seen.rules.actions[code]
