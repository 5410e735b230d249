# Nigerian Whot, with its own pack of five shapes. One round is the game.
players: {min: 2, max: 6}
deck:
  ranks: [1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14]
  suits: [circles, triangles, crosses, squares, stars]
  copies:
    4-crosses, 8-crosses, 12-crosses, 4-squares, 8-squares, 12-squares: 0
    10-stars, 11-stars, 12-stars, 13-stars, 14-stars: 0
  jokers: {whot: 5}
hand_size: 5

opening: {reject: whot, rejects_go: bottom, cards: {any: []}}
drawing: {then_lay: nothing, shortage: end_round}

cards:
  1: [again: {unless: going_out}]                       # Hold On
  2: [draw: 2, skip, answer: 2]                         # Pick Two
  5: [draw: 3, skip, answer: 5]                         # Pick Three
  8: skip                                               # Suspension
  8-stars: [skip: {players: 2}]
  14: [draw: {cards: 1, to: others}, again: {unless: going_out}]        # General Market
  whot: [wild, order_suit]

calls:
  last_card: {word: Last card, draw: 2}
  going_out: {word: Check up, draw: 0}
going_out: {not_on: [1, 14], draw: 1}

scoring:
  values:
    {whot: 20, 1-stars: 2, 2-stars: 4, 3-stars: 6, 4-stars: 8, 5-stars: 10, 7-stars: 14, 8-stars: 16}
match: {blocked: lowest_count, places: lowest_count}

house_rules: house_rules/whot.yaml
examples:
  - name: at General Market the others draw, and you go again
    hands: [14-circles 3-stars 4-stars, 7-squares, 7-crosses]
    pile: 10-circles
    moves: [play 14-circles]
    expect: {turn: 0, hand_sizes: [2, 2, 2]}
