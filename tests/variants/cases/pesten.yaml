# Each name starts with the rules that it checks, as tests/support/family.py lists them.
- name: "fitting: suit or rank, or a draw"
  hands: [5S 9H 6C, 4S]
  pile: 5H
  expect: {legal: [play 5S, play 9H, draw]}
- name: "drawn card: the drawn card may be laid"
  hands: [5S 9H 6C, 4S]
  pile: 5H
  stock: 3H
  moves: [draw]
  expect: {legal: [play 3H, pass]}
- name: "attacks: a two costs two"
  hands: [2H 9C 6C, 4S]
  pile: 5H
  moves: [play 2H, accept]
  expect: {hand_sizes: [2, 3]}
- name: "attacks: a joker goes on anything and costs five"
  hands: [joker 9C 6C, 4S]
  pile: 5H
  moves: [play joker, accept]
  expect: {hand_sizes: [2, 6]}
- name: "answers, jack: any two or joker answers, and no jack"
  hands: [joker 9C 6C, 2S joker JH 4S]
  pile: 5H
  moves: [play joker]
  expect: {legal: [play 2S, play joker, accept]}
- name: "answers: the amounts add up"
  hands: [2H 9C 6C, joker 4S 5S, 2D 4D 5D]
  pile: 5H
  moves: [play 2H, play joker, play 2D, accept]
  expect: {hand_sizes: [11, 2, 2]}
- name: "after paying: after a penalty, a card or a pass"
  hands: [2H 9C 6C, 4H 4S]
  pile: 5H
  stock: 3H 3D
  moves: [play 2H, accept]
  expect: {turn: 1, legal: [play 4H, play 3H, pass]}
- name: "paid joker: anything goes on a paid joker, for later players too"
  hands: [joker 9C 6C 4D, 4S]
  pile: 5H
  moves: [play joker, accept, pass]
  expect: {turn: 0, legal: [play 9C, play 6C, play 4D, draw]}
- name: "seven: a seven gives another turn"
  hands: [7H 9H 6C 4C, 4S]
  pile: 5H
  moves: [play 7H]
  expect: {turn: 0, legal: [play 9H, draw]}
- name: "seven: that turn may be one draw"
  hands: [7H 6C 4C, 4S]
  pile: 5H
  stock: 3D
  moves: [play 7H, draw, pass]
  expect: {turn: 1}
- name: "king: sevens and kings chain"
  hands: [7H KH KS 7S 6C 4C, 4S]
  pile: 5H
  moves: [play 7H, play KH, play KS, play 7S]
  expect: {turn: 0, hand_sizes: [2, 1]}
- name: "eight: an eight cannot be answered"
  hands: [8H 6C 4C, 8S, 4D]
  pile: 5H
  moves: [play 8H]
  expect: {turn: 2}
- name: "ace: an ace reverses"
  hands: [AH 6C 4C, 8S, 4D, 9H 3D 3S]
  pile: 5H
  moves: [play AH, play 9H]
  expect: {turn: 2}
- name: "ace: with two players it gives another turn"
  hands: [AH 6C 4C, 8S]
  pile: 5H
  moves: [play AH]
  expect: {turn: 0}
- name: "jack: the named suit, a jack or a joker"
  hands: [JC 6C 4C, 3C, 4S 9C JD joker]
  pile: 5H
  stock: 3D
  moves: [play JC, choose S, draw, pass]
  expect: {legal: [play 4S, play JD, play joker, draw]}
- name: "jack: a joker ends the named suit"
  hands: [JC 6C 4C 4D, joker 3C 3S]
  pile: 5H
  stock: 5D 6D 9D 10D QD
  moves: [play JC, choose S, play joker, accept, play 4D]
  expect: {turn: 1}
- name: "call: a call keeps its player safe"
  hands: [9H 6C, 4S]
  pile: 5H
  moves: [call, play 9H]
  expect: {legal: [draw]}
- name: "catching: a missed call costs two"
  hands: [9H 6C, 4S]
  pile: 5H
  moves: [play 9H, catch 0]
  expect: {turn: 1, hand_sizes: [3, 1]}
- name: "catching: it is too late once a card is drawn"
  hands: [9H 6C, 4S]
  pile: 5H
  stock: 3D
  moves: [play 9H, draw]
  expect: {legal: [pass]}
- name: "last pest card, its effect: a last two costs five and still attacks"
  hands: [2H, 4S]
  pile: 5H
  moves: [play 2H, accept]
  expect: {round_over: false, hand_sizes: [5, 3], pile: 5H 2H}
- name: "its effect: a last jack still names a suit"
  hands: [JC, 4S 4D 3C]
  pile: 5H
  moves: [play JC, choose D]
  expect: {legal: [play 4D, draw]}
- name: "its effect: a last pest card may be kept"
  hands: [8H, 4S]
  pile: 5H
  expect: {legal: [play 8H, draw]}
- name: "shortage: a penalty takes the pile and no more"
  hands: [joker 6C 4C, 4S]
  pile: 9D 5H
  rest: out
  moves: [play joker, accept]
  expect: {pile: joker, hands: {1: 4S 9D 5H}}
- name: "shortage: a blocked game goes to the fewest cards"
  hands: [6C 4C, 4S, 3D]
  pile: 5H
  rest: out
  moves: [pass, pass, pass]
  expect: {winners: [1, 2]}
- name: "winning: a plain last card wins the game"
  hands: [9H, 4S, 3D]
  pile: 5H
  moves: [play 9H]
  expect: {winners: [0], scores: [0, 0, 0], turn: null}
