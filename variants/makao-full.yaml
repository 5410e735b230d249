# Makao as it is commonly played in Poland, with all the function cards.
extends: makao
players: {max: 8}
deck: {jokers: 2}
with_players:
  5-8: {deck: {packs: 2}}
opening: {reject: [2, 3, 4, J, Q, A, KH, KS, joker], rejects_go: bottom}
lay_together: any               # any number of cards of one rank

cards:                          # twos and threes are as in makao
  KH: [draw: 5, skip, answer: [2, 3, K]]
  KS: [draw: {cards: 5, to: previous}, skip, answer: [2, 3, K]]
  KC, KD: cancel
  4: [skip: {adds_up: yes}, answer: 4]
  J: [order_rank: {among: 5-10, optional: yes, lasts: lap, replaced_by: J}]
  A: [order_suit: {optional: yes, replaced_by: A}]
  Q: [wild: {over_orders: no}, open]
  joker: declare

attacks: {first_card_saves: yes}
calls:
  going_out: {word: Po makale, draw: 5}
going_out: {play_on: yes}

house_rules: house_rules/makao-full.yaml
examples:
  - name: two fours cost two turns
    hands: [4H 4S 9S 9D 8D, 7C 8C]
    pile: 5H
    moves: [play 4H, play 4S, pass, accept, play 9S, pass]
    expect: {turn: 0}
  - name: a jack orders a rank
    hands: [JH 7S 8S, 7C JD QH 9H]
    pile: 5H
    moves: [play JH, pass, choose 7]
    expect: {turn: 1, legal: [play 7C, play JD, draw]}
  - name: a joker as a plain king cancels the king of hearts
    hands: [KH 7S 8S, joker 7C 8C]
    pile: 5H
    moves: [play KH, pass, play joker, choose KC, pass]
    expect: {turn: 0, hand_sizes: [2, 2]}
