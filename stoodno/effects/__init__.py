"""The plugin bases, and the built-in plugins, which use nothing more.

An idea with a folder has its parameters and words in `plugin.py`, and its behaviour in `frames.py`.
They are apart only so that the frames can be compiled, as a Pydantic model must never be.
"""

from stoodno.effects import conditions
from stoodno.effects.answer.plugin import Answer
from stoodno.effects.attack.plugin import Cancel, Draw, Skip
from stoodno.effects.base import Plugin
from stoodno.effects.cover.plugin import Cover
from stoodno.effects.fitting.plugin import Ban, Declare, LastResort, NotOn, Open, Wild
from stoodno.effects.lay_on import LayOn
from stoodno.effects.moving.plugin import Again, Reverse
from stoodno.effects.order.plugin import OrderRank, OrderSuit
from stoodno.effects.penalty import Penalty
from stoodno.effects.scoring import FinishOn, HoldingOnly, Multiply, ToWinner, WinRun
from stoodno.effects.take_back import TakeBack

# In the order in which a card's effects are listed: where it goes, then what happens.
BUILT_IN: tuple[type[Plugin], ...] = (
    *(Declare, Wild, NotOn, Ban, LastResort, Open),
    *(Reverse, TakeBack, Penalty, LayOn),
    *(OrderSuit, OrderRank),
    *(Cover, Draw, Skip, Answer, Cancel, Again),
    *(conditions.AgainstAttack, conditions.LastCard, conditions.Onto, conditions.Laid),
    *(conditions.Hand, conditions.Holding, conditions.Pending, conditions.Players),
    *(HoldingOnly, ToWinner, FinishOn, WinRun, Multiply),
)
