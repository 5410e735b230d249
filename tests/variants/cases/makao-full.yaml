# Each name starts with the rules that it checks, as tests/support/family.py lists them.
- name: "fitting: suit or rank, or a draw"
  hands: [5S 9H 7C, 7S 8S]
  pile: 5H
  expect: {legal: [play 5S, play 9H, draw]}
- name: "drawn card: only the drawn card may be laid"
  hands: [5S 9C 7C, 7S 8S]
  pile: 5H
  stock: 9H
  moves: [draw]
  expect: {legal: [play 9H, pass]}
- name: "drawn card: the drawn card goes alone"
  hands: [5S 9C 7C, 7S 8S]
  pile: 5H
  stock: 9H
  moves: [draw, play 9H]
  expect: {turn: 1}
- name: "sets: only the first card of a set must fit"
  hands: [9H 9C 9S 7C 6C, 7S 8S]
  pile: 5H
  moves: [play 9H]
  expect: {turn: 0, legal: [play 9C, play 9S, pass]}
- name: "sets: the last card of a set is the one to match"
  hands: [9H 9C 7C 6C, 7H 8C 8S]
  pile: 5H
  moves: [play 9H, play 9C, pass]
  expect: {legal: [play 8C, draw]}
- name: "sets: the penalties of a set add up"
  hands: [3H 3C 7C 6C, 7S 8S]
  pile: 5H
  stock: 9D
  moves: [play 3H, play 3C, pass, accept, accept]
  expect: {hand_sizes: [2, 8]}
- name: "battle cards: a two costs two"
  hands: [2H 7C 6C, 7S 8S, 7D 8D]
  pile: 5H
  stock: 9D
  moves: [play 2H, pass, accept, accept]
  expect: {turn: 2, hand_sizes: [2, 4, 2]}
- name: "battle cards: the king of hearts costs the next player five"
  hands: [KH 7C 6C, 7S 8S, 7D 8D]
  pile: 5H
  stock: 9D
  moves: [play KH, pass, accept, accept]
  expect: {turn: 2, hand_sizes: [2, 7, 2]}
- name: "battle cards, after a backward attack: the king of spades costs the previous player five"
  hands: [KS 7C 6C, 7S 8S, 7D 8D]
  pile: 5S
  stock: 9D
  moves: [play KS, pass, accept, accept]
  expect: {turn: 1, hand_sizes: [2, 2, 7]}
- name: "answers, plain kings: what answers the king of hearts"
  hands: [KH 7C 6C, 2H 3H 2S KS KC KD 9H 4H]
  pile: 5H
  moves: [play KH, pass]
  expect: {legal: [play 2H, play 3H, play KS, play KC, play KD, accept]}
- name: "answers: the king of spades sends the total backwards"
  hands: [2S 7C 6C, KS 7S 8S, 7D 8D]
  pile: 5S
  stock: 9D
  moves: [play 2S, pass, play KS, pass, accept, accept]
  expect: {turn: 2, hand_sizes: [9, 2, 2]}
- name: "answers: a two on the king of spades sends it forwards"
  hands: [KS 7C 6C, 7S 8S, 2S 7D 8D]
  pile: 5S
  stock: 9D
  moves: [play KS, pass, play 2S, pass, accept, accept]
  expect: {turn: 1, hand_sizes: [9, 2, 2]}
- name: "answers: a set may answer"
  hands: [2H 7C 6C, 2S 2D 7S 8S, 7D 8D]
  pile: 5H
  stock: 9D
  moves: [play 2H, pass, play 2S, play 2D, pass, accept, accept]
  expect: {hand_sizes: [2, 2, 8]}
- name: "plain kings: a plain king cancels the whole total"
  hands: [2H 7C 6C, KH 7S 8S, KC 7D 8D]
  pile: 5H
  moves: [play 2H, pass, play KH, pass, play KC, pass]
  expect: {turn: 0, hand_sizes: [2, 2, 2], legal: [call, play 7C, play 6C, draw]}
