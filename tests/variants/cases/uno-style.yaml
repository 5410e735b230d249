# Each name starts with the rules that it checks, as tests/support/family.py lists them.
- name: "fitting: colour, number or a wild card"
  hands: [7-blue 2-red wild 3-green, 5-blue]
  pile: 7-red
  expect: {legal: [play 7-blue, play 2-red, play wild, draw]}
- name: "fitting: symbols match too"
  hands: [skip-blue reverse-blue 3-green, 5-blue]
  pile: skip-red
  expect: {legal: [play skip-blue, draw]}
- name: "drawing: only the drawn card may be laid"
  hands: [7-blue 2-red 3-green, 5-blue]
  pile: 7-red
  stock: 9-red
  moves: [draw]
  expect: {legal: [play 9-red, pass]}
- name: "Skip: a Skip costs the turn"
  hands: [skip-red 1-green 3-green, skip-blue, 5-blue]
  pile: 7-red
  moves: [play skip-red]
  expect: {turn: 2}
- name: "Reverse: a Reverse changes the direction"
  hands: [reverse-red 1-green 3-green, 4-blue, 5-blue, 1-red 1-blue 2-blue]
  pile: 7-red
  moves: [play reverse-red, play 1-red]
  expect: {turn: 2}
- name: "Reverse: with two players it is a Skip"
  hands: [reverse-red 1-green 3-green, 4-blue]
  pile: 7-red
  moves: [play reverse-red]
  expect: {turn: 0}
- name: "Draw Two: a Draw Two cannot be answered"
  hands: [draw2-red 1-green 3-green, draw2-blue, 5-blue]
  pile: 7-red
  moves: [play draw2-red]
  expect: {turn: 2, hand_sizes: [2, 3, 1]}
- name: "Wild: the named colour holds through a pass"
  hands: [wild 1-green 3-green, 4-red, 5-blue 7-red wild]
  pile: 7-red
  stock: 9-green
  moves: [play wild, choose blue, draw, pass]
  expect: {legal: [play 5-blue, play wild, draw]}
- name: "Wild Draw Four: a Wild Draw Four names a colour, and costs four and the turn"
  hands: [wild4 7-green 3-green, 4-red, 5-blue 7-red 1-red]
  pile: 7-red
  moves: [play wild4, choose blue]
  expect: {turn: 2, hand_sizes: [2, 5, 3], legal: [play 5-blue, draw]}
- name: "Wild Draw Four: a named colour in the hand forbids it"
  hands: [wild 1-green 3-green, wild4 5-blue 1-red]
  pile: 7-red
  moves: [play wild, choose blue]
  expect: {legal: [play 5-blue, draw]}
- name: "Wild Draw Four: the colour under a Wild does not"
  hands: [wild 1-green 3-green, wild4 5-red 1-red]
  pile: 7-red
  moves: [play wild, choose blue]
  expect: {legal: [play wild4, draw]}
- name: "Wild Draw Four: nor may a drawn one be laid by a player who holds the colour"
  hands: [1-red 3-green, 5-blue]
  pile: 7-red
  stock: wild4
  moves: [draw]
  expect: {legal: [pass]}
- name: "call: a missed call costs two"
  hands: [1-red 3-green, 5-blue]
  pile: 7-red
  moves: [play 1-red, catch 0]
  expect: {turn: 1, hand_sizes: [3, 1]}
- name: "call: a call keeps its player safe"
  hands: [1-red 3-green, 5-blue]
  pile: 7-red
  moves: [call, play 1-red]
  expect: {legal: [draw]}
- name: "call: it is too late once the next player acts"
  hands: [1-red 3-green, 5-blue]
  pile: 7-red
  stock: 9-green
  moves: [play 1-red, draw]
  expect: {legal: [pass]}
- name: "reshuffle: the pile but its top card is the new stock"
  hands: [3-green, 5-blue]
  pile: 1-blue 7-red
  rest: out
  moves: [draw]
  expect: {pile: 7-red, hands: {0: 3-green 1-blue}}
- name: "shortage: a penalty takes what there is"
  hands: [draw2-red 1-green 3-green, 5-blue]
  pile: 7-red
  rest: out
  moves: [play draw2-red]
  expect: {hands: {1: 5-blue 7-red}}
- name: "shortage: a blocked round scores nothing"
  hands: [3-green, 5-blue]
  pile: 7-red
  rest: out
  moves: [pass, pass]
  expect: {round_over: true, scores: [0, 0]}
- name: "going out: a last Wild Draw Four is drawn for"
  hands: [wild4, 5-blue]
  pile: 7-red
  stock: 1-red 2-red 3-red 4-red
  moves: [play wild4]
  expect: {round_over: true, scores: [15, 0]}
- name: "score: what the winner scores"
  hands: [1-red, 0-blue 9-blue, skip-red reverse-red draw2-red, wild wild4]
  pile: 7-red
  moves: [play 1-red]
  expect: {scores: [169, 0, 0, 0]}
- name: "target: 500 wins"
  hands: [1-red, 5-blue]
  pile: 7-red
  scores: [495, 499]
  moves: [play 1-red]
  expect: {winners: [0]}
- name: "target: 499 does not"
  hands: [1-red, 5-blue]
  pile: 7-red
  scores: [494, 0]
  moves: [play 1-red]
  expect: {legal: [deal]}
