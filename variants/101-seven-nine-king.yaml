# 101 with sevens, nines to cover and the king of spades.
extends: 101-classic

cards:
  6: [draw: 1, skip]
  7: [draw: 2, skip]
  9: cover                      # by its suit, a queen or another nine
  KS: [draw: 4, skip]

scoring:
  values: {9: 0}

house_rules: house_rules/101-seven-nine-king.yaml
examples:
  - name: a nine must be covered
    hands: [9H 7H KD, 6S JD]
    pile: 10H
    moves: [play 9H]
    expect: {turn: 0, legal: [play 7H]}
  - name: the king of spades costs four
    hands: [KS 8C, 6S JD]
    pile: 10S
    moves: [play KS]
    expect: {turn: 0, hand_sizes: [1, 6]}
