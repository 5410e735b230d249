"""A table that stops a trial as soon as a frame asks it anything that depends on the cards.

Every public member of `Table` does so unless it is listed here, so a new member is safe.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from stoodno.engine.state import LAID, TURN, State


class DependsOnCards(BaseException):
    """Not an `Exception`, so that no plugin catches it by mistake."""


# These read only the node or the rules, and change only the node or what a transition repeats.
_ALWAYS_CACHEABLE = """
    turn seat_count seats clockwise after plays partners unsafe unsafe_after set_is_open is_empty
    moves settings facts fits_on reason only_drawn ends_round passed_to frames asking find
    chooser add put replace drop wait announce draw bench keep_in reverse miss_turn pass_to
    attack answer cancel cover again open order mute hold_back
""".split()  # noqa: SIM905
# The top card and its player are part of the node until their play is over.
_CACHEABLE_IN_A_PLAY = """
    seat next previous others others_in_turn top card suit in_set reach draw_one
""".split()  # noqa: SIM905


def _conditions(sized_seat: int) -> dict[str, Callable[..., bool]]:
    """For the members that are cacheable at times, a test of the state and of the arguments."""
    return {
        **dict.fromkeys(_CACHEABLE_IN_A_PLAY, lambda state, *arguments: state.phase != TURN),
        # On a turn, the node says only whether any card was drawn. A card is LAID from there.
        "drawn": lambda state: state.phase not in (TURN, LAID) or not state.drawn,
        "fitting": lambda state: state.phase != TURN and not state.rules.allowing,
        "top_as_laid": lambda state: state.phase != TURN and not state.rules.moves.declared,
        "hand_size": lambda state, *seat: seat == (sized_seat,),
    }


@cache
def watched(table_class: type, sized_seat: int) -> type:
    """A subclass of the table. The size of `sized_seat`'s hand is part of the cache's key."""
    conditions, members = _conditions(sized_seat), {}
    for name in dir(table_class):
        if not name.startswith("_") and name not in _ALWAYS_CACHEABLE:
            is_cacheable = conditions.get(name, lambda state, *arguments: False)
            members[name] = _watching(getattr(table_class, name), is_cacheable)
    return type("WatchedTable", (table_class,), members)


def _watching(member: Any, is_cacheable: Callable[..., bool]) -> Any:
    def watch(table: Any, *arguments: Any, **options: Any) -> Any:
        state: State = table._state
        if not is_cacheable(state, *arguments):
            raise DependsOnCards
        return member(table, *arguments, **options) if callable(member) else member.__get__(table)

    return watch if callable(member) else property(watch)
