# Each name starts with the rules that it checks, as tests/support/family.py lists them.
- name: "fitting: suit, rank or a jack"
  hands: [10S KH JC 9D, 7S]
  pile: 10H
  expect: {legal: [play 10S, play KH, play JC, draw]}
- name: "fitting: play goes clockwise"
  hands: [KH 9D, 7S, 8S]
  pile: 10H
  moves: [play KH]
  expect: {turn: 1}
- name: "drawing: after a draw any card that fits, or a pass"
  hands: [KH 9D, 7S]
  pile: 10H
  stock: QC
  moves: [draw]
  expect: {legal: [play KH, pass]}
- name: "six: a six is covered by its suit, a six or a jack"
  hands: [6H KH 6S JC 9D, 7S]
  pile: 10H
  moves: [play 6H]
  expect: {turn: 0, legal: [play KH, play 6S, play JC]}
- name: "six: drawing goes on until there is a cover"
  hands: [6H 9D, 7S]
  pile: 10H
  stock: QC KC QH
  moves: [play 6H, draw, draw, draw]
  expect: {legal: [play QH]}
- name: "covers: a covering six needs covering, and the last cover acts"
  hands: [6H 6S 8S 9D, 7S, 7D]
  pile: 10H
  moves: [play 6H, play 6S, play 8S]
  expect: {turn: 2, hand_sizes: [1, 3, 1]}
- name: "seven, no answers: a seven costs one card and no turn"
  hands: [7H 9D, 7S 9C, 8D]
  pile: 10H
  stock: KC
  moves: [play 7H]
  expect: {turn: 1, hands: {1: 7S 9C KC}, legal: [play 7S, draw]}
- name: "eight, no answers: an eight costs two cards and the turn"
  hands: [8H 9D, 8S, 7D]
  pile: 10H
  moves: [play 8H]
  expect: {turn: 2, hand_sizes: [1, 3, 1]}
- name: "ace, no answers: an ace costs the turn"
  hands: [AH 9D, AS, 7D]
  pile: 10H
  moves: [play AH]
  expect: {turn: 2, hand_sizes: [1, 1, 1]}
- name: "jack: the named suit holds through a pass"
  hands: [JC 9D, 7C, 7S 8C JD]
  pile: 10H
  stock: KD
  moves: [play JC, pass, choose S, draw, pass]
  expect: {turn: 2, legal: [play 7S, play JD, draw]}
- name: "sets: a jack may be joined by jacks alone"
  hands: [JC JD 9C, 7S]
  pile: 10H
  moves: [play JC]
  expect: {turn: 0, legal: [play JD, pass]}
- name: "sets: other cards go one at a time"
  hands: [KH KD 9C, 7S]
  pile: 10H
  moves: [play KH]
  expect: {turn: 1}
- name: "reshuffle, multiplier: a reshuffle doubles the round"
  hands: [9C, KH]
  pile: QS 10H
  rest: out
  moves: [draw, pass, play KH]
  expect: {scores: [20, 0]}
- name: "reshuffle, multiplier: two reshuffles treble it"
  hands: [9C, KH KD]
  pile: QS 10H
  rest: out
  moves: [draw, pass, play KH, draw, pass, play KD]
  expect: {scores: [60, 0]}
- name: "going out: a last six must be covered"
  hands: [6H, KS]
  pile: 10H
  moves: [play 6H]
  expect: {round_over: false, legal: [draw]}
- name: "going out: the round ends on the cover of a last six"
  hands: [6H, KS]
  pile: 10H
  stock: 9H
  moves: [play 6H, draw, play 9H]
  expect: {round_over: true, scores: [0, 10]}
- name: "last attack: a last seven is drawn for"
  hands: [7H, KS]
  pile: 10H
  stock: AC AD
  moves: [play 7H]
  expect: {scores: [0, 25]}
- name: "last attack: a last eight is drawn for"
  hands: [8H, KS]
  pile: 10H
  stock: AC AD
  moves: [play 8H]
  expect: {scores: [0, 40]}
- name: "Bridge: the fourth of a rank offers the call"
  hands: [KS AD, 10C]
  pile: KC KD KH
  moves: [play KS]
  expect: {turn: 0, legal: [call, pass]}
- name: "Bridge: play goes on without the call"
  hands: [KS AD, 10C]
  pile: KC KD KH
  moves: [play KS, pass]
  expect: {round_over: false, turn: 1}
- name: "Bridge: the penalty is drawn before a called count"
  hands: [8S AD, 10C]
  pile: 8C 8D 8H
  stock: KC QC
  moves: [play 8S, call]
  expect: {round_over: true, scores: [15, 30]}
- name: "Bridge: three in a row are not enough"
  hands: [KS AD, 10C]
  pile: KC 9D KD KH
  moves: [play KS]
  expect: {turn: 1}
- name: "Bridge: there is no call on sixes"
  hands: [6S AS 9D, 10C]
  pile: 6C 6D 6H
  moves: [play 6S]
  expect: {legal: [play AS]}
- name: "Bridge: four jacks laid together allow the call"
  hands: [JC JD JH JS AD, 10C]
  pile: 9H
  moves: [play JC, play JD, play JH, play JS, pass, call]
  expect: {round_over: true, scores: [15, 10]}
- name: "shortage: a penalty that cannot be paid ends the round"
  hands: [8H AD, KC]
  pile: ""
  rest: out
  moves: [play 8H]
  expect: {round_over: true, scores: [15, 10]}
- name: "values: what the cards count"
  hands: [9H, 6S 7S 8S 9S, 10S QS KS, AS]
  pile: 10H
  moves: [play 9H]
  expect: {scores: [0, 0, 30, 15]}
- name: "jack values: jacks count double when nothing else is held"
  hands: [9H, JS 6S, JC JD]
  pile: 10H
  moves: [play 9H]
  expect: {scores: [0, 10, 40]}
- name: "jack finish: each jack of the last play takes off 20"
  hands: [JC JD JS, KS]
  pile: 10H
  moves: [play JC, play JD, play JS]
  expect: {scores: [-60, 10]}
- name: "jack finish: a jack of an earlier play does not"
  hands: [JC JD, KS]
  pile: 10H
  stock: 9H
  moves: [play JC, pass, choose D, draw, pass, play JD]
  expect: {scores: [-20, 10]}
- name: "multiplier: a bonus is multiplied too"
  hands: [9C, JH]
  pile: QS 10H
  rest: out
  scores: [5, 5]
  moves: [draw, pass, play JH]
  expect: {scores: [25, -35]}
- name: "reset: exactly 125 burns"
  hands: [9H, KS]
  pile: 10H
  scores: [0, 115]
  moves: [play 9H]
  expect: {scores: [0, 0], legal: [deal]}
- name: "limit: everybody who is not above 125 wins"
  hands: [9H, KS, AS]
  pile: 10H
  scores: [0, 110, 115]
  moves: [play 9H]
  expect: {winners: [0, 1], turn: null}
- name: "limit: there may be no winner"
  hands: [KS AD, 10C]
  pile: KC KD KH
  scores: [120, 120]
  moves: [play KS, call]
  expect: {winners: [], turn: null}
