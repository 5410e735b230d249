# Сто одно, the "Czech fool": get rid of your cards, and stay under 101 points.
players: {min: 2, max: 5}
deck: 36                        # `deck: 52` is usual for four or five
hand_size: 5
opening: {card: dealer}         # the dealer's fifth card is turned up, and is their move
drawing: {then_lay: any}        # after drawing, any card that fits may be laid

cards:
  A: skip
  6: [draw: 2, skip]
  Q: [wild, order_suit]

scoring:
  values: {A: 11, K: 4, Q: 3, J: 2}             # the rest count their number
  holding_only: {values: {Q: 20, QS: 40}}       # left with nothing but queens
  finish_on: {values: {Q: -20, QS: -40}}        # going out on a queen
  win_run: {wins: 3, points: -20, broken_by: Q}

match:
  limit: 101                    # 101 or more is out
  reset_at: 100                 # exactly 100 burns down to 0

house_rules: [house_rules/101.yaml, house_rules/101-classic.yaml]
examples:
  - name: a six costs the next player two cards and the turn
    hands: [6H 8C, 6S JD, 10C KD]
    pile: 9H
    moves: [play 6H]
    expect: {turn: 2, hand_sizes: [1, 4, 2]}
  - name: a queen goes on anything and orders a suit
    hands: [QS 8C, 7S 10C]
    pile: 9H
    moves: [play QS, choose C]
    expect: {legal: [play 10C, draw]}
  - name: going out on the queen of spades takes off 40, and 100 burns
    hands: [QS, 10D]
    pile: 9H
    scores: [50, 90]
    moves: [play QS]
    expect: {scores: [10, 0]}
