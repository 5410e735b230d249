"""Passing the turn on, and attacks, which decide where it goes."""

from stoodno.engine.obligations import count_turn
from stoodno.engine.state import ANSWER, LAY_OR_PASS, NOBODY, TURN, State, replaced
from stoodno.engine.stock import can_draw, draw_cards
from stoodno.events import Attacked, Benched, Cancelled, Skipped


def set_wait(state: State, seat: int, turns: int) -> None:
    waits = replaced(state.waits or (0,) * state.rules.players, seat, turns)
    state.waits = waits if any(waits) else ()


def _miss_turn(state: State, seat: int) -> None:
    if state.log is not None:
        state.log.add(Skipped, seat)
    if state.order is not None:
        count_turn(state, seat)


def _first_awake(state: State, seat: int, onward: tuple[int, ...]) -> int:
    """Pass over the seats that wait, which costs each of them one of its missed turns."""
    while state.waits and state.waits[seat]:
        set_wait(state, seat, state.waits[seat] - 1)
        _miss_turn(state, seat)
        seat = onward[seat]
    return seat


def give_turn(state: State, seat: int) -> None:
    state.turn = _first_awake(state, seat, state.after) if state.waits else seat
    state.phase = TURN
    state.drawn = 0


def aim_attack(state: State) -> int:
    """Find the victim of the pending attack, counting from whoever laid its last card."""
    backward = state.top.backward
    onward = state.before if backward else state.after
    victim = onward[state.laid_by]
    if state.waits:
        victim = _first_awake(state, victim, onward)
    state.resume_after = state.laid_by if backward else victim
    if state.log is not None:
        state.log.add(Attacked, state.laid_by, victim, state.attack_cards, state.attack_turns)
    return victim


def launch_attack(state: State) -> None:
    victim = aim_attack(state)
    state.drawn = 0
    if state.top.answers:
        state.phase = ANSWER
        state.turn = victim
    else:
        _land_attack(state, victim)


def accept_attack(state: State, victim: int) -> None:
    if state.rules.first_card_saves and state.attack_cards and not state.drawn and can_draw(state):
        state.drawn_card = draw_cards(state, victim, 1, "attack")
        state.drawn = 1
    else:
        _land_attack(state, victim)


def _land_attack(state: State, victim: int) -> None:
    turns = state.attack_turns
    if state.attack_cards:
        draw_cards(state, victim, state.attack_cards - state.drawn, "attack")
    following = drop_attack(state, victim)
    if following == victim:
        if turns:
            _miss_turn(state, victim)
            following = state.after[victim]
        elif state.rules.attack_counts_as_draw and state.demand_on(victim) is None:
            give_turn(state, victim)
            state.phase = LAY_OR_PASS
            return
    if turns > 1:
        set_wait(state, victim, turns - 1)
        if state.log is not None:
            state.log.add(Benched, victim, turns - 1)
    give_turn(state, following)


def drop_attack(state: State, victim: int) -> int:
    """Forget the attack, and return the seat that is next in line, which may be the victim."""
    if state.top.again and state.plays(state.laid_by):
        following = state.laid_by
    elif state.attack_turns and state.resume_after != victim:
        following = state.after[state.resume_after]
    else:
        following = victim
    state.attack_cards = state.attack_turns = 0
    state.resume_after = NOBODY
    return following


def cancel_attack(state: State) -> None:
    if state.attack_cards or state.attack_turns:
        state.attack_cards = state.attack_turns = 0
        if state.log is not None:
            state.log.add(Cancelled, state.laid_by)


def resume_after_cancel(state: State) -> int:
    """Who moves after a cancelled attack: as if it had been paid, for a turn was spent on it."""
    following = state.after[state.resume_after]
    state.resume_after = NOBODY
    return state.after[following] if following == state.laid_by else following
