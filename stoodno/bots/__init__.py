"""Players. A bot sees only a view, and reads what each card does from the rules."""

from typing import Protocol

from stoodno.actions import Action
from stoodno.bots.search import SearchBot
from stoodno.bots.simple import HeuristicBot, RandomBot
from stoodno.errors import SetupError
from stoodno.game import View
from stoodno.hosting.setup import read_seed, whole_number
from stoodno.text.message import Message, suggest
from stoodno.text.spelling import literal

BOTS = ("random", "heuristic", "search")


class Bot(Protocol):
    """Anything with `choose` is a bot.

    One that acts out of turn also has `interject(view)`, which returns an action or None.
    """

    def choose(self, view: View) -> Action:
        """One of `view.legal_actions`."""


def make_bot(
    name: str,
    *,
    seed: int | str | None = None,
    playouts: int | None = None,
    seconds: float | None = None,
) -> Bot:
    """The bot `random`, `heuristic` or `search`.

    `playouts` and `seconds` limit each move of `search`. With `seconds`, its play depends on the
    machine, and no longer on the seed alone.
    """
    if name not in BOTS:
        hint = suggest(literal(name).strip("'"), BOTS) or Message(
            "there_are", names=", ".join(BOTS)
        )
        raise SetupError(Message("no_bot", name=literal(name), hint=hint))
    if playouts is not None and whole_number(playouts, "playouts") < 1:
        raise SetupError(Message("too_low", number=playouts, name="playouts", low=1))
    if seconds is not None and not (isinstance(seconds, int | float) and 0 < seconds < 1e6):
        raise SetupError(Message("seconds_argument", seconds=literal(seconds)))
    if name == "search":
        return SearchBot(read_seed(seed), playouts, seconds)
    if playouts is not None or seconds is not None:
        raise SetupError(Message("search_only", name=literal(name)))
    return (RandomBot if name == "random" else HeuristicBot)(read_seed(seed))
