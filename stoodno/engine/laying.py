"""A play, from the card leaving the hand to the turn passing on.

The stages run in the order in which they stand here. A stage that needs a decision sets the phase
and returns; that decision then calls the next stage.
"""

from stoodno.engine.calls import check_call, missed_call, punish
from stoodno.engine.knowledge import see_laid
from stoodno.engine.legal import held_to_drawn_card, layable
from stoodno.engine.masks import is_single, members, size, without_card
from stoodno.engine.match.end import end_round
from stoodno.engine.obligations import (
    bind,
    count_turn,
    give_order,
    lay_on_order,
    order_by_stock,
    release,
)
from stoodno.engine.ruleset import CardRule
from stoodno.engine.state import (
    ANSWER,
    CATCH,
    CHOICE,
    FOR_FACE,
    FOR_ORDER,
    MORE,
    NOBODY,
    STOP,
    Choice,
    Demand,
    State,
)
from stoodno.engine.stock import draw_cards, end_exposure
from stoodno.engine.table import Table, reverse_play
from stoodno.engine.turns import (
    aim_attack,
    cancel_attack,
    give_turn,
    launch_attack,
    resume_after_cancel,
    set_wait,
)
from stoodno.events import Called, Chose, Declared, WentOut


def lay(state: State, seat: int, kind: int) -> None:
    rules = state.rules
    rule = rules.card_rules[kind]
    faces = layable(state) & rules.faces if rule.declares else 0
    if rules.together:
        _join_set(state)
    hand = state.hands[seat]
    state.hands[seat] = (
        without_card(hand, kind, rules.kinds) if rules.has_copies else hand ^ rule.bit
    )
    state.pile.append(kind)
    state.passed = 0
    if state.log is not None:
        state.log.events.append(rules.played[seat][kind])
    if state.known:
        see_laid(state, seat, kind)
    if state.demands and state.phase != ANSWER:
        release(state, seat)
    if rules.has_calls:
        check_call(state, seat, state.phase == MORE)
    state.under = state.top
    state.under_by = state.laid_by
    state.laid_by = seat
    if faces:
        ask_face(state, rule, faces)
    else:
        take_effect(state, rule)


def _join_set(state: State) -> None:
    if state.phase == MORE:
        state.earlier += (state.top.kind,)
        return
    state.earlier = ()
    state.may_add = not held_to_drawn_card(state)


def ask_face(state: State, rule: CardRule, faces: int) -> None:
    options = state.rules.choice_mask(state.rules.cards_in(faces))
    state.top = rule
    state.choices = (Choice(state.laid_by, "card", options, rule, FOR_FACE), *state.choices)
    state.phase = CHOICE
    state.turn = state.laid_by


def take_effect(state: State, rule: CardRule) -> None:
    """What the top card does at once."""
    rules = state.rules
    seat = state.laid_by
    hand = state.hands[seat]
    if not hand and not rules.last_card_acts and not rules.no_finish & rule.bit:
        rule = rules.without_effects(rule.kind)
    state.top = rule
    if state.order is None:
        state.fits = rule.follows
    else:
        lay_on_order(state, state.order)
    if rules.stop_run:
        same_rank = rules.of_rank[rules.cards[rule.kind].rank]
        state.run = state.run + 1 if same_rank & state.under.bit else 1
    if rule.immediate:
        _act_at_once(state, rule)
    if rule.brief and hand and state.order is None and state.exposed == NOBODY:
        # None of the stages below has anything to do, as on most plays.
        if state.attack_cards or state.attack_turns:
            launch_attack(state)
        else:
            give_turn(state, state.after[seat])
    elif state.may_add and rules.together & rule.bit and state.hands[seat]:
        # The player is asked whatever they hold, so that nobody learns what that is.
        state.phase = MORE
        state.drawn = 0
    else:
        complete_play(state)


def _act_at_once(state: State, rule: CardRule) -> None:
    skip = rule.skip
    if rule.reverses:
        reverse_play(state)
        if rule.skips_with_two and size(state.playing) == 2:
            skip = max(skip, 1)
    state.attack_cards += rule.draw
    if rule.skips_add_up:
        state.attack_turns += skip
    elif skip > state.attack_turns:
        state.attack_turns = skip
    for effect in rule.acting:
        effect.act(Table(state, state.laid_by, rule, effect, "act"))


def complete_play(state: State) -> None:
    """No more cards come, so the top one decides; a last card may not let its player out."""
    rules, seat = state.rules, state.laid_by
    if state.order is not None:
        count_turn(state, seat)
    if state.top.cancels:
        cancel_attack(state)
    if not state.hands[seat] and state.plays(seat):
        if rules.no_finish >> state.top.kind & 1 or rules.no_finish >> state.pile[-1] & 1:
            draw_cards(state, seat, rules.no_finish_penalty, "finish")
        if state.exposed == seat and state.top.cover_draws >= 0:
            end_exposure(state)
    if state.exposed == seat:
        missed = missed_call(state)
        if missed is not None and missed.automatic:
            punish(state, NOBODY)
        elif not state.hands[seat]:
            state.phase = CATCH
            state.turn = state.after[seat]
            return
    offer_stop(state)


