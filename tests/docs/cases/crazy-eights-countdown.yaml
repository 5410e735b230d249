# Each name starts with the rules that it checks, as tests/support/family.py lists them.
- name: "deal: eight each"
  players: 4
  expect: {hand_sizes: [8, 8, 8, 8]}
- name: "opening: a turned two has no effect"
  hands: [9C, 5H 2C 6S]
  dealer: 0
  stock: 2H
  expect: {turn: 1, pile: 2H, legal: [play 5H, play 2C, draw]}
- name: "opening: a turned eight is matched as printed"
  hands: [9C, 5H 6S]
  dealer: 0
  stock: 8H
  expect: {turn: 1, legal: [play 5H, draw]}
- name: "opening: a turned jack has no effect"
  hands: [9C, 5H JS 6S]
  dealer: 0
  stock: JH
  expect: {turn: 1, legal: [play 5H, play JS, draw]}
- name: "opening: nor has the queen of spades"
  hands: [9C, 5H QD 6S]
  dealer: 0
  stock: QS
  expect: {turn: 1, hand_sizes: [1, 3], legal: [play QD, play 6S, draw]}
- name: "order of play: the player on the dealer's left starts"
  hands: [9C, 9D, 9S]
  dealer: 2
  stock: 5H
  expect: {turn: 0}
- name: "order of play: play goes clockwise"
  hands: [9C, 9D, 9S]
  dealer: 0
  stock: 5H
  moves: [draw, pass]
  expect: {turn: 2}
- name: "fitting, drawing, own wild rank: suit or rank, an eight or a draw"
  hands: [9C 5H 8S 7S AS 2S, 6S]
  pile: 9H
  expect: {legal: [play 9C, play 5H, play 8S, draw]}
- name: "fitting: one card a turn"
  hands: [5H 5C 6H, 6S]
  pile: 9H
  moves: [play 5H]
  expect: {turn: 1}
- name: "drawing: only the drawn card may be laid"
  hands: [5H, 6S]
  pile: 9H
  stock: 6H
  moves: [draw]
  expect: {legal: [play 6H, pass]}
- name: "drawing: one draw only"
  hands: [5H, 6S]
  pile: 9H
  stock: 6C
  moves: [draw]
  expect: {legal: [pass]}
- name: "drawing, own wild rank: a drawn wild card fits"
  hands: [5H, 6S]
  pile: 9H
  stock: 8C
  moves: [draw]
  expect: {legal: [play 8C, pass]}
- name: "wild card: a wild card names a suit"
  hands: [8S 5C, 6S]
  pile: 9H
  moves: [play 8S]
  expect: {legal: [choose C, choose D, choose H, choose S]}
- name: "wild card, two: only a two goes on an unpaid two"
  hands: [2H 5C, 8H 8S 2S 5H JH]
  pile: 9H
  moves: [play 2H]
  expect: {legal: [play 2S, accept]}
- name: "wild card: a wild card goes on a paid two"
  hands: [2H 8C 5C, 6S]
  pile: 9H
  moves: [play 2H, accept]
  expect: {turn: 0, legal: [play 8C, draw]}
- name: "named suit: the suit or a wild card, through a draw"
  hands: [8S 5C, 6S, 5D 5S 8C]
  pile: 9H
  moves: [play 8S, choose D, draw, pass]
  expect: {legal: [play 5D, play 8C, draw]}
- name: "own wild rank, others' wild rank: at level 7 sevens are wild and eights are not"
  hands: [5H, 6S]
  pile: 9H
  stock: 7C 8C 8H 3C 4C 6C 9C
  moves: [play 5H, draw, pass]
  expect: {legal: [play 7C, play 8H, draw]}
- name: "others' wild rank: an eight then names no suit"
  hands: [5H, 6S]
  pile: 9H
  stock: 7C 8C 8H 3C 4C 6C 9C
  moves: [play 5H, draw, pass, play 8H]
  expect: {turn: 1}
- name: "own wild rank, others' wild rank: a seven is wild for that player alone"
  hands: [5H, 7S 7H 8S]
  pile: 9H
  moves: [play 5H]
  expect: {legal: [play 7H, play 8S, draw]}
- name: "others' wild rank: and names no suit for the other"
  hands: [5H, 7S 7H 8S]
  pile: 9H
  moves: [play 5H, play 7H]
  expect: {turn: 0}
- name: "named suit: the printed rank is not enough"
  hands: [5H, 7S 7D 8S]
  pile: 9H
  stock: 7C 8C 8H 3C 4C 6C 9C 10C
  moves: [play 5H, draw, pass, play 7C, choose D]
  expect: {legal: [play 7D, play 8S, draw]}
- name: "named suit, others' wild rank: nor is an eight on another player's wild eight"
  hands: [5H, 8S 6S]
  pile: 9H
  stock: 7C 8C 8D 3C 4C 6C 9C
  moves: [play 5H, play 8S, choose D]
  expect: {legal: [play 7C, play 8D, draw]}
