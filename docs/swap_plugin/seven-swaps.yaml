# 101 in which a seven swaps hands. It needs the plugin in this folder.
extends: 101-classic
cards:
  7: swap_hands
scoring:
  big_hand: {cards: 4, points: 10}

examples:
  - name: a seven swaps hands with a chosen player
    hands: [7H 8C 9C, 10D JD, KS]
    pile: 9H
    moves: [play 7H, choose 2]
    expect: {turn: 1, hands: [KS, 10D JD, 8C 9C]}
  - name: a last seven swaps nothing, and four cards cost ten more
    hands: [7H, JC JD JH JS, KC KD KH]
    pile: 9H
    moves: [play 7H]
    expect: {scores: [0, 18, 12]}
