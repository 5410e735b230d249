"""A bot that deals the unseen cards at random, again and again, and plays each deal out."""

from math import inf, sqrt
from time import monotonic

from stoodno.actions import Action
from stoodno.bots.appraisal import outlook, tactics_for
from stoodno.bots.simple import HeuristicBot
from stoodno.engine.playout import Dice
from stoodno.engine.secrecy import filled_in, unseen_cards
from stoodno.engine.step import apply
from stoodno.view import View

DEFAULT_ACTIONS = 36_000  # the default budget: rounds differ too much in length to count playouts
_PLAYOUT_ACTIONS = 400
_SETUP_ACTIONS = 6  # dealing and judging a playout cost about as much as this many actions
_FIRST_CUT = 16


class _Trial:
    """One action's results, as differences from the heuristic's choice on the same deals."""

    def __init__(self, code: int) -> None:
        self.code = code
        self.total = 0.0
        self.squares = 0.0

    def add(self, gain: float) -> None:
        self.total += gain
        self.squares += gain * gain

    def bound(self, deals: int, errors: float) -> float:
        mean = self.total / deals
        return mean + errors * sqrt(max(self.squares / deals - mean * mean, 0) / deals)


class SearchBot(HeuristicBot):
    """Leaves the heuristic's choice only for one that does better in the match on the same deals."""

    def __init__(self, seed: str, playouts: int | None, seconds: float | None) -> None:
        super().__init__(seed)
        self._playouts = playouts or inf
        self._seconds = seconds or inf
        self._actions = inf if playouts or seconds else DEFAULT_ACTIONS

    def choose(self, view: View) -> Action:
        deadline = monotonic() + self._seconds
        habit = super().choose(view)
        if habit.kind in ("call", "catch") and not (view.waiting and view.waiting.reason == "stop"):
            return habit
        seen, rules = view._seen, view._seen.rules
        seat, tactics, unseen = view._watcher, tactics_for(rules), unseen_cards(seen)
        rivals = [_Trial(rules.codes[a]) for a in view.legal_actions if a is not habit]
        deals = playouts = actions = 0
        while rivals and playouts < self._playouts and actions < self._actions:
            number = self._number()
            dealt = filled_in(seen, view.hand_sizes, unseen, str(number))
            results = []
            for code in (rules.codes[habit], *(trial.code for trial in rivals)):
                state = dealt.copy()
                apply(state, seat, code, False)
                tactics.play_out(state, Dice(number), _PLAYOUT_ACTIONS)
                results.append(outlook(state, seat))
                actions += state.actions - dealt.actions + _SETUP_ACTIONS
            for trial, result in zip(rivals, results[1:], strict=True):
                trial.add(result - results[0])
            deals += 1
            playouts += len(results)
            if deals % _FIRST_CUT == 0:
                # Spend no more on actions that are clearly worse than the best so far.
                lead = max(0, *(trial.bound(deals, 0) for trial in rivals))
                rivals = [trial for trial in rivals if trial.bound(deals, 2) >= lead]
            if monotonic() >= deadline:
                break
        best = max(rivals, key=lambda trial: trial.bound(deals, -0.5), default=None)
        return rules.actions[best.code] if best and best.bound(deals, -0.5) > 0 else habit
