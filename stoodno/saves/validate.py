"""What holds in every state that play can reach. A save that breaks any of it is not opened."""

import json
from collections import Counter
from collections.abc import Iterator

from stoodno.engine.masks import kinds_in, members, size
from stoodno.engine.state import (
    ANSWER,
    CATCH,
    CHOICE,
    DEALING,
    FOR_FACE,
    FOR_ORDER,
    LAY_OR_PASS,
    MORE,
    NOBODY,
    OVER,
    STOP,
    TURN,
    Choice,
    State,
)

_MOST_TURNS = 10**7


def contradiction(state: State) -> str | None:
    """The first thing that cannot be, if any. Each check may rely on those before it."""
    for checks in (_seats, _cards, _pending):
        for holds, otherwise in checks(state):
            if not holds:
                return otherwise
    return None


def _seats(state: State) -> Iterator[tuple[bool, str]]:
    players, limit = state.rules.players, state.rules.limit
    seats = [state.dealer, state.turn, state.laid_by, state.under_by, state.resume_after]
    seats += [state.exposed, *state.winners, *state.finished]
    seats += [pending.seat for pending in state.demands] + [c.seat for c in state.choices]
    seats += members(state.active | state.passed | (state.order.seats if state.order else 0))
    yield max(seats) < players and state.dealer != NOBODY, "it names a seat that does not exist"
    yield (
        len(state.scores) == len(state.penalties) == players
        and len(state.waits) in (0, players)
        and len(state.known) in (0, players * (players + 1)),
        "a list does not have one entry for each seat",
    )
    yield (state.turn == NOBODY) == (state.phase == OVER), "the turn does not match the phase"
    yield state.phase == OVER or not state.winners, "it has winners but is not over"
    yield not any(map(state.plays, state.finished)), "a seat has gone out and still plays"
    if state.phase != OVER:
        active = members(state.active)
        yield len(active) > 1 and state.turn in active, "the seat to move is not in the match"
        yield not limit or all(state.scores[s] < limit for s in active), "a total is past the limit"
    if state.phase < DEALING:
        yield (
            size(state.playing) > 1
            and not state.playing & ~state.active
            and state.plays(state.turn),
            "the seat to move is not in the round",
        )


def _cards(state: State) -> Iterator[tuple[bool, str]]:
    rules = state.rules
    everywhere = [kind for hand in state.hands for kind in kinds_in(hand, rules.kinds)]
    everywhere += state.stock + state.pile
    yield min([0, *everywhere, *state.earlier, *state.finish]) >= 0, "a card is blanked out"
    extra = list(Counter(everywhere) - Counter(rules.deck))
    yield not extra, f"{rules.names[extra[0] if extra else 0]} is there more often than in the deck"
    yield not state.stock_seen >> len(state.stock), "a known place lies outside the stock"
    for place, known in enumerate(state.known):
        yield not known & ~state.hands[place % rules.players], "a known card is not in its hand"
    if state.pile:
        declared = (
            rules.card_rules[state.pile[-1]].declares or rules.as_opener(state.pile[-1]).declares
        )
        fits_pile = state.top.kind == state.pile[-1] or (declared and state.top.kind >= 0)
        yield fits_pile and state.laid_by != NOBODY, "the top card is not the pile's"
    else:
        yield state.top.kind < 0 and state.phase in (TURN, DEALING, OVER), "the pile is missing"
    yield state.under_by == NOBODY or len(state.pile) > 1, "the card under the top one is missing"
    if state.phase in (TURN, LAY_OR_PASS, ANSWER):
        for seat in members(state.playing):
            yield bool(state.hands[seat] or state.demand_on(seat)), "a seat plays on with no cards"


def _pending(state: State) -> Iterator[tuple[bool, str]]:
    phase, attacked = state.phase, bool(state.attack_cards or state.attack_turns)
    if phase == ANSWER:
        aimed = state.resume_after != NOBODY
        yield attacked and aimed and bool(state.top.answers), "there is no attack to answer"
    yield not attacked or ANSWER <= phase <= CHOICE, "an attack is pending out of its phase"
    yield not state.drawn or state.drawn_card >= 0, "the drawn card is missing"
    yield phase not in (MORE, STOP) or state.turn == state.laid_by, "another seat is laying"
    yield phase != CATCH or state.exposed == state.laid_by != state.turn, "nobody is to be caught"
    turns_lost = [0, state.attack_turns, *state.waits]
    yield min(turns_lost) == 0 and max(turns_lost) <= _MOST_TURNS, "a wait is impossible"
    for seat, turns in enumerate(state.waits):
        yield not turns or state.plays(seat), "a seat waits that is not in the round"
    yield state.exposed == NOBODY or state.plays(state.exposed), "an exposed seat does not play"
    if phase == CHOICE:
        yield bool(state.choices) and state.choices[0].seat == state.turn, "no choice is pending"
    for choice in state.choices:
        yield MORE <= phase <= CHOICE and _can_be_asked(state, choice), "a choice is impossible"
    for note in state.notes:
        yield _is_json(note.value), f"the state of `{note.name}` is not JSON"


def _can_be_asked(state: State, choice: Choice) -> bool:
    rules = state.rules
    options = set(rules.options_in(choice.options))
    if not options or not state.plays(choice.seat):
        return False
    if choice.asker == FOR_ORDER:
        order = choice.rule.order
        return bool(order and order.about == choice.about and not choice.options & ~order.options)
    if choice.asker == FOR_FACE:
        # Nothing else can happen to a declared card before it is named.
        asked_now = state.phase == CHOICE and choice is state.choices[0]
        its_own = choice.seat == state.laid_by and choice.about == "card" and state.top.declares
        return asked_now and its_own and options <= set(map(str, rules.cards_in(rules.faces)))
    if choice.about in ("card", "suit", "rank"):
        known = {"card": rules.names, "suit": list(rules.of_suit), "rank": list(rules.of_rank)}
        return options <= set(known[choice.about])
    return choice.about != "seat" or options <= set(map(str, range(rules.players)))


def _is_json(text: str) -> bool:
    try:
        json.dumps(json.loads(text), allow_nan=False)
    except (ValueError, RecursionError):
        return False
    return True