- name: "plain kings: a plain king does not answer a two of its suit"
  hands: [2C 7C 6C, KC 7S 8S]
  pile: 5C
  moves: [play 2C, pass]
  expect: {legal: [accept]}
- name: "plain kings: a plain king on top of a set means no attack"
  hands: [KH KC 7C 6C, 7S 8S 9S]
  pile: 5H
  moves: [play KH, play KC, pass]
  expect: {turn: 1, legal: [draw]}
- name: "plain kings: under a battle king it cancels nothing"
  hands: [KH KC KS 7C 6C, 7S 8S, 7D 8D]
  pile: 5H
  stock: 9D
  moves: [play KH, play KC, play KS, pass, accept, accept]
  expect: {hand_sizes: [2, 2, 12]}
- name: "first card: only the first card drawn may answer"
  hands: [3H 7C 6C, 3S 8S 9S]
  pile: 5H
  stock: 2H
  moves: [play 3H, pass, accept]
  expect: {turn: 1, legal: [play 2H, accept]}
- name: "first card: a first card that answers passes the whole total on"
  hands: [3H 7C 6C, 7S 8S, 7D 8D]
  pile: 5H
  stock: 2H 9D
  moves: [play 3H, pass, accept, play 2H, accept, accept]
  expect: {turn: 0, hand_sizes: [2, 2, 7]}
- name: "after a backward attack: after a cancelled king of spades its player's neighbour moves"
  hands: [KS 7C 6C, 7S 8S, 7H 8H, KD 7D 8D]
  pile: 5S
  moves: [play KS, pass, play KD, pass]
  expect: {turn: 1}
- name: "four: only a four answers a four"
  hands: [4H 7C 6C, 4S 2H 9H QH]
  pile: 5H
  moves: [play 4H, pass]
  expect: {legal: [play 4S, accept]}
- name: "four: there is no drawing for a four"
  hands: [4H 7C 6C, 7S 8S, 7D 8D]
  pile: 5H
  moves: [play 4H, pass, accept]
  expect: {turn: 2, hand_sizes: [2, 2, 2]}
- name: "four: two fours cost a second turn"
  hands: [4H 7C 6C, 4S 7H 8H, 7D 8D]
  pile: 5H
  moves: [play 4H, pass, play 4S, pass, accept, draw, pass, draw, pass]
  expect: {turn: 0}
- name: "four: and no third"
  hands: [4H 7C 6C, 4S 7H 8H, 7D 8D]
  pile: 5H
  moves: [play 4H, pass, play 4S, pass, accept, draw, pass, draw, pass, draw, pass, draw, pass]
  expect: {turn: 2}
- name: "waiting: an attack passes over a waiting player, and uses up a missed turn"
  hands: [4H 4S 2S 7C 6C, 7H 8H, 7D 8D]
  pile: 5H
  stock: 9C 9D
  moves: [play 4H, play 4S, pass, accept, draw, pass, play 2S, pass, accept, accept, draw, pass]
  expect: {turn: 1, hand_sizes: [3, 2, 5]}
- name: "waiting: a demand passes over a waiting player"
  hands: [4H 4S JS 7C 6C, 7H 8H, 7D 8D 8S]
  pile: 5H
  stock: 9C
  moves: [play 4H, play 4S, pass, accept, draw, pass, play JS, pass, choose 7]
  expect: {turn: 2, legal: [play 7D, draw]}
- name: "waiting: an attack that passes over everybody comes back"
  hands: [4H 4S 2S 7C 6C, 7H 8H]
  pile: 5H
  moves: [play 4H, play 4S, pass, accept, play 2S, pass]
  expect: {turn: 0, legal: [accept]}
- name: "jack: a jack must fit"
  hands: [JH JS 7C, 7S 8S]
  pile: 5H
  expect: {legal: [play JH, draw]}
- name: "jack: a jack demands five to ten, or nothing"
  hands: [JH 7C 6C, 7S 8S]
  pile: 5H
  moves: [play JH, pass]
  expect: {legal: [choose 5, choose 6, choose 7, choose 8, choose 9, choose 10, choose none]}
