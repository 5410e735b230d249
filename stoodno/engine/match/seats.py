"""A player leaves the match, at any moment."""

from stoodno.engine.chance import shuffled
from stoodno.engine.knowledge import forget_hand
from stoodno.engine.laying import (
    ask_next,
    ask_order,
    complete_play,
    leave_round,
    offer_stop,
    take_effect,
)
from stoodno.engine.masks import is_single, kinds_in, members
from stoodno.engine.match.end import end_match, end_round, show_hands
from stoodno.engine.state import (
    ANSWER,
    CATCH,
    CHOICE,
    DEALING,
    FOR_FACE,
    FOR_ORDER,
    MORE,
    STOP,
    Choice,
    State,
)
from stoodno.engine.turns import drop_attack, give_turn
from stoodno.events import Resigned


def leave(state: State, seat: int) -> None:
    cards = kinds_in(state.hands[seat], state.rules.kinds)
    state.active ^= 1 << seat
    state.hands[seat] = 0
    if cards:
        state.stock = shuffled(state, state.stock + cards)
        state.stock_seen = state.passed = 0
        forget_hand(state, seat)
    if state.log is not None:
        state.log.add(Resigned, seat, len(cards))
    leave_round(state, seat)
    if seat == state.turn:
        state.called = False

    if is_single(state.active):
        if state.phase < DEALING:
            show_hands(state, "forfeit")
        # Where one round is the game, a place that was already won stands.
        won = state.finished and not state.rules.limit
        end_match(state, [state.finished[0]] if won else members(state.active))
    elif state.phase == DEALING:
        if seat == state.turn:
            state.turn = state.nearest(seat, 1, state.active)
    elif is_single(state.playing):
        end_round(state, "out")
    else:
        _carry_on(state, seat)


def _still_open(state: State, leaver: int) -> tuple[Choice, ...]:
    """The questions that outlive a leaver, who can no longer be chosen either."""
    kept = []
    for choice in state.choices:
        options = choice.options
        if choice.about == "seat":
            options &= ~state.rules.choice_mask([leaver])
        orphaned = leaver == state.laid_by and choice.asker != FOR_ORDER
        if options and choice.seat != leaver and not orphaned:
            kept.append(choice.with_options(options))
    return tuple(kept)


def _carry_on(state: State, leaver: int) -> None:
    phase = state.phase
    owed_face = phase == CHOICE and state.choices[0].asker == FOR_FACE
    state.choices = _still_open(state, leaver)
    if phase == CATCH:
        if leaver == state.laid_by:
            offer_stop(state)
        else:
            state.turn = state.after[state.laid_by]
    elif phase == CHOICE and not owed_face:
        ask_next(state)
    elif leaver != state.turn:
        return
    elif owed_face:
        take_effect(state, state.rules.without_effects(state.top.kind))
    elif phase == MORE:
        complete_play(state)
    elif phase == STOP:
        ask_order(state)
    else:
        following = drop_attack(state, leaver) if phase == ANSWER else leaver
        give_turn(state, state.after[leaver] if following == leaver else following)
