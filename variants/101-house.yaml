# One table's 101: a reversing ten, a heavy seven, and eights to cover.
extends: 101-seven-nine-king

cards:
  10D: reverse
  7S: [draw: 4, skip]           # the other sevens stay at two
  8: cover

house_rules: house_rules/101-house.yaml
examples:
  - name: the ten of diamonds turns play round
    hands: [10D 8C, 6S JD, KC 7C]
    pile: 10H
    moves: [play 10D]
    expect: {turn: 2}
  - name: the seven of spades costs four
    hands: [7S 8C, 6S JD]
    pile: 10S
    moves: [play 7S]
    expect: {turn: 0, hand_sizes: [1, 6]}
