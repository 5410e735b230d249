# Each name starts with the numbers of the rules that it checks; tests/family/ lists them.
- name: "4: suit or rank, or a draw"
  hands: [KH 10S QC, 7S]
  pile: 10H
  expect: {legal: [play KH, play 10S, draw]}
- name: "5: only the drawn card may be laid"
  hands: [KH 10S QC, 7S]
  pile: 10H
  stock: AH
  moves: [draw]
  expect: {legal: [play AH, pass]}
- name: "6: four sevens make eight"
  hands: [7H 7D QC KC AC, 7S 7C QD KD AD]
  pile: 10H
  moves: [play 7H, play 7S, play 7D, play 7C, accept]
  expect: {hand_sizes: [11, 3]}
- name: "6, 7: a seven costs two cards and the turn"
  hands: [7H QC KC, QD, KD]
  pile: 10H
  moves: [play 7H, accept]
  expect: {turn: 2, hand_sizes: [2, 3, 1]}
- name: "7: only a seven answers"
  hands: [7H QC KC, 7S JH 8H]
  pile: 10H
  moves: [play 7H]
  expect: {legal: [play 7S, accept]}
- name: "8: an eight cannot be answered"
  hands: [8H QC KC, 8S, KD]
  pile: 10H
  moves: [play 8H]
  expect: {turn: 2}
- name: "9: a nine reverses"
  hands: [9H QC KC, 8S, KD, AH QD QS]
  pile: 10H
  moves: [play 9H, play AH]
  expect: {turn: 2}
- name: "9: with two players it skips"
  hands: [9H QC KC, 8S]
  pile: 10H
  moves: [play 9H]
  expect: {turn: 0}
- name: "10: the named suit holds, and shuts out jacks"
  hands: [JC QC KC, 8C, JS KS KD]
  pile: 10H
  stock: AD
  moves: [play JC, choose S, draw, pass]
  expect: {legal: [play KS, draw]}
- name: "10: a jack may follow once the suit is laid"
  hands: [JC JD QC KC, KS QD AD]
  pile: 10H
  moves: [play JC, choose S, play KS]
  expect: {legal: [play JD, play KC, draw]}
- name: "11: tens, queens, kings and aces are plain"
  hands: [10H AH 7C 8C, QH 7D 8D, KH 7S 8S]
  pile: 10C
  moves: [play 10H, play QH, play KH, play AH]
  expect: {turn: 1, hand_sizes: [2, 2, 2]}
- name: "12: a missed Mau costs two"
  hands: [KH QC, 7S]
  pile: 10H
  moves: [play KH, catch 0]
  expect: {turn: 1, hand_sizes: [3, 1]}
- name: "12: a Mau that was said cannot be caught"
  hands: [KH QC, 7S]
  pile: 10H
  moves: [call, play KH]
  expect: {legal: [draw]}
- name: "12: nor one that the next player let go"
  hands: [KH QC, 7S]
  pile: 10H
  stock: AD
  moves: [play KH, draw]
  expect: {legal: [pass]}
- name: "13: a missed Mau-Mau costs two, and play goes on"
  hands: [KH, 7S]
  pile: 10H
  moves: [play KH]
  expect: {round_over: false, turn: 1, hand_sizes: [2, 1]}
- name: "14: a last seven lands in full, with no answer"
  hands: [7H QC KC, 7S, 7D]
  pile: 10H
  stock: AC AD AH AS
  moves: [play 7H, call, play 7S]
  expect: {round_over: true, scores: [7, 0, 51]}
- name: "15: the pile but its top card is the new stock"
  hands: [QC, 7S]
  pile: KD 10H
  rest: out
  moves: [draw]
  expect: {pile: 10H, hands: {0: QC KD}}
- name: "16: a penalty takes what there is"
  hands: [7H QC KC, 8S]
  pile: 10H
  rest: out
  moves: [play 7H, accept]
  expect: {hands: {1: 8S 10H}, turn: 0}
- name: "16: a lap of passes ends the round"
  hands: [QC, 7S]
  pile: 10H
  rest: out
  moves: [pass, pass]
  expect: {round_over: true, scores: [3, 7]}
- name: "17, 18: what the others count"
  hands: [KH, 7S 8S 9S 10S, QS KS, AS, JS]
  pile: 10H
  moves: [call, play KH]
  expect: {round_over: true, scores: [0, 34, 7, 11, 20]}
- name: "19: a finish on a jack doubles this round alone"
  hands: [JC, KS]
  pile: 10H
  scores: [10, 10]
  moves: [call, play JC]
  expect: {scores: [10, 18]}
- name: "20: at 100 the lowest totals share the win"
  hands: [KH, KS, QS]
  pile: 10H
  scores: [20, 96, 17]
  moves: [call, play KH]
  expect: {winners: [0, 2]}
- name: "20: at 99 the match goes on"
  hands: [KH, KS]
  pile: 10H
  scores: [20, 95]
  moves: [call, play KH]
  expect: {legal: [deal]}
