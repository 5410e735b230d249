# 101 as it is described in Poland ("czeski dureń").
players: {min: 2, max: 5}
deck: 36                        # or `deck: 52`
hand_size: 5
opening: {card: lead}           # nothing is turned up: the dealer leads any card
drawing: {voluntary: no}        # whoever can play must

cards:
  A: [skip, answer: A]
  KS: [draw: 4, skip]
  Q: [wild, order_suit]
  9: take_back                  # never another nine, or two nines could go to and fro for ever
  8: [cover: {draws: 1}]        # some tables drop this: `8: []`
  7: [draw: 2, answer: 7]       # whoever draws keeps the turn
  6: cover

scoring:
  values: {A: 11, K: 4, Q: 3, J: 2, 10: 0}      # some tables count the ten 10
  holding_only: {values: {Q: 50}, at_most: 1}   # left with a lone queen
  finish_on: {values: {Q: 20, QH: 40}, to: others}

match: {limit: 101, at_limit: lowest_wins}

house_rules: [house_rules/101.yaml, house_rules/101-polish.yaml]
examples:
  - name: sevens add up, and their victim keeps the turn
    hands: [7H 10S, 7S JD]
    pile: 10H
    moves: [play 7H, play 7S, accept]
    expect: {turn: 0, hand_sizes: [5, 1]}
  - name: a nine sends the previous card back
    hands: [JH 10C, 9H AD]
    pile: 10H
    moves: [play JH, play 9H]
    expect: {hands: {0: JH 10C}, pile: 10H 9H}
