"""Bit masks as sets, and as hands.

A hand may hold copies. With `kinds` different cards in the deck, the first copy of a card is bit
`kind`, the second is bit `kind + kinds`, and so on. The low bits so say which cards are held.
"""

from collections.abc import Iterable

from stoodno.engine.compiling import COMPILED


def mask_of(positions: Iterable[int]) -> int:
    mask = 0
    for position in positions:
        mask |= 1 << position
    return mask


def members(mask: int) -> list[int]:
    found = []
    while mask:
        rest = mask & (mask - 1)
        found.append((mask ^ rest).bit_length() - 1)
        mask = rest
    return found


def size(mask: int) -> int:
    return mask.bit_count()


def exceeds(mask: int, count: int) -> bool:
    """Whether it has more members than that."""
    if not COMPILED:
        return mask.bit_count() > count
    for _ in range(count):  # compiled code would have to box the mask to count its bits
        if not mask:
            break
        mask &= mask - 1
    return mask != 0


def is_single(mask: int) -> bool:
    return mask != 0 and mask & (mask - 1) == 0


def with_card(hand: int, kind: int, kinds: int) -> int:
    bit = 1 << kind
    while hand & bit:
        bit <<= kinds
    return hand | bit


def without_card(hand: int, kind: int, kinds: int) -> int:
    """Remove one copy, if there is one."""
    while (hand >> kinds) >> kind & 1:
        kind += kinds
    return hand & ~(1 << kind)


def hand_of(cards: list[int], kinds: int) -> int:
    hand = 0
    for kind in cards:
        hand = with_card(hand, kind, kinds)
    return hand


def kinds_in(hand: int, kinds: int) -> list[int]:
    """The cards of a hand in the deck's order, copies repeated."""
    if hand >> kinds:
        return sorted([position % kinds for position in members(hand)])
    return members(hand)
