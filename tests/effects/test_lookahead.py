"""The search for a play of a required length, beside one that tries every order of the cards."""

from itertools import pairwise
from random import Random

import pytest

from stoodno import Game, parse_variant

RANKS = ["2", "3", "4", "5", "6", "7"]
LINKS = {
    "rank": lambda step, same_suit: step == 0,
    "suit": lambda step, same_suit: same_suit,
    "step": lambda step, same_suit: abs(step) == 1,
    "run": lambda step, same_suit: abs(step) == 1 and same_suit,
    "run_up": lambda step, same_suit: step == 1 and same_suit,
    "run_down": lambda step, same_suit: step == -1 and same_suit,
    "card": lambda step, same_suit: step == 0 and same_suit,
}


class Table:
    """A card is written as `5H`. Sevens cannot be laid on `banned`."""

    def __init__(self, dice):
        self.links = dice.sample(sorted(LINKS), dice.randint(1, 2))
        self.mixed, self.fewest = dice.random() < 0.5, dice.randint(3, 7)
        self.banned = dice.choice((None, "6", "7"))

    def variant(self):
        return parse_variant(f"""
        deck: {{ranks: [2-7], packs: 2}}
        lay_together:
          {{cards: any, link: {self.links}, mixed: {self.mixed}, sizes: [1, {self.fewest}+]}}
        cards: {{7: {f"{{not_on: {self.banned}}}" if self.banned else []}}}
        """)

    def is_a_play(self, cards):
        pairs = list(pairwise(cards))
        if any(card[0] == "7" and under[0] == self.banned for under, card in pairs):
            return False
        fitting = [
            {link for link in self.links if LINKS[link](int(b[0]) - int(a[0]), a[1] == b[1])}
            for a, b in pairs
        ]
        return all(fitting) if self.mixed else bool(set(self.links).intersection(*fitting))

    def next_cards(self, play, hand):
        for card in set(hand):
            rest, longer = list(hand), [*play, card]
            rest.remove(card)
            if self.is_a_play(longer) and (
                len(longer) >= self.fewest or any(self.next_cards(longer, rest))
            ):
                yield card


@pytest.mark.parametrize("seed", range(40))
def test_exactly_those_cards_may_join_with_which_the_play_can_be_ended(seed):
    dice = Random(seed)
    table = Table(dice)
    variant = table.variant()
    for _ in range(8):
        deck = [rank + suit for rank in RANKS for suit in "CH" * 2 + "S"]
        hand = dice.sample(deck, dice.randint(6, 10))
        play = [hand.pop()]
        game = Game.from_position(
            variant, hands=[[*play, *hand, "2D"], "7D"], pile=f"{play[0][0]}D"
        )
        hand.append("2D")
        if game.why_not(f"play {play[0]}"):
            continue
        game.apply(f"play {play[0]}")
        while hand and game.current_player == 0:
            offered = sorted(str(move.card) for move in game.legal_actions() if move.card)
            assert offered == sorted(table.next_cards(play, hand)), (play, hand)
            if not offered:
                break
            play.append(dice.choice(offered))
            hand.remove(play[-1])
            game.apply(f"play {play[-1]}")
