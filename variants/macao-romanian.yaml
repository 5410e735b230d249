# Romanian Macao, with a black and a red joker. There are no points.
players: {min: 2, max: 6}
deck:
  jokers: {black joker: 1, red joker: 1}
hand_size: 5
opening: {reject: joker, rejects_go: bottom, cards: {any: []}}
lay_together: any

cards:
  2: [draw: 2, skip, answer: &any_suit {cards: [2, 3, 4, joker], must_fit: no}]
  3: [draw: 3, skip, answer: *any_suit]
  black joker: [wild, follow: colour, draw: 5, skip, answer: *any_suit]
  red joker: [wild, follow: colour, draw: 10, skip, answer: *any_suit]
  4: cancel
  A: [skip: {adds_up: yes}]
  red 7: [wild, not_on: black joker, order_suit]
  black 7: [wild, not_on: red joker, order_suit]

calls:
  last_card: {word: Macao, draw: 5}
going_out: {play_on: yes, until_out: 3}

house_rules: house_rules/macao-romanian.yaml
examples:
  - name: a paid red joker takes any red card, and no black seven
    hands: [red joker 5C 6C, 8S, 9D 7S 9C]
    pile: 9H
    moves: [play red joker, pass, accept]
    expect: {turn: 2, hand_sizes: [2, 11, 3], legal: [play 9D, draw]}
