"""Playing a round out inside the engine, for search and for benchmarks."""

from typing import Final

from stoodno.engine.state import DEALING, State
from stoodno.engine.step import perform

_MODULUS: Final = (1 << 31) - 1


class Dice:
    """A small generator (Park and Miller's) whose products stay within mypyc's fast integers."""

    def __init__(self, seed: int) -> None:
        self._value = seed % (_MODULUS - 1) + 1

    def below(self, limit: int) -> int:
        self._value = self._value * 48271 % _MODULUS
        return self._value * limit >> 31

    def pick(self, mask: int) -> int:
        """One of the mask's members, each as likely as any other."""
        count = 0
        rest = mask
        while rest:
            rest &= rest - 1
            count += 1
        for _ in range(self.below(count)):
            mask &= mask - 1
        return (mask & -mask).bit_length() - 1


def random_playout(state: State, dice: Dice, max_actions: int) -> int:
    """Take uniformly random actions until the round ends. Returns how many were taken."""
    taken = 0
    while state.phase < DEALING and taken < max_actions:
        perform(state, state.turn, dice.pick(state.allowed))
        taken += 1
    return taken
