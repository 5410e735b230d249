# Each name starts with the rules that it checks, as tests/support/family.py lists them.
- name: "fitting: suit or rank fits"
  hands: [5S KH 9D, 7S]
  pile: 5H
  expect: {legal: [play 5S, play KH, draw]}
- name: "eight: an eight goes on anything and may name its own suit"
  hands: [8C 9D, 7S]
  pile: 5H
  moves: [play 8C]
  expect: {legal: [choose C, choose D, choose H, choose S]}
- name: "named suit: the named suit or another eight"
  hands: [8C 9D, 7S 7C 8D]
  pile: 5H
  moves: [play 8C, choose S]
  expect: {legal: [play 7S, play 8D, draw]}
- name: "named suit: the named suit holds through a pass"
  hands: [8C 9D, 7C, 7S 6C]
  pile: 5H
  rest: out
  moves: [play 8C, choose S, pass]
  expect: {legal: [play 7S]}
- name: "forced draws, no passing: with no card to lay there is only drawing"
  hands: [9D, 7S]
  pile: 5H
  stock: KS QS
  moves: [draw, draw]
  expect: {turn: 0, legal: [draw]}
- name: "forced draws: the card that fits is laid"
  hands: [9D, 7S]
  pile: 5H
  stock: KS QH
  moves: [draw, draw, play QH]
  expect: {turn: 1, hands: {0: 9D KS}}
- name: "free draws, no passing: a player who could play may draw, and then lay any card"
  hands: [4H 9D, 7S]
  pile: 5H
  stock: KH QS
  moves: [draw, draw]
  expect: {legal: [play 4H, play KH, draw]}
- name: "no reshuffle, empty stock: with the stock gone, whoever cannot play passes"
  hands: [9D, 7S]
  pile: 2C 3C 5H
  stock: KS
  rest: out
  moves: [draw]
  expect: {legal: [pass], pile: 2C 3C 5H}
- name: "empty stock: with the stock gone, whoever can play must"
  hands: [4H 9D, 7S]
  pile: 2C 5H
  rest: out
  expect: {legal: [play 4H]}
- name: "empty stock: the last card of the stock must be laid if it fits"
  hands: [9D, 7S]
  pile: 2C 5H
  stock: KH
  rest: out
  moves: [draw]
  expect: {legal: [play KH]}
- name: "no specials: there is no call"
  hands: [4H 9D, 7S]
  pile: 5H
  moves: [play 4H]
  expect: {legal: [draw]}
- name: "no specials: no card skips or makes anybody draw"
  hands: [2H JH 9D, AH QH 9C, 7H KH 9S]
  pile: 5H
  moves: [play 2H, play AH, play 7H, play JH, play QH, play KH]
  expect: {turn: 0, hand_sizes: [1, 1, 1]}
- name: "going out, winner's score: an eight may be the last card, and the winner scores"
  hands: [8C, 7S, 3D]
  pile: 5H
  moves: [play 8C]
  expect: {round_over: true, scores: [10, 0, 0]}
- name: "values: what the cards count"
  hands: [4H, 8S, KS QS JS, AS 10S 2S]
  pile: 5H
  moves: [play 4H]
  expect: {scores: [93, 0, 0, 0]}
- name: "block: the lowest hand of a blocked round scores the differences"
  hands: [KS, 3S, 7D]
  pile: 5H
  rest: out
  moves: [pass, pass, pass]
  expect: {round_over: true, scores: [0, 11, 0]}
- name: "tied block: a tie for the lowest hand scores nothing"
  hands: [KS, 3S, 3D]
  pile: 5H
  rest: out
  moves: [pass, pass, pass]
  expect: {round_over: true, scores: [0, 0, 0]}