- name: "two: a two costs two cards and the turn"
  hands: [2H 5C, 6S, 6D]
  pile: 9H
  moves: [play 2H, accept]
  expect: {turn: 2, hand_sizes: [1, 3, 1]}
- name: "two: twos add up"
  hands: [2H 5C, 2S 6S, 2D 6D]
  pile: 9H
  moves: [play 2H, play 2S, play 2D, accept]
  expect: {turn: 1, hand_sizes: [7, 1, 1]}
- name: "queen of spades: the queen of spades costs five and the turn, with no answer"
  hands: [QS 5C, 2S QH 8S, 6D]
  pile: 9S
  moves: [play QS]
  expect: {turn: 2, hand_sizes: [1, 8, 1]}
- name: "queen of spades: she does not go on a two"
  hands: [2S 5C, QS 6S]
  pile: 9S
  moves: [play 2S]
  expect: {legal: [accept]}
- name: "queen of spades: other queens are plain"
  hands: [QH 5C, 6S, 6D]
  pile: 9H
  moves: [play QH]
  expect: {turn: 1, hand_sizes: [1, 1, 1]}
- name: "jack: a jack skips"
  hands: [JH 5C, JS, 6D]
  pile: 9H
  moves: [play JH]
  expect: {turn: 2, hand_sizes: [1, 1, 1]}
- name: "jack: with two players"
  hands: [JH 5C, JS]
  pile: 9H
  moves: [play JH]
  expect: {turn: 0}
- name: "last card, new hand, no call: a last card takes a new hand, with no call"
  hands: [5H, 6S 6C, 6D]
  pile: 9H
  moves: [play 5H]
  expect: {round_over: no, turn: 1, hands: {1: 6S 6C, 2: 6D}, hand_sizes: [7, 2, 1]}
- name: "last card: a last two attacks"
  hands: [2H, 6S, 6D]
  pile: 9H
  moves: [play 2H, accept]
  expect: {turn: 2, hand_sizes: [7, 3, 1]}
- name: "last card, new hand: it can be answered, and again from the new hand"
  hands: [2H, 2S 6S]
  pile: 9H
  stock: 2C
  moves: [play 2H, play 2S, play 2C, accept]
  expect: {turn: 0, hand_sizes: [6, 7]}
- name: "last card: a last queen of spades attacks"
  hands: [QS, 6S, 6D]
  pile: 9S
  moves: [play QS]
  expect: {turn: 2, hand_sizes: [7, 6, 1]}
- name: "last card: a last jack skips"
  hands: [JH, 6S, 6D]
  pile: 9H
  moves: [play JH]
  expect: {turn: 2, hand_sizes: [7, 1, 1]}
- name: "last card: each player counts down alone"
  hands: [5H, 6H]
  pile: 9H
  moves: [play 5H, play 6H]
  expect: {turn: 0, hand_sizes: [7, 7]}
- name: "level at laying: a last eight was wild when laid"
  hands: [8C, 6S 6C]
  pile: 9H
  moves: [play 8C, choose S]
  expect: {turn: 1, hand_sizes: [7, 2], legal: [play 6S, draw]}
- name: "level at laying: a last seven was not"
  hands: [7H, 6H 7C 6S]
  pile: 9H
  moves: [play 7H]
  expect: {turn: 1, legal: [play 6H, play 7C, draw]}
- name: "no call: no call and no catch"
  hands: [5H 6C, 6S]
  pile: 9H
  moves: [play 5H]
  expect: {turn: 1, legal: [draw]}
- name: "no call: none is offered before the card"
  hands: [5H 6C, 6S]
  pile: 9H
  expect: {legal: [play 5H, draw]}
- name: "shortage: the pile but its top card is the new stock"
  hands: [5C, 6S]
  pile: 4D 9H
  rest: out
  moves: [draw]
  expect: {hands: {0: 5C 4D}, pile: 9H}
- name: "shortage: a penalty takes what there is"
  hands: [QS 5C, 6D]
  pile: 9S
  rest: out
  moves: [play QS]
  expect: {hand_sizes: [1, 2]}
- name: "new hand, shortage: so does a new hand"
  hands: [5H, 6S]
  pile: 4D 9H
  rest: out
  moves: [play 5H]
  expect: {hands: {0: 4D 9H}, round_over: no}
- name: "shortage: at one level, fewest cards win a block"
  hands: [5C 5D, 6S, 6C 6D]
  pile: 9H
  rest: out
  moves: [pass, pass, pass]
  expect: {winners: [1]}
- name: "shortage: ties share"
  hands: [5C 5D, 6S, 6C]
  pile: 9H
  rest: out
  moves: [pass, pass, pass]
  expect: {winners: [1, 2]}
