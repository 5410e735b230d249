# Swiss Tschau Sepp, with Jass cards, skipping eights and covered aces. The 10 is the Banner.
players: {min: 2, max: 10}
deck:
  ranks: [6, 7, 8, 9, 10, unter, ober, K, A]
  suits: [roses, shields, acorns, bells]
with_players:
  5+: {deck: {packs: 2}}
hand_size: 5
direction: anticlockwise

opening:
  cards: {any: [], unter: order_suit}   # for a turned Under, the dealer names the suit

cards:
  7: [draw: 2, answer: 7]
  8: skip
  A: cover
  unter: [wild, order_suit]

calls:
  last_card: {word: Tschau, draw: 2, automatic: yes}
  going_out: {word: Sepp, draw: 2, automatic: yes}
going_out: {not_on: 8, draw: 1}

scoring:
  values: {6-9: 0, unter: 2, ober: 3, K: 4, A: 11}
match: {limit: 200, at_limit: lowest_wins, next_dealer: next}

house_rules: house_rules/tschau-sepp.yaml
examples:
  - name: play goes anticlockwise, and whoever draws for a seven still moves
    hands: [7-roses 9-bells K-bells, 6-acorns, 6-shields]
    pile: 9-roses
    moves: [play 7-roses, accept]
    expect: {turn: 2, hand_sizes: [2, 1, 3]}