def offer_stop(state: State) -> None:
    rules = state.rules
    if (
        rules.stop_run
        and state.run == rules.stop_run
        and rules.stop_cards >> state.top.kind & 1
        and state.hands[state.laid_by]
    ):
        state.phase = STOP
        state.turn = state.laid_by
    else:
        ask_order(state)


def stop_round(state: State) -> None:
    if state.log is not None:
        state.log.add(Called, state.laid_by, state.rules.stop_word)
    _end_on_play(state, "called")


def ask_order(state: State) -> None:
    rule, seat = state.top.order, state.laid_by
    if rule is not None and state.plays(seat) and not _ends_round(state):
        if rule.by == "stock":
            order_by_stock(state, rule)
        else:
            chooser = seat if rule.by == "self" else state.after[seat]
            state.choices += (Choice(chooser, rule.about, rule.options, state.top, FOR_ORDER),)
    ask_next(state)


def ask_next(state: State) -> None:
    if state.choices and not _ends_round(state):
        state.phase = CHOICE
        state.turn = state.choices[0].seat
        state.drawn = 0
    else:
        _hand_over(state)


def choose(state: State, seat: int, option: str) -> None:
    rules, choice = state.rules, state.choices[0]
    state.choices = state.choices[1:]
    if choice.asker == FOR_FACE:
        face = rules.codes[f"play {option}"]
        if state.log is not None:
            state.log.add(Declared, seat, rules.cards[face])
        take_effect(state, rules.card_rules[face])
        return
    if choice.asker == FOR_ORDER:
        assert choice.rule.order is not None
        give_order(state, seat, choice.rule.order, option)
    else:
        _tell_effect(state, choice, option)
    ask_next(state)


def _tell_effect(state: State, choice: Choice, option: str) -> None:
    answer: object = option
    if choice.about == "seat":
        answer = int(option)
    elif choice.about == "card":
        answer = state.rules.cards[state.rules.codes[f"play {option}"]]
    if state.log is not None:
        state.log.add(Chose, choice.seat, choice.about, None if choice.about == "card" else option)
    effect = choice.rule.acting[choice.asker]
    table = Table(state, state.laid_by, choice.rule, effect, "chosen")
    table._chooser = choice.seat
    effect.chosen(table, answer)


def _emptied(state: State) -> int:
    """The seats that hold no cards and owe no cover. An effect can empty any hand."""
    seats = 0
    for seat in range(state.rules.players):
        if not state.hands[seat]:
            seats |= 1 << seat
    if state.top.cover_draws >= 0:
        seats &= ~(1 << state.laid_by)
    for demand in state.demands:
        if demand.is_cover:
            seats &= ~(1 << demand.seat)
    return seats & state.playing


def _ends_round(state: State) -> bool:
    if state.hands[state.laid_by] and not state.rules.has_hooks:
        return False
    emptied = _emptied(state)
    return emptied != 0 and (not state.rules.play_on or size(state.playing & ~emptied) < 2)


def _hand_over(state: State) -> None:
    top, seat = state.top, state.laid_by
    if top.cover_draws >= 0 and state.plays(seat):
        bind(state, Demand(seat, state.rules.all_cards, top.cover_draws, True))
    if (not state.hands[seat] or state.rules.has_hooks) and _let_out(state):
        return
    if state.attack_cards or state.attack_turns:
        launch_attack(state)
        return
    following = state.after[seat] if state.resume_after == NOBODY else resume_after_cancel(state)
    moves_again = (top.again or top.cover_draws >= 0) and state.plays(seat)
    give_turn(state, seat if moves_again else following)


def _let_out(state: State) -> bool:
    """Let everybody with an empty hand go out, and say whether that ended the round."""
    while True:
        emptied = _emptied(state)
        if not emptied:
            return False
        mover_is_out = emptied >> state.laid_by & 1
        if go_out(state, state.laid_by if mover_is_out else members(emptied)[0]):
            return True


def go_out(state: State, seat: int) -> bool:
    """Returns whether the round is now over."""
    rules = state.rules
    last_play = (*state.earlier, state.top.kind) if seat == state.laid_by else ()
    if not state.finished:
        state.finish = last_play
    state.finished += (seat,)
    leave_round(state, seat)
    if state.log is not None:
        state.log.add(WentOut, seat, len(state.finished))
    for kind in last_play if rules.last_card_acts else ():
        rule = rules.card_rules[kind]
        for effect in rule.finishing:
            effect.went_out(Table(state, seat, rule, effect, "went_out"))
    if rules.play_on and not is_single(state.playing):
        return False
    _end_on_play(state, "out")
    return True


def leave_round(state: State, seat: int) -> None:
    state.playing &= ~(1 << seat)
    state.reseat()
    release(state, seat)
    count_turn(state, seat)
    if state.waits:
        set_wait(state, seat, 0)
    if state.exposed == seat:
        end_exposure(state)


def _end_on_play(state: State, reason: str) -> None:
    """The last card's attack still lands, and cannot be answered."""
    if state.attack_cards:
        draw_cards(state, aim_attack(state), state.attack_cards, "attack")
    end_round(state, reason)
