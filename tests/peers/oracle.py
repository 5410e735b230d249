"""Step OpenSpiel's Crazy Eights and stoodno on the same cards, comparing every decision.

Run `python tests/peers/oracle.py 10000` for a long comparison.
"""

import random
import sys
from collections import Counter
from pathlib import Path

import pyspiel

import stoodno
from stoodno.events import Drew, TurnedUp

VARIANT = Path(__file__).with_name("openspiel.yaml")
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SUITS = "CDHS"
DRAW, PASS, FIRST_SUIT, FIRST_DEALER = 52, 53, 54, 52


def card_id(card):
    return RANKS.index(card.rank) * 4 + SUITS.index(card.suit)


def action_id(action):
    if action.kind == "play":
        return card_id(action.card)
    if action.kind == "choose":
        return FIRST_SUIT + SUITS.index(action.option)
    return {"draw": DRAW, "accept": DRAW, "pass": PASS}[action.kind]


def peer_hand(state, seat):
    """An observation starts with the player's hand, two numbers a card: not held, held."""
    seen = state.observation_tensor(seat)
    return [card for card in range(52) if seen[2 * card + 1]]


def feed(state, card):
    assert state.is_chance_node(), "stoodno drew a card that OpenSpiel did not"
    assert card_id(card) in state.legal_actions()
    state.apply_action(card_id(card))


def deal_like(game, players):
    parameters = {"players": players, "use_special_cards": True, "reshuffle": True}
    state = pyspiel.load_game("crazy_eights", parameters | {"max_turns": 1000}).new_initial_state()
    state.apply_action(FIRST_DEALER + game.dealer)
    hands = [
        next(e.cards for e in game.events(seat) if isinstance(e, Drew) and e.seat == seat)
        for seat in range(players)
    ]
    for position in range(len(hands[0])):
        for offset in range(1, players + 1):
            feed(state, hands[(game.dealer + offset) % players][position])
    for event in game.events(None):
        if isinstance(event, TurnedUp):
            feed(state, event.card)
    return state


def compare(variant, seed):
    """Play one game on both engines. Returns how it ended, and the decisions compared."""
    players = 2 + seed % 4
    game = stoodno.Game(variant, players, seed=seed)
    state = deal_like(game, players)
    dice = random.Random(seed)
    while True:
        where = f"seed {seed}, step {game.step}"
        assert state.is_terminal() == game.round_over, where
        for seat, hand in enumerate(game.hands):
            assert peer_hand(state, seat) == sorted(map(card_id, hand)), where
        if game.round_over:
            return "finished", game.step
        assert state.current_player() == game.current_player, where
        legal = game.legal_actions()
        assert sorted(state.legal_actions()) == sorted(map(action_id, legal)), where
        plays = [action for action in legal if action.kind == "play"]
        action = dice.choice(plays if plays and dice.random() < 0.85 else legal)
        stock = game.stock
        drawn = sum(event.count for event in game.apply(action) if isinstance(event, Drew))
        if drawn >= len(stock):
            # The two engines rebuild the stock at different moments.
            return "stock ran out", game.step
        state.apply_action(action_id(action))
        for card in stock[:drawn]:
            feed(state, card)


def run(games, overrides=None):
    variant = stoodno.load_variant(VARIANT, overrides=overrides)
    tally = Counter()
    for seed in range(games):
        ending, decisions = compare(variant, seed)
        tally.update({ending: 1, "decisions": decisions})
    return tally


if __name__ == "__main__":
    print("no mismatch:", dict(run(int(sys.argv[1]))))
