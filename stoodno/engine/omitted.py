"""The default of a `player` argument. This module is never compiled."""

from enum import Enum
from typing import TYPE_CHECKING, Final

from stoodno.engine.compiling import COMPILED


class Omitted(Enum):
    CURRENT_PLAYER = "the current player"


if TYPE_CHECKING or COMPILED:  # a compiled method has a signature only if its defaults are literals
    CURRENT: Final = "CURRENT_PLAYER"
else:
    CURRENT = Omitted.CURRENT_PLAYER
