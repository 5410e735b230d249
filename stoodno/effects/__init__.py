"""The plugin bases, and the built-in plugins, which use nothing more.

An idea with a folder has its parameters and words in `plugin.py`, and its behaviour in `frames.py`.
They are apart only so that the frames can be compiled, as a Pydantic model must never be.
"""

from stoodno.effects import conditions
from stoodno.effects.answer.plugin import Answer, PassOn
from stoodno.effects.attack.plugin import Cancel, Draw, Skip
from stoodno.effects.base import Plugin
from stoodno.effects.bring_back import BringBack
from stoodno.effects.challenge import Challenge
from stoodno.effects.cover.plugin import Cover
from stoodno.effects.demand import MakeDemand
from stoodno.effects.fitting.plugin import Ban, Declare, LastResort, NotOn, Open, Wild
from stoodno.effects.follow.plugin import Follow, Repeat
from stoodno.effects.hands.plugin import Give, Rotate, Show, Swap
from stoodno.effects.lay_on import EndPlay, LayOn
from stoodno.effects.moving.plugin import Again, Reverse
from stoodno.effects.order.plugin import OrderCard, OrderRank, OrderSuit
from stoodno.effects.penalty import Penalty
from stoodno.effects.scoring import (
    ByPlace,
    DroppedOut,
    FinishOn,
    HoldingOnly,
    Multiply,
    ToWinner,
    WinRun,
)
from stoodno.effects.take_back import TakeBack

# In the order in which a card's effects are listed: where it goes, then what happens.
BUILT_IN: tuple[type[Plugin], ...] = (
    *(Declare, Wild, NotOn, Ban, LastResort, Repeat, Open, Follow),
    *(Reverse, TakeBack, Penalty, LayOn, EndPlay),
    *(Show, MakeDemand, Swap, Rotate, Give),
    *(OrderSuit, OrderRank, OrderCard),
    *(Cover, Draw, Skip, PassOn, Answer, Challenge, Cancel, BringBack, Again),
    *(conditions.AgainstAttack, conditions.LastCard, conditions.UnderOrder),
    *(conditions.Onto, conditions.Matching, conditions.Laid, conditions.OfRank),
    *(conditions.Hand, conditions.Holding, conditions.NextHand),
    *(conditions.Pending, conditions.Players, conditions.Stock, conditions.Round),
    *(HoldingOnly, DroppedOut, ToWinner, FinishOn, ByPlace, WinRun, Multiply),
)
