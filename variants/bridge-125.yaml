# Backyard Bridge (дворовый бридж) to 125, as one yard plays it.
players: {min: 2, max: 4}
deck: 36
hand_size: 5
opening: {card: dealer}         # one of the dealer's five, picked blind, is their move
drawing: {then_lay: any, shortage: end_round}
lay_together: J

cards:
  6: cover
  7: [draw: 1]
  8: [draw: 2, skip]
  A: skip
  J: [wild, order_suit]

calls:
  stop: {word: Bridge, in_a_row: 4, not_on: 6}

scoring:
  values: {6-9: 0, J: 10, Q: 10, K: 10, A: 15}
  holding_only: {values: {J: 20}}
  finish_on: {values: {J: -20}}
  multiply: {per_reshuffle: 1}

match: {reset_at: 125, limit: 126, at_limit: others_win, next_dealer: lot}

house_rules: house_rules/bridge-125.yaml
examples:
  - name: going out on two jacks takes off 40
    hands: [JH JS, AD 9C]
    pile: 10H
    moves: [play JH, play JS]
    expect: {scores: [-40, 15]}
  - name: the fourth king in a row may end the round
    hands: [KS AD, 10C 9C]
    pile: KC KD KH
    moves: [play KS, call]
    expect: {round_over: true, scores: [15, 10]}
