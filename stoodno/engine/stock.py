"""Drawing from the stock, and rebuilding it."""

from stoodno.engine.chance import shuffled
from stoodno.engine.knowledge import see_taken
from stoodno.engine.log import shared
from stoodno.engine.masks import with_card
from stoodno.engine.state import NOBODY, State
from stoodno.events import Drew, ExposureEnded, Reshuffled


def can_draw(state: State) -> bool:
    return len(state.stock) > 0 or (state.rules.refills and len(state.pile) > 1)


def end_exposure(state: State) -> None:
    if state.log is not None:
        state.log.add(ExposureEnded, state.exposed)
    state.exposed = NOBODY


def rebuild_stock(state: State) -> None:
    cards = state.pile[:-1]
    state.pile = state.pile[-1:]
    if state.rules.shuffles_pile:
        state.stock = shuffled(state, cards)
    else:
        state.stock = cards[::-1]
        state.stock_seen = (1 << len(cards)) - 1
    state.under = state.rules.no_card
    state.under_by = NOBODY
    state.reshuffles += 1
    if state.log is not None:
        state.log.add(Reshuffled, len(cards), state.rules.shuffles_pile)


def take_card(state: State, seat: int) -> int:
    """Move the stock's top card to a hand. There must be something to draw."""
    if not state.stock:
        rebuild_stock(state)
    kind = state.stock.pop()
    hand, bit = state.hands[seat], 1 << kind
    state.hands[seat] = with_card(hand, kind, state.rules.kinds) if hand & bit else hand | bit
    state.passed = 0
    if state.stock_seen and state.stock_seen >> len(state.stock):
        state.stock_seen ^= 1 << len(state.stock)
        see_taken(state, seat, kind)
    if state.exposed == seat:
        end_exposure(state)
    return kind


def draw_cards(state: State, seat: int, count: int, reason: str) -> int:
    """Draw `count` cards, or what there is. Returns the last one, or -1."""
    last = -1
    while count > 0 and can_draw(state):
        if not state.stock:
            rebuild_stock(state)
        taken = []
        while count > 0 and state.stock:
            last = take_card(state, seat)
            taken.append(last)
            count -= 1
        if state.log is not None:
            state.log.add_secret(
                shared(Drew, (seat, len(taken), reason, None)),
                shared(Drew, (seat, len(taken), reason, state.rules.cards_of(taken))),
            )
    if count > 0 and state.rules.shortage_ends_round:
        state.short = True
    return last
