"""Shuffles and lots. Each derives from the seed and its own number, and from nothing else."""

from functools import partial
from hashlib import shake_256
from struct import unpack

from stoodno.engine.compiling import COMPILED
from stoodno.engine.state import State


def _stream(state: State, numbers: int) -> bytes:
    """So many little-endian numbers of 64 bits."""
    source = f"{state.seed}:{state.shuffles}".encode()
    state.shuffles += 1
    return shake_256(source).digest(8 * numbers)


def shuffled(state: State, cards: list[int]) -> list[int]:
    """Sorted by the top 30 bits of each card's number, with ties left in place."""
    halves: tuple[int, ...] = unpack("<" + "4xI" * len(cards), _stream(state, len(cards)))
    if COMPILED:  # there, adding each card's place as a fraction costs less than a key function
        keys = [float(halves[place] >> 2) + place / 1024 for place in range(len(cards))]
        keys.sort()
        return [cards[int(key * 1024) & 1023] for key in keys]
    whole_keys = iter([half >> 2 for half in halves])
    return sorted(cards, key=partial(next, whole_keys))  # it asks for each key once, in order


def by_lot(state: State, seats: list[int]) -> int:
    return seats[int.from_bytes(_stream(state, 1), "little") % len(seats)]