- name: "jack: with nothing demanded a jack is a suit and a rank"
  hands: [JH 7C 6C, 7S 8H JS]
  pile: 5H
  moves: [play JH, pass, choose none]
  expect: {legal: [play 8H, play JS, draw]}
- name: "rank demand: once the rank is laid, no jack replaces the demand"
  hands: [JH 7C 6C, 7S 8S 9S, 7D JS 10S]
  pile: 5H
  moves: [play JH, pass, choose 7, play 7S, pass]
  expect: {legal: [play 7D, draw]}
- name: "rank demand: the demand binds its own player"
  hands: [JH 7C 6H 6S, 8S 9S]
  pile: 5H
  stock: 9D
  moves: [play JH, pass, choose 7, draw, pass]
  expect: {turn: 0, legal: [play 7C, draw]}
- name: "rank demand: the demand ends with its player's turn"
  hands: [JH 7C 6H 6S, 8C 9S]
  pile: 5H
  stock: 9D
  moves: [play JH, pass, choose 7, draw, pass, play 7C, pass]
  expect: {turn: 1, legal: [play 8C, draw]}
- name: "rank demand: it ends although nobody laid the rank"
  hands: [JH 6H 6S, 8H 7S]
  pile: 5H
  stock: 9D 10D
  moves: [play JH, pass, choose 7, draw, pass, draw, pass]
  expect: {turn: 1, legal: [play 8H, draw]}
- name: "rank demand: a second jack starts a lap of its own"
  hands: [JH 7C 6H 6S, JS 8C 9S 10S]
  pile: 5H
  stock: 9D
  moves: [play JH, pass, choose 7, play JS, pass, choose 8, draw, pass]
  expect: {turn: 1, legal: [play 8C, draw]}
- name: "ace: an ace must fit"
  hands: [AH AS 7C, 7S 8S]
  pile: 5H
  expect: {legal: [play AH, draw]}
- name: "ace: an ace demands a suit, or nothing"
  hands: [AH 7C 6C, 7S 8S]
  pile: 5H
  moves: [play AH, pass]
  expect: {legal: [choose C, choose D, choose H, choose S, choose none]}
- name: "ace, queen: the suit stands past a lap, against all but an ace"
  hands: [AH 7C 6C, 7S 8H AD QC]
  pile: 5H
  stock: 9D 10D
  moves: [play AH, pass, choose S, draw, pass, draw, pass]
  expect: {turn: 1, legal: [play 7S, play AD, draw]}
- name: "ace: the suit's first card ends the demand"
  hands: [AH 7C 6C 6D, 7S 8H 9H]
  pile: 5H
  moves: [play AH, pass, choose S, play 7S, pass]
  expect: {legal: [play 7C, draw]}
- name: "queen: a queen goes on anything and anything goes on her"
  hands: [QC 7C 6C, 7S 8H 2D]
  pile: 5H
  moves: [play QC, pass]
  expect: {legal: [play 7S, play 8H, play 2D, draw]}
- name: "queen: a queen is no answer to an attack"
  hands: [2H 7C 6C, QH QS 8H]
  pile: 5H
  moves: [play 2H, pass]
  expect: {legal: [accept]}
- name: "queen: nor to a demand for a rank"
  hands: [JH 7C 6C, QH QS 8H]
  pile: 5H
  moves: [play JH, pass, choose 7]
  expect: {legal: [draw]}
- name: "joker: a joker against a four can only be a four"
  hands: [4H 7C 6C, joker 7S 8S]
  pile: 5H
  moves: [play 4H, pass, play joker]
  expect: {legal: [choose 4C, choose 4D, choose 4H, choose 4S]}
- name: "joker: a joker has the effect of the card that it names"
  hands: [joker 7C 6C, 7S 8S]
  pile: 5H
  stock: 9D
  moves: [play joker, choose 3H, pass, accept, accept]
  expect: {hand_sizes: [2, 5]}
