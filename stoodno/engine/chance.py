"""Shuffles and lots. Each derives from the seed and its own number, and from nothing else."""

from hashlib import shake_256
from struct import unpack

from stoodno.engine.state import State


def _numbers(state: State, count: int) -> tuple[int, ...]:
    source = f"{state.seed}:{state.shuffles}".encode()
    state.shuffles += 1
    return unpack(f"<{count}Q", shake_256(source).digest(8 * count))


def shuffled(state: State, cards: list[int]) -> list[int]:
    keys = list(map(float, _numbers(state, len(cards))))  # floats sort faster than long integers
    return [cards[place] for place in sorted(range(len(cards)), key=keys.__getitem__)]


def by_lot(state: State, seats: list[int]) -> int:
    return seats[_numbers(state, 1)[0] % len(seats)]
