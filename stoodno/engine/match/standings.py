"""Every seat of the match, best first."""

from stoodno.engine.masks import members
from stoodno.engine.match.ranking import places
from stoodno.engine.state import State

_Key = tuple[int, int, int]


def standings(state: State) -> list[tuple[int, ...]]:
    """The winners; then the rest by total or, in one round, by place; then who has left."""
    rules = state.rules
    totals = tuple([-total for total in state.scores]) if rules.highest_wins else state.scores
    keys: list[_Key] = [(3, 0, total) for total in totals]  # an old save has no `exits`
    for order, gone in enumerate(state.exits):
        for seat in members(gone):
            keys[seat] = 3, -1 - order, totals[seat]
    for seat in members(state.active):
        keys[seat] = 2, 0, 0 if rules.one_round else totals[seat]
    if rules.one_round:
        _by_place(state, keys)
    for seat in state.winners:
        keys[seat] = 0, 0, 0
    groups: dict[_Key, tuple[int, ...]] = {}
    for seat, key in enumerate(keys):
        groups[key] = (*groups.get(key, ()), seat)
    return [groups[key] for key in sorted(groups)]


def _by_place(state: State, keys: list[_Key]) -> None:
    """Partners stand together, at the place of the best of them."""
    groups = places(state)
    placed = [seat for group in groups for seat in group]
    so_far = [state.finished, tuple(members(state.playing)), *[(s,) for s in state.dropped[::-1]]]
    groups += [tuple([seat for seat in group if seat not in placed]) for group in so_far]
    for place, group in enumerate(groups):
        for seat in group:
            for partner in members(1 << seat | state.rules.sides[seat] & state.active):
                keys[partner] = min(keys[partner], (1, place, 0))
