extends: 101-classic
deck: 52
players: {min: 2, max: 6}
cards:
  6: [draw: 1, skip]
  7: [draw: 2, skip, answer: [7, KS]]
  8: [cover: {draws: 1}]
  9: cover
  KS: [draw: {cards: 5, to: previous}, skip]
  10D: reverse
  J: [penalty: {points: 10, to: next}]
  A: []
scoring:
  values: {9: 0}
match:
  limit: 121
  reset_at: null
examples:
  - name: the king of spades sends a seven back, for seven cards
    hands: [7S 2C, KS 3C, 4C 5C]
    pile: 2S
    moves: [play 7S, play KS]
    expect: {turn: 2, hand_sizes: [8, 1, 2]}
  - name: a jack costs the next player ten, nines count nothing, and 100 stays
    hands: [JS, 9C 3C]
    pile: 2S
    scores: [0, 87]
    moves: [play JS]
    expect: {scores: [0, 100], round_over: yes}
