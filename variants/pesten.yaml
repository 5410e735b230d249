# Dutch Pesten, as many households play it. The first to lay a plain last card wins.
players: {min: 2, max: 5}
deck: 54                        # 52 and two jokers
hand_size: 7
opening: {reject: special, rejects_go: bottom}

cards:                          # these are the pest cards
  2: [draw: 2, answer: {cards: [2, joker], must_fit: no}]
  joker: [wild, draw: 5, answer: {cards: [2, joker], must_fit: no}]
  7: again
  K: again
  8: skip
  A: [reverse: {skips_with_two: yes}]
  J: [wild, order_suit]

attacks: {count_as_draw: yes}   # after drawing a penalty, lay a card or pass
calls:
  last_card: {word: Laatste kaart, draw: 2}
going_out: {not_on: special, draw: 5}

house_rules: house_rules/pesten.yaml
examples:
  - name: a joker on a two makes seven, and anything goes on the joker
    hands: [2H 9C 4S, joker 5D 6D]
    pile: 5H
    stock: 3C 4C 5C 6C 10C 3D 4D
    moves: [play 2H, play joker, accept, play 4S]
    expect: {turn: 1, hand_sizes: [8, 2]}
  - name: a pest card as the last card costs five
    hands: [8H, 5D 6D]
    pile: 5H
    moves: [play 8H]
    expect: {round_over: false, turn: 0, hand_sizes: [5, 2]}
