"""A play, from the card leaving the hand to the turn passing on."""

from stoodno.engine.declaring import Naming
from stoodno.engine.frame import COMPLETE, GOING_OUT, STANDING, TAKES_EFFECT
from stoodno.engine.knowledge import see_laid
from stoodno.engine.legal import faces_open
from stoodno.engine.masks import without_card
from stoodno.engine.match.going_out import let_out
from stoodno.engine.match.lap import pass_by
from stoodno.engine.rotation import give_turn, move_on, tell_turn_ends
from stoodno.engine.state import CLOSED, LAID, NOBODY, OPEN, State, for_hand, table_of


def lay(state: State, seat: int, kind: int) -> None:
    rule, table = state.rule_to_lay(kind), table_of(state)
    faces = faces_open(state, seat) if rule.declares else 0
    put_down(state, seat, kind)
    state.phase = LAID
    state.following = NOBODY
    for frame in for_hand(state.rules.on_played, state, seat) + state.pending:
        frame.played(table)
    state.asking = None
    state.drawn = 0
    if faces and state.top is rule:
        state.put(Naming(seat, faces))
    carry_on(state)


def put_down(state: State, seat: int, kind: int) -> None:
    rules = state.rules
    rule = state.rule_to_lay(kind)
    joins = state.phase == OPEN and seat == state.laid_by
    state.earlier = (*state.earlier, state.top.kind) if joins else ()
    hand = state.hands[seat]
    state.hands[seat] = (
        without_card(hand, kind, rules.kinds) if rules.has_copies else hand ^ rule.bit
    )
    state.pile.append(kind)
    state.passed = 0
    state.under = state.top
    state.under_by = state.laid_by
    state.top = rule
    state.laid_by = seat
    if state.log is not None:
        state.log.events.append(rules.played[seat][kind])
    if state.known:
        see_laid(state, seat, kind)


def carry_on(state: State) -> None:
    """Take the play as far as it goes. Frames fall due between the core's own stages.

    The phase says which of those stages are past, so a play that has waited goes on from there.
    """
    if state.phase == LAID:
        if _waits_before(state, TAKES_EFFECT):
            return
        state.phase = OPEN
        _take_effect(state)
    if state.phase == OPEN:
        if _waits_before(state, COMPLETE):
            return
        state.phase = CLOSED
        tell_turn_ends(state, state.laid_by)
    if _waits_before(state, GOING_OUT) or let_out(state) or _waits_before(state, STANDING):
        return
    following = state.following
    if following != NOBODY and not state.plays(following):
        following = NOBODY
    if state.rules.late_finish:
        if let_out(state):
            return
        if is_unresolved(state):  # going out has added to the play
            carry_on(state)
            return
    if following == NOBODY or not state.plays(following):
        move_on(state, state.laid_by if following == NOBODY else following)
        return
    if state.unsafe and following != state.laid_by and following == state.after[state.laid_by]:
        pass_by(state, state.laid_by)
    give_turn(state, following)


def is_unresolved(state: State) -> bool:
    """Whether a frame of the play is still due."""
    return len(state.pending) > 0 and state.pending[0].stage < STANDING


def _take_effect(state: State) -> None:
    rule, table = state.top, table_of(state)
    for frame in rule.first:
        frame.begin(table)
    if state.top is not rule:  # it has become another card
        _take_effect(state)
        return
    held_back, state.held_back = state.held_back, False
    for frame in state.rules.on_laid + state.pending:
        frame.laid(table)
    for frame in rule.shapes if held_back else rule.shapes + rule.adds:
        frame.begin(table)


def take_effect_late(state: State, cards: int) -> None:
    """The last so many cards of the play, whose effects were held back, have them in order."""
    table, top, earlier, before = table_of(state), state.top, state.earlier, state.pending
    was_led = len(state.pile) == len(earlier) + 1 and not state.reshuffles
    for place in range(max(0, len(earlier) + 1 - cards), len(earlier) + 1):
        state.earlier = earlier[:place]
        lines = state.rules.leads if was_led and place == 0 else state.rules.card_rules
        state.top = rule = lines[earlier[place]] if place < len(earlier) else top
        for frame in state.pending:
            if frame not in before:  # it comes from the card before, and now meets this one
                frame.played(table)
                frame.laid(table)
        for frame in rule.adds:
            frame.begin(table)


def _waits_before(state: State, stage: int) -> bool:
    """Resolve what is due before this stage, until something has the game wait for a seat."""
    while state.asking is None:
        pending = state.pending
        if not pending or pending[0].stage >= stage:
            return False
        state.pending = pending[1:]
        pending[0].resolve(table_of(state))
    return True
