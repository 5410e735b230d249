"""Taking out of a state what one seat may not know, and making the rest up again."""

from typing import Final

from stoodno.engine.chance import by_lot, shuffled
from stoodno.engine.knowledge import know_only, known_to
from stoodno.engine.legal import allowed_now, allowed_to
from stoodno.engine.masks import hand_of, kinds_in, members, size, with_card
from stoodno.engine.state import DEALING, FOR_FACE, Choice, State

UNSEEN: Final = -1


def redacted(state: State, watcher: int, hands_open: bool) -> State:
    """A copy that holds only what `watcher` knows; `rules.players` stands for a spectator."""
    players = state.rules.players
    seen = state.copy()
    seen.seed = ""
    seen.shuffles = 0
    seen.stock = [UNSEEN] * len(state.stock)
    for place in members(state.stock_seen):
        seen.stock[place] = state.stock[place]
    if state.known:
        known = known_to(state, watcher)
        know_only(seen, watcher, known)
    else:
        known = [0] * players
    if not hands_open:
        seen.hands = known
        if watcher < players:
            seen.hands[watcher] = state.hands[watcher]
    if watcher != state.turn or not state.drawn or state.phase >= DEALING:
        seen.drawn_card = UNSEEN
    seen.allowed = allowed_to(state, watcher)
    if state.notes:
        seen.notes = tuple([note for note in state.notes if note.public])
    if state.choices:
        seen.choices = tuple(
            [
                c.with_options(0) if c.about == "card" and c.seat != watcher else c
                for c in state.choices
            ]
        )
    return seen


def unseen_cards(seen: State) -> list[int]:
    rules = seen.rules
    copies = [0] * rules.kinds
    for kind in rules.deck:
        copies[kind] += 1
    for kind in seen.pile + seen.stock:
        if kind != UNSEEN:
            copies[kind] -= 1
    for hand in seen.hands:
        for kind in kinds_in(hand, rules.kinds):
            copies[kind] -= 1
    return [kind for kind in range(rules.kinds) for _ in range(copies[kind])]


def filled_in(
    seen: State,
    watcher: int,
    hand_sizes: tuple[int, ...],
    unseen: list[int],
    seed: str,
    unlikely: int = 0,
) -> State:
    """A whole state that agrees with a redacted one, with `unseen` dealt afresh.

    The `unlikely` cards go to a hand only when there are no others left.
    """
    rules = seen.rules
    state = seen.copy()
    state.seed = seed
    cards = shuffled(state, unseen)
    if unlikely:
        last = [kind for kind in cards if unlikely >> kind & 1]
        cards = last + [kind for kind in cards if not unlikely >> kind & 1]
    dealt_to_mover: list[int] = []
    for seat in range(rules.players):
        for _ in range(hand_sizes[seat] - size(state.hands[seat])):
            kind = cards.pop()
            state.hands[seat] = with_card(state.hands[seat], kind, rules.kinds)
            if seat == state.turn:
                dealt_to_mover.append(kind)
    if unlikely:
        cards = shuffled(state, cards)
    for place in range(len(state.stock)):
        if state.stock[place] == UNSEEN:
            state.stock[place] = cards.pop()
    if state.drawn and state.drawn_card == UNSEEN:
        held = dealt_to_mover or kinds_in(state.hands[state.turn], rules.kinds)
        state.drawn_card = by_lot(state, held) if held else 0
    if state.choices:
        state.choices = tuple([c if c.options else _guessed(state, c) for c in state.choices])
    # The watcher's own options stand, even if a private note that shaped them is gone.
    state.allowed = seen.allowed if watcher == state.turn else allowed_now(state)
    return state


def _guessed(state: State, choice: Choice) -> Choice:
    """The cards offered to another seat are secret; assume that it picks from its hand."""
    rules = state.rules
    if choice.asker == FOR_FACE:
        cards = rules.faces & state.fits or rules.faces
    else:
        cards = state.hands[choice.seat] or hand_of(state.pile[-1:], rules.kinds)
    return choice.with_options(rules.choice_mask(rules.cards_in(cards)))
