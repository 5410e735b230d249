# Each name starts with the rules that it checks, as tests/support/family.py lists them.
- name: "fitting: suit or rank, or a draw"
  hands: [9-bells K-hearts unter-leaves, 8-leaves]
  pile: 9-hearts
  expect: {legal: [play 9-bells, play K-hearts, draw]}
- name: "drawing: a drawn card that fits must wait"
  hands: [8-bells, 8-leaves]
  pile: 9-hearts
  stock: K-hearts
  moves: [draw]
  expect: {turn: 1, hands: {0: 8-bells K-hearts}}
- name: "seven: a seven costs two cards and the turn"
  hands: [7-hearts 8-bells, 8-leaves, 8-acorns]
  pile: 9-hearts
  moves: [play 7-hearts, accept]
  expect: {turn: 2, hand_sizes: [1, 3, 1]}
- name: "answers: four sevens make eight"
  hands: [7-hearts 7-bells 8-bells, 7-leaves 7-acorns 8-leaves]
  pile: 9-hearts
  moves: [play 7-hearts, play 7-leaves, play 7-bells, play 7-acorns, accept]
  expect: {turn: 1, hand_sizes: [9, 1]}
- name: "ace: an ace costs the turn and no card"
  hands: [A-hearts 8-bells, 8-leaves, 8-acorns]
  pile: 9-hearts
  moves: [play A-hearts, accept]
  expect: {turn: 2, hand_sizes: [1, 1, 1]}
- name: "ace: two aces still cost one turn"
  hands: [A-hearts 8-bells, A-leaves 8-leaves, 8-acorns]
  pile: 9-hearts
  moves: [play A-hearts, play A-leaves, accept, draw, draw]
  expect: {turn: 2}
- name: "Ober: an Ober does not answer an ace"
  hands: [A-hearts 8-bells, ober-hearts A-leaves]
  pile: 9-hearts
  moves: [play A-hearts]
  expect: {legal: [play A-leaves, accept]}
- name: "Ober: an Ober goes on anything else and names a suit"
  hands: [ober-bells 8-bells, 8-leaves]
  pile: 9-hearts
  moves: [play ober-bells]
  expect: {legal: [choose hearts, choose bells, choose acorns, choose leaves]}
- name: "named suit: the named suit holds through a draw"
  hands: [ober-bells 8-bells, 9-bells, 8-leaves K-bells ober-acorns]
  pile: 9-hearts
  moves: [play ober-bells, choose leaves, draw]
  expect: {legal: [play 8-leaves, play ober-acorns, draw]}
- name: "spent cards: a paid seven is an ordinary card"
  hands: [7-hearts 8-bells, 8-leaves, 8-hearts ober-acorns 9-leaves]
  pile: 9-hearts
  moves: [play 7-hearts, accept]
  expect: {legal: [play 8-hearts, play ober-acorns, draw]}
- name: "last card: a last seven has its effect"
  hands: [7-hearts, 8-leaves, 8-acorns]
  pile: 9-hearts
  moves: [play 7-hearts, accept]
  expect: {turn: 2, hand_sizes: [0, 3, 1]}
- name: "last card: a last Ober names a suit for the others"
  hands: [ober-bells, 8-leaves 8-bells, 8-acorns]
  pile: 9-hearts
  moves: [play ober-bells, choose leaves]
  expect: {legal: [play 8-leaves, draw]}
- name: "last card: a last seven cannot bring its player back"
  hands: [7-hearts, 7-leaves 8-leaves, 7-bells 8-acorns]
  pile: 9-hearts
  moves: [play 7-hearts, play 7-leaves, play 7-bells, accept]
  expect: {hand_sizes: [0, 7, 1]}
- name: "shortage: a penalty takes what there is"
  hands: [7-hearts 8-bells, 8-leaves]
  pile: 9-hearts
  rest: out
  moves: [play 7-hearts, accept]
  expect: {hands: {1: 8-leaves 9-hearts}}
- name: "places: the others play on"
  hands: [K-hearts, 8-leaves, 8-acorns]
  pile: 9-hearts
  moves: [play K-hearts, draw, draw]
  expect: {round_over: false, turn: 1}
