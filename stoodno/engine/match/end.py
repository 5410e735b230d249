"""The end of a round, and of the match."""

from stoodno.engine.chance import by_lot
from stoodno.engine.masks import is_single, members, size
from stoodno.engine.match.count import count_round
from stoodno.engine.state import DEALING, NOBODY, OVER, State, table_of
from stoodno.events import Eliminated, MatchEnded, RoundEnded


def places(state: State) -> list[tuple[int, ...]]:
    """Those who went out, in order; once the round is over, then the rest by fewest cards."""
    ranking: list[tuple[int, ...]] = [(seat,) for seat in state.finished]
    if state.phase >= DEALING:
        rest = members(state.playing)
        for cards in sorted({size(state.hands[seat]) for seat in rest}):
            ranking.append(tuple([seat for seat in rest if size(state.hands[seat]) == cards]))
    return ranking


def stop_play(state: State, phase: int) -> None:
    state.clear_pending()
    state.ending = ""
    state.phase = phase


def end_match(state: State, winners: list[int]) -> None:
    stop_play(state, OVER)
    state.turn = NOBODY
    state.winners = tuple(winners)
    if state.log is not None:
        state.log.add(MatchEnded, state.winners)


def show_hands(state: State, reason: str) -> None:
    stop_play(state, DEALING)
    if state.log is not None:
        hands = tuple([state.rules.cards_in(hand) for hand in state.hands])
        winner = state.finished[0] if state.finished else None
        state.log.events.append(RoundEnded(reason, winner, hands))


def end_round(state: State, reason: str) -> None:
    rules = state.rules
    winner = state.finished[0] if state.finished else NOBODY
    show_hands(state, reason)
    count_round(state, winner if winner != NOBODY and state.active >> winner & 1 else NOBODY)
    if not rules.limit:
        end_match(state, list(places(state)[0]))
        return
    _apply_limit(state)
    if state.phase != OVER:
        state.turn = _next_dealer(state, winner)


def end_on_play(state: State, reason: str) -> None:
    for frame in state.pending:
        frame.round_ends(table_of(state))
    end_round(state, reason)


def cut_short(state: State) -> None:
    """End a round that is still in play, for want of cards, at a call, or at the action limit."""
    if state.phase < DEALING:
        (end_on_play if state.ending == "called" else end_round)(state, state.ending or "endless")


def _best(state: State, seats: list[int], sign: int) -> list[int]:
    best = max([sign * state.scores[seat] for seat in seats])
    return [seat for seat in seats if sign * state.scores[seat] == best]


def _apply_limit(state: State) -> None:
    rules = state.rules
    seats = members(state.active)
    below = [seat for seat in seats if state.scores[seat] < rules.limit]
    if len(below) == len(seats):
        return
    if rules.at_limit == "highest_wins":
        end_match(state, _best(state, seats, 1))
    elif rules.at_limit == "others_win":
        end_match(state, below)
    elif rules.at_limit == "lowest_wins":
        end_match(state, _best(state, seats, -1))
    else:
        staying = below or _best(state, seats, -1)
        for seat in seats:
            if seat not in staying:
                state.active ^= 1 << seat
                if state.log is not None:
                    state.log.add(Eliminated, seat)
        if not below or is_single(state.active):
            end_match(state, staying)


def _next_dealer(state: State, winner: int) -> int:
    if state.rules.next_dealer == "lot":
        return by_lot(state, members(state.active))
    if state.rules.next_dealer == "next":
        return state.nearest(state.dealer, 1, state.active)
    dealer = state.dealer if winner == NOBODY else winner
    return dealer if state.active >> dealer & 1 else state.nearest(dealer, 1, state.active)
