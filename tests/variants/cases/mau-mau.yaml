# Each name starts with the rules that it checks, as tests/support/family.py lists them.
- name: "fitting: suit or rank, or a draw"
  hands: [KH 10S QC, 7S]
  pile: 10H
  expect: {legal: [play KH, play 10S, draw]}
- name: "drawn card: only the drawn card may be laid"
  hands: [KH 10S QC, 7S]
  pile: 10H
  stock: AH
  moves: [draw]
  expect: {legal: [play AH, pass]}
- name: "seven: four sevens make eight"
  hands: [7H 7D QC KC AC, 7S 7C QD KD AD]
  pile: 10H
  moves: [play 7H, play 7S, play 7D, play 7C, accept]
  expect: {hand_sizes: [11, 3]}
- name: "seven, answers: a seven costs two cards and the turn"
  hands: [7H QC KC, QD, KD]
  pile: 10H
  moves: [play 7H, accept]
  expect: {turn: 2, hand_sizes: [2, 3, 1]}
- name: "answers: only a seven answers"
  hands: [7H QC KC, 7S JH 8H]
  pile: 10H
  moves: [play 7H]
  expect: {legal: [play 7S, accept]}
- name: "eight: an eight cannot be answered"
  hands: [8H QC KC, 8S, KD]
  pile: 10H
  moves: [play 8H]
  expect: {turn: 2}
- name: "nine: a nine reverses"
  hands: [9H QC KC, 8S, KD, AH QD QS]
  pile: 10H
  moves: [play 9H, play AH]
  expect: {turn: 2}
- name: "nine: with two players it skips"
  hands: [9H QC KC, 8S]
  pile: 10H
  moves: [play 9H]
  expect: {turn: 0}
- name: "jack: the named suit holds, and shuts out jacks"
  hands: [JC QC KC, 8C, JS KS KD]
  pile: 10H
  stock: AD
  moves: [play JC, choose S, draw, pass]
  expect: {legal: [play KS, draw]}
- name: "jack: a jack may follow once the suit is laid"
  hands: [JC JD QC KC, KS QD AD]
  pile: 10H
  moves: [play JC, choose S, play KS]
  expect: {legal: [play JD, play KC, draw]}
- name: "plain cards: tens, queens, kings and aces are plain"
  hands: [10H AH 7C 8C, QH 7D 8D, KH 7S 8S]
  pile: 10C
  moves: [play 10H, play QH, play KH, play AH]
  expect: {turn: 1, hand_sizes: [2, 2, 2]}
- name: "Mau: a missed Mau costs two"
  hands: [KH QC, 7S]
  pile: 10H
  moves: [play KH, catch 0]
  expect: {turn: 1, hand_sizes: [3, 1]}
- name: "Mau: a Mau that was said cannot be caught"
  hands: [KH QC, 7S]
  pile: 10H
  moves: [call, play KH]
  expect: {legal: [draw]}
- name: "Mau: nor one that the next player let go"
  hands: [KH QC, 7S]
  pile: 10H
  stock: AD
  moves: [play KH, draw]
  expect: {legal: [pass]}
- name: "Mau-Mau: a missed Mau-Mau costs two, and play goes on"
  hands: [KH, 7S]
  pile: 10H
  moves: [play KH]
  expect: {round_over: false, turn: 1, hand_sizes: [2, 1]}
- name: "last card: a last seven lands in full, with no answer"
  hands: [7H QC KC, 7S, 7D]
  pile: 10H
  stock: AC AD AH AS
  moves: [play 7H, call, play 7S]
  expect: {round_over: true, scores: [7, 0, 51]}
- name: "reshuffle: the pile but its top card is the new stock"
  hands: [QC, 7S]
  pile: KD 10H
  rest: out
  moves: [draw]
  expect: {pile: 10H, hands: {0: QC KD}}
- name: "shortage: a penalty takes what there is"
  hands: [7H QC KC, 8S]
  pile: 10H
  rest: out
  moves: [play 7H, accept]
  expect: {hands: {1: 8S 10H}, turn: 0}
- name: "shortage: a lap of passes ends the round"
  hands: [QC, 7S]
  pile: 10H
  rest: out
  moves: [pass, pass]
  expect: {round_over: true, scores: [3, 7]}
- name: "going out, values: what the others count"
  hands: [KH, 7S 8S 9S 10S, QS KS, AS, JS]
  pile: 10H
  moves: [call, play KH]
  expect: {round_over: true, scores: [0, 34, 7, 11, 20]}
- name: "jack finish: a finish on a jack doubles this round alone"
  hands: [JC, KS]
  pile: 10H
  scores: [10, 10]
  moves: [call, play JC]
  expect: {scores: [10, 18]}
- name: "limit: at 100 the lowest totals share the win"
  hands: [KH, KS, QS]
  pile: 10H
  scores: [20, 96, 17]
  moves: [call, play KH]
  expect: {winners: [0, 2]}
- name: "limit: at 99 the match goes on"
  hands: [KH, KS]
  pile: 10H
  scores: [20, 95]
  moves: [call, play KH]
  expect: {legal: [deal]}