- name: "joker: a joker is matched as the card that it names"
  hands: [joker 7C 6C, 7S 9S 8H]
  pile: 5H
  moves: [play joker, choose 9H, pass]
  expect: {legal: [play 9S, play 8H, draw]}
- name: "joker: a reshuffled joker is a joker again"
  hands: [joker 7C 6C, 9S 7S 8S]
  pile: ""
  rest: out
  moves: [play joker, choose 9H, pass, play 9S, pass, draw]
  expect: {hands: {0: joker 7C 6C}, legal: [play joker, pass]}
- name: "spent cards: a paid two is a suit and a rank"
  hands: [2H 7C 6C, 7S 8S, 7H 2D 8D]
  pile: 5H
  stock: 9D
  moves: [play 2H, pass, accept, accept]
  expect: {legal: [play 7H, play 2D, draw]}
- name: "calls: with both calls a set goes out"
  hands: [9H 9S, 7S 8S]
  pile: 5H
  moves: [call, play 9H, call, play 9S]
  expect: {winners: [0]}
- name: "calls, catching: a set that goes out without the last call can be caught"
  hands: [9H 9S, 7S 8S]
  pile: 5H
  moves: [call, play 9H, play 9S, catch 0]
  expect: {round_over: false, hand_sizes: [5, 2]}
- name: "calls, catching: a set that goes out with no call can be caught"
  hands: [9H 9S, 7S 8S]
  pile: 5H
  moves: [play 9H, play 9S, catch 0]
  expect: {round_over: false, hand_sizes: [5, 2]}
- name: "catching: a missed makao costs five"
  hands: [9H 7C, 7S 8S, 7D 8D]
  pile: 5H
  moves: [play 9H, pass, 2: catch 0]
  expect: {turn: 1, hand_sizes: [6, 2, 2]}
- name: "catching: it is too late once the next player acts"
  hands: [9H 7C, 7S 8S]
  pile: 5H
  stock: 6D
  moves: [play 9H, pass, draw]
  expect: {legal: [pass]}
- name: "catching: a caught finish stays in"
  hands: [9H, 7S 8S]
  pile: 5H
  moves: [play 9H, catch 0]
  expect: {turn: 1, round_over: false, hand_sizes: [5, 2]}
- name: "catching: a finish that nobody catches stands"
  hands: [9H, 7S 8S]
  pile: 5H
  moves: [play 9H, pass]
  expect: {winners: [0]}
- name: "last card: a last attack falls on those still playing"
  hands: [2H, 7S 8S, 7D 8D]
  pile: 5H
  stock: 9D
  moves: [call, play 2H, accept, accept]
  expect: {turn: 2, hand_sizes: [0, 4, 2]}
- name: "last card: the king of spades cannot bring a finished player back"
  hands: [KH, KS 7S 8S, 7D 8D]
  pile: 5H
  stock: 9D
  moves: [call, play KH, play KS, pass, accept, accept]
  expect: {hand_sizes: [0, 2, 12]}
- name: "last card: a last jack's demand binds each of the others"
  hands: [JH, 8H 9S, 7D 8D 6H]
  pile: 5H
  stock: 9D
  moves: [call, play JH, choose 7, draw, pass]
  expect: {turn: 2, legal: [play 7D, draw]}
- name: "last card: for one turn each"
  hands: [JH, 8H 9S, 7D 8D 6H]
  pile: 5H
  stock: 9D 10D
  moves: [call, play JH, choose 7, draw, pass, draw, pass]
  expect: {turn: 1, legal: [play 8H, draw]}
- name: "shortage: a penalty takes the pile and no more"
  hands: [3H 7C 6C, 7S 8S]
  pile: 9D 5H
  rest: out
  moves: [play 3H, pass, accept, accept]
  expect: {pile: 3H, hands: {1: 7S 8S 9D 5H}}
- name: "shortage: a blocked game goes to the fewest cards"
  hands: [7C 6C, 7S, 8D]
  pile: 5H
  rest: out
  moves: [pass, pass, pass]
  expect: {winners: [1, 2]}
