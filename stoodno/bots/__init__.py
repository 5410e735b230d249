"""Players. A bot sees only a view, and reads what each card does from the rules."""

from typing import Protocol

from stoodno.actions import Action
from stoodno.bots.simple import RandomBot
from stoodno.errors import SetupError
from stoodno.spelling import suggest
from stoodno.view import View

BOTS = {"random": RandomBot, "heuristic": RandomBot, "search": RandomBot}


class Bot(Protocol):
    """Anything with `choose` is a bot."""

    def choose(self, view: View) -> Action | str:
        """One of `view.legal_actions`."""


def make_bot(name: str, *, seed: int | str | None = None) -> Bot:
    return BOTS[name](seed)
