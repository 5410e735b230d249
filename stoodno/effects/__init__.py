"""The plugin bases, and the built-in effects and score rules, which use nothing more."""

from stoodno.effects.attack import Answer, Cancel, Draw, Skip
from stoodno.effects.base import Plugin
from stoodno.effects.fitting import Declare, LastResort, NotOn, Open, Wild
from stoodno.effects.moving import Again, Cover, Reverse
from stoodno.effects.ordering import OrderRank, OrderSuit
from stoodno.effects.penalty import Penalty
from stoodno.effects.scoring import FinishOn, HoldingOnly, Multiply, ToWinner, WinRun
from stoodno.effects.take_back import TakeBack

# In the order in which a card's effects are listed: where it goes, then what happens.
BUILT_IN: tuple[type[Plugin], ...] = (
    *(Declare, Wild, NotOn, LastResort, Open),
    *(Reverse, TakeBack, Penalty),
    *(OrderSuit, OrderRank),
    *(Cover, Draw, Skip, Answer, Cancel, Again),
    *(HoldingOnly, ToWinner, FinishOn, WinRun, Multiply),
)
