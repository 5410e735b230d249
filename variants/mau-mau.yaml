# German Mau-Mau: the common 7, 8 and jack game, with reversing nines and points.
players: {min: 2, max: 5}
deck: 32
hand_size: 5

cards:
  7: [draw: 2, skip, answer: 7]
  8: skip
  9: [reverse: {skips_with_two: yes}]
  J: [wild, not_on: J, order_suit]

calls:
  last_card: {word: Mau, draw: 2}
  going_out: {word: Mau-Mau, draw: 2, automatic: yes}

scoring:
  values: {J: 20, Q: 3, K: 4, A: 11}
  multiply: {finish_on: {J: 2}}

match: {limit: 100, at_limit: lowest_wins, next_dealer: next}

house_rules: house_rules/mau-mau.yaml
examples:
  - name: no jack on a jack
    hands: [JH 8C 9C, JS 7S 10D]
    pile: 10H
    moves: [play JH, choose S]
    expect: {legal: [play 7S, draw]}
  - name: going out on a jack doubles the points
    hands: [JH, AS 7S]
    pile: 10H
    moves: [call, play JH]
    expect: {scores: [0, 36]}
