"""Which cards each seat has seen go into which hand.

`state.known` holds one mask for every watcher and hand, a spectator being the last watcher. It is
empty until anything is known, which in most rounds is never.
"""

from stoodno.engine.masks import hand_of, kinds_in, with_card, without_card
from stoodno.engine.state import State


def _grid(state: State) -> list[int]:
    players = state.rules.players
    return list(state.known) if state.known else [0] * (players * (players + 1))


def _keep(state: State, grid: list[int]) -> None:
    players = state.rules.players
    for seat in range(players):
        grid[seat * players + seat] = 0
    state.known = tuple(grid) if any(grid) else ()


def known_to(state: State, watcher: int) -> list[int]:
    players = state.rules.players
    return _grid(state)[watcher * players : (watcher + 1) * players]


def know_only(state: State, watcher: int, hands: list[int]) -> None:
    players = state.rules.players
    grid = [0] * (players * (players + 1))
    grid[watcher * players : (watcher + 1) * players] = hands
    _keep(state, grid)


def see_taken(state: State, seat: int, kind: int) -> None:
    grid = _grid(state)
    for place in range(seat, len(grid), state.rules.players):
        grid[place] = with_card(grid[place], kind, state.rules.kinds)
    _keep(state, grid)


def see_laid(state: State, seat: int, kind: int) -> None:
    grid = _grid(state)
    for place in range(seat, len(grid), state.rules.players):
        grid[place] = without_card(grid[place], kind, state.rules.kinds)
    _keep(state, grid)


def forget_hand(state: State, seat: int) -> None:
    grid = _grid(state)
    for place in range(seat, len(grid), state.rules.players):
        grid[place] = 0
    _keep(state, grid)


def see_given(state: State, giver: int, taker: int, cards: list[int]) -> None:
    """The two seats see the cards; the others no longer know what the giver holds."""
    players, kinds = state.rules.players, state.rules.kinds
    grid = _grid(state)
    seen, kept = grid[giver * players + taker], grid[taker * players + giver]
    for kind in cards:
        kept = without_card(kept, kind, kinds)
    for place in range(giver, len(grid), players):
        grid[place] = 0
    grid[giver * players + taker] = hand_of(kinds_in(seen, kinds) + cards, kinds)
    grid[taker * players + giver] = kept
    _keep(state, grid)


def see_passed(state: State, takers: dict[int, int]) -> None:
    """Whole hands have gone from each seat to its taker, and what was known of them with them."""
    players = state.rules.players
    old = _grid(state)
    grid = old.copy()
    for giver, taker in takers.items():
        for row in range(0, len(grid), players):
            grid[row + taker] = old[row + giver]
        grid[giver * players + taker] = state.hands[taker]
    _keep(state, grid)


def see_hand(state: State, seat: int, watchers: list[int]) -> None:
    grid = _grid(state)
    for watcher in watchers:
        grid[watcher * state.rules.players + seat] = state.hands[seat]
    _keep(state, grid)


def with_newcomer(state: State) -> tuple[int, ...]:
    """The masks for a table with one more seat, which knows what a spectator does."""
    if not state.known:
        return ()
    players = state.rules.players
    rows = [known_to(state, watcher) for watcher in [*range(players + 1), players]]
    return tuple([mask for row in rows for mask in [*row, 0]])
