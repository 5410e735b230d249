"""Orders and demands: what must be laid, beyond the usual suit or rank."""

from stoodno.actions import NO_CHOICE
from stoodno.engine.ruleset import OrderRule
from stoodno.engine.state import Demand, Order, State
from stoodno.events import BottomShown, Ordered, OrderEnded


def ordered_cards(state: State, order: Order) -> int:
    return (state.rules.of_suit if order.about == "suit" else state.rules.of_rank)[order.option]


def refit(state: State) -> None:
    order = state.order
    if order is None:
        state.fits = state.top.follows
    else:
        fits = ordered_cards(state, order) | order.replaced_by | state.rules.wild_over_orders
        state.fits = fits & ~state.top.barred


def give_order(state: State, seat: int, rule: OrderRule, option: str) -> None:
    if option != NO_CHOICE:
        state.order = Order(rule.about, option, rule.replaced_by, state.playing if rule.lap else 0)
        refit(state)
    if state.log is not None:
        named = None if option == NO_CHOICE else option
        if rule.about == "suit":
            state.log.add(Ordered, seat, named, None)
        else:
            state.log.add(Ordered, seat, None, named)


def order_by_stock(state: State, rule: OrderRule) -> None:
    """The stock's bottom card makes the order."""
    if not state.stock:
        return
    card = state.rules.cards[state.stock[0]]
    state.stock_seen |= 1
    if state.log is not None:
        state.log.add(BottomShown, card)
    option = card.suit if rule.about == "suit" else card.rank
    if option is not None and option in state.rules.options_in(rule.options):
        give_order(state, state.laid_by, rule, option)


def end_order(state: State) -> None:
    state.order = None
    refit(state)
    if state.log is not None:
        state.log.add(OrderEnded)


def lay_on_order(state: State, order: Order) -> None:
    """Settle what the new top card does to the standing order."""
    if not order.seats or state.top.order is not None or order.replaced_by >> state.top.kind & 1:
        end_order(state)
        return
    if ordered_cards(state, order) >> state.top.kind & 1:
        state.order = Order(order.about, order.option, 0, order.seats)
    refit(state)


def count_turn(state: State, seat: int) -> None:
    """A turn was taken or missed, which wears down an order that goes round the table."""
    order = state.order
    if order is not None and order.seats:
        seats = order.seats & state.playing & ~(1 << seat)
        if seats:
            state.order = Order(order.about, order.option, order.replaced_by, seats)
        else:
            end_order(state)


def release(state: State, seat: int) -> None:
    state.demands = tuple([demand for demand in state.demands if demand.seat != seat])


def bind(state: State, demand: Demand) -> None:
    release(state, demand.seat)
    state.demands += (demand,)
