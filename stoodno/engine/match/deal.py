"""The start of a round: from a shuffle, or from a given position."""

from stoodno.engine.chance import shuffled
from stoodno.engine.laying import ask_face, take_effect
from stoodno.engine.masks import hand_of, members, size
from stoodno.engine.notes import forget_round_notes
from stoodno.engine.state import State
from stoodno.engine.stock import draw_cards
from stoodno.events import Buried, Drew, RoundStarted, TurnedUp


def _announce(state: State, stock_size: int) -> None:
    if state.log is not None:
        active, pile = tuple(members(state.active)), state.rules.cards_of(state.pile)
        started = RoundStarted(state.round, state.dealer, active, state.scores, stock_size, pile)
        state.log.events.append(started)


def deal(state: State, dealer: int) -> None:
    rules = state.rules
    state.earlier_steps += state.actions
    state.round += 1
    state.dealer = dealer
    state.clear_table()
    state.stock = shuffled(state, rules.deck)
    _announce(state, len(state.stock))
    if state.notes:
        forget_round_notes(state)
    seat = dealer
    for _ in range(size(state.active)):
        seat = state.after[seat]
        turned_up = 1 if seat == dealer and rules.opening == "dealer" else 0
        draw_cards(state, seat, rules.hand_size - turned_up, "deal")
    if rules.opening != "lead":
        _open(state)


def _turn_up(state: State) -> int:
    kind = state.stock.pop()
    state.stock_seen &= (1 << len(state.stock)) - 1
    state.pile.append(kind)
    if state.log is not None:
        state.log.add(TurnedUp, state.rules.cards[kind])
    return kind


def _bury(state: State, where: str) -> None:
    kind = state.pile.pop()
    if where == "shuffled":
        state.stock = shuffled(state, [*state.stock, kind])
        state.stock_seen = 0
    else:
        place = len(state.stock) // 2 if where == "middle" else 0
        state.stock.insert(place, kind)
        below = state.stock_seen & ((1 << place) - 1)
        state.stock_seen = (state.stock_seen ^ below) << 1 | 1 << place | below
    if state.log is not None:
        state.log.add(Buried, state.rules.cards[kind])


def _open(state: State) -> None:
    rules = state.rules
    state.laid_by = state.dealer
    tries = len(state.stock)
    kind = _turn_up(state)
    while rules.rejected >> kind & 1:
        if all(rules.rejected >> other & 1 for other in state.stock):
            # Every card that could open is in a hand, so this one has to do.
            take_effect(state, rules.without_effects(kind))
            return
        if rules.rejects_go != "pile":
            # Burying in the middle could turn the same few cards for ever.
            _bury(state, rules.rejects_go if tries > 0 else "bottom")
        tries -= 1
        kind = _turn_up(state)
    rule = rules.as_opener(kind)
    if rule.declares:
        ask_face(state, rule, rules.faces & ~rules.rejected or rules.faces)
    else:
        take_effect(state, rule)


def set_position(
    state: State, hands: list[list[int]], pile: list[int], stock: list[int], turn: int
) -> None:
    """Start round 1 with the cards where they are given; both lists have their top last."""
    rules = state.rules
    state.round = 1
    state.turn = turn
    state.dealer = state.before[turn]
    state.hands = [hand_of(cards, rules.kinds) for cards in hands]
    state.pile = pile
    state.stock = stock
    if pile:
        state.top = rules.card_rules[pile[-1]]
        state.fits = state.top.follows
        state.laid_by = state.dealer
        rank = rules.of_rank[rules.cards[pile[-1]].rank]
        while rules.stop_run and state.run < len(pile) and rank >> pile[-1 - state.run] & 1:
            state.run += 1
    _announce(state, len(stock) + sum([len(cards) for cards in hands]))
    if state.log is not None:
        for seat, cards in enumerate(hands):
            full = Drew(seat, len(cards), "deal", rules.cards_of(cards))
            state.log.add_secret(Drew(seat, len(cards), "deal", None), full)
