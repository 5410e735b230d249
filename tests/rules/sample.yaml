extends: 101-classic          # a built-in name, or a path relative to this file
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
  A: []                       # aces become plain
scoring:
  values: {9: 0}
match:
  limit: 121
  reset_at: null
