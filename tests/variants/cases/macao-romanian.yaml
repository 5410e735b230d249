# Each name starts with the rules that it checks, as tests/support/family.py lists them.
- name: "opening: a turned joker is buried and another card turned"
  hands: [5C, 9S 6H 8C]
  dealer: 0
  stock: red joker black joker 9H
  expect: {turn: 1, pile: 9H, legal: [play 9S, play 6H, draw]}
- name: "order of play: play goes clockwise"
  hands: [5H 6C 8C, 8S, 8D]
  pile: 9H
  moves: [play 5H, pass]
  expect: {turn: 1, direction: clockwise}
- name: "fitting: suit or rank, or a draw"
  hands: [5H 9C 8C, 8S]
  pile: 9H
  expect: {legal: [play 5H, play 9C, draw]}
- name: "drawn card: only the drawn card may be laid"
  hands: [5H 9C, 8S]
  pile: 9H
  stock: KH
  moves: [draw]
  expect: {legal: [play KH, pass]}
- name: "drawn card: a drawn card that does not fit leaves a pass"
  hands: [5H 9C, 8S]
  pile: 9H
  stock: KS
  moves: [draw]
  expect: {legal: [pass]}
- name: "drawn card, sets: the drawn card goes alone"
  hands: [KC 8C, 8S]
  pile: 9H
  stock: KH
  moves: [draw, play KH]
  expect: {turn: 1}
- name: "sets: only the first of a set must fit"
  hands: [5H 5C 5S 6H 8C, 8S]
  pile: 9H
  moves: [play 5H]
  expect: {legal: [play 5C, play 5S, pass]}
- name: "sets: the last of a set is the one to match"
  hands: [5H 5C 6C 8C, 8H KC 8S]
  pile: 9H
  moves: [play 5H, play 5C, pass]
  expect: {legal: [play KC, draw]}
- name: "sets: the draws of a set add up"
  hands: [3H 3C 6C 8C, 8S, 8D]
  pile: 9H
  moves: [play 3H, play 3C, pass, accept]
  expect: {turn: 2, hand_sizes: [2, 7, 1]}
- name: "sets, jokers: both jokers make fifteen"
  hands: [red joker black joker 6C 8C, 8S]
  pile: 9H
  moves: [play red joker, play black joker, pass, accept]
  expect: {hand_sizes: [2, 16]}
- name: "sets, seven: a set of sevens names one suit"
  hands: [7C 7D 6C 8C, 8S 8D 8H]
  pile: 9H
  moves: [play 7C, play 7D, pass, choose S]
  expect: {legal: [play 8S, draw]}
- name: "two and three, paying: a two costs two cards and the turn"
  hands: [2H 6C 8C, 8S, 8D]
  pile: 9H
  moves: [play 2H, pass, accept]
  expect: {turn: 2, hand_sizes: [2, 3, 1]}
- name: "two and three, paying: a three costs three cards and the turn"
  hands: [3H 6C 8C, 8S]
  pile: 9H
  moves: [play 3H, pass, accept]
  expect: {turn: 0, hand_sizes: [2, 4]}
- name: "two and three: outside an attack a two or three must fit"
  hands: [2C 3S 6C, 8S]
  pile: 9H
  expect: {legal: [draw]}
- name: "jokers: the black joker goes on a red card and costs five"
  hands: [black joker 6C 8C, 8S, 8D]
  pile: 9H
  moves: [play black joker, pass, accept]
  expect: {turn: 2, hand_sizes: [2, 6, 1]}
- name: "jokers: the red joker goes on a black card and costs ten"
  hands: [red joker 6C 8C, 8S, 8D]
  pile: 9S
  moves: [play red joker, pass, accept]
  expect: {turn: 2, hand_sizes: [2, 11, 1]}
- name: "answers, cancelling, seven: what answers a two"
  hands: [2H 6C 8C, 2S 3C 4D red joker black joker 7H AH 5H]
  pile: 9H
  moves: [play 2H, pass]
  expect: {legal: [play 2S, play 3C, play 4D, play red joker, play black joker, accept]}
- name: "answers, cancelling, seven: what answers a joker"
  hands: [red joker 6C 8C, 2S 3C 4S black joker 7H AH 5H]
  pile: 9H
  moves: [play red joker, pass]
  expect: {legal: [play 2S, play 3C, play 4S, play black joker, accept]}
- name: "answers: the answers add up"
  hands: [2H 6C 8C, 3S 8S 9S, black joker 8D 9D]
  pile: 9H
  moves: [play 2H, pass, play 3S, pass, play black joker, pass, accept]
  expect: {turn: 1, hand_sizes: [12, 2, 2]}
- name: "sets, answers: a set may answer"
  hands: [3H 6C 8C, 2S 2C 8S 9S]
  pile: 9H
  moves: [play 3H, pass, play 2S, play 2C, pass, accept]
  expect: {hand_sizes: [9, 2]}
- name: "cancelling: a four cancels the total, and is matched as usual"
  hands: [2H 6C 8C, 3S 8S 9S, 4C 8D 9D]
  pile: 9H
  moves: [play 2H, pass, play 3S, pass, play 4C, pass]
  expect: {turn: 0, hand_sizes: [2, 2, 2], legal: [call, play 6C, play 8C, draw]}
- name: "sets, cancelling: two fours cancel too"
  hands: [red joker 6C 8D, 4C 4D 8S 9S]
  pile: 9H
  moves: [play red joker, pass, play 4C, play 4D, pass]
  expect: {turn: 0, hand_sizes: [2, 2], legal: [call, play 8D, draw]}
- name: "paying: a paid two is an ordinary card"
  hands: [2H 6C 8C, 8S, 5H 3S 4S 2C]
  pile: 9H
  moves: [play 2H, pass, accept]
  expect: {legal: [play 5H, play 2C, draw]}
- name: "plain four: outside an attack a four must fit"
  hands: [4C 4H 8C, 8S]
  pile: 9H
  expect: {legal: [play 4H, draw]}
- name: "plain four: outside an attack a four does nothing"
  hands: [4H 6C 8C, 8S 5H 6S]
  pile: 9H
  moves: [play 4H, pass]
  expect: {turn: 1, legal: [play 5H, draw]}
- name: "paid joker, seven: what goes on a paid black joker"
  hands: [black joker 6C 8C, 8S, 5C 9S 7S 7H 2H 3D 4H red joker]
  pile: 9H
  moves: [play black joker, pass, accept]
  expect: {legal: [play 5C, play 9S, play 7S, play red joker, draw]}
- name: "paid joker, seven: what goes on a paid red joker"
  hands: [red joker 6C 8C, 8S, 5H 9D 7D 7C 2S 3C 4S black joker]
  pile: 9H
  moves: [play red joker, pass, accept]
  expect: {legal: [play 5H, play 9D, play 7D, play black joker, draw]}
- name: "sets, seven: a seven of the other colour may follow in a set"
  hands: [7S 7H 6C 8C, 8S 8D 8H]
  pile: black joker
  moves: [play 7S, play 7H, pass, choose D]
  expect: {legal: [play 8D, draw]}
- name: "ace, waiting: an ace skips, and cannot be answered"
  hands: [AH 6C 8C, AS 4H, 8D]
  pile: 9H
  moves: [play AH, pass]
  expect: {turn: 2, hand_sizes: [2, 2, 1]}
- name: "ace: two aces cost the same player a second turn"
  hands: [AH AC 6D 8D, 8S, 9D]
  pile: 9H
  stock: 5D 10D
  moves: [play AH, play AC, pass, draw, pass, draw, pass]
  expect: {turn: 2}
- name: "ace: two aces cost no third turn"
  hands: [AH AC 6D 8D, 8S, 9D]
  pile: 9H
  moves: [play AH, play AC, pass, draw, pass, draw, pass, draw, pass, draw, pass]
  expect: {turn: 1}
- name: "ace: two aces give two more turns with two players"
  hands: [AH AC 6D 8D, 8S]
  pile: 9H
  moves: [play AH, play AC, pass, draw, pass]
  expect: {turn: 0}
- name: "ace: and no third"
  hands: [AH AC 6D 8D, 8S]
  pile: 9H
  moves: [play AH, play AC, pass, draw, pass, draw, pass]
  expect: {turn: 1}
- name: "waiting: an ace must match"
  hands: [AC AH 8C, 8S]
  pile: 9H
  expect: {legal: [play AH, draw]}
- name: "waiting: an attack passes over a waiting player"
  hands: [AH AC 2C 6D 8D, 8S, 9D]
  pile: 9H
  moves: [play AH, play AC, pass, draw, pass, play 2C, pass, accept]
  expect: {turn: 0, hand_sizes: [2, 1, 4]}
- name: "waiting: that uses up a missed turn"
  hands: [AH AC 2C 6D 8D, 8S, 9D]
  pile: 9H
  moves: [play AH, play AC, pass, draw, pass, play 2C, pass, accept, draw, pass]
  expect: {turn: 1}
- name: "ace, waiting: an ace passes over a waiting player too"
  hands: [AH AC AS 6D 8D, 8S, 9D]
  pile: 9H
  moves: [play AH, play AC, pass, draw, pass, play AS, pass]
  expect: {turn: 0}
- name: "seven: a seven goes on anything and names a suit"
  hands: [7C 6C 8C, 8S]
  pile: 9H
  moves: [play 7C, pass]
  expect: {legal: [choose C, choose D, choose H, choose S]}
- name: "seven: the suit holds through a draw, and sevens and jokers still fit"
  hands: [7C 6C 8C, 8S, 5D 5C 7H red joker black joker 2S]
  pile: 9H
  moves: [play 7C, pass, choose D, draw, pass]
  expect: {legal: [play 5D, play 7H, play red joker, play black joker, draw]}
- name: "seven: laying the suit ends the order"
  hands: [7C 5C 8C, 5D 8S 9S]
  pile: 9H
  moves: [play 7C, pass, choose D, play 5D, pass]
  expect: {legal: [call, play 5C, draw]}
- name: "seven: a joker ends the order"
  hands: [7C 5C 8D 9C, black joker 8S 9S, 5S 5D 6H]
  pile: 9H
  moves: [play 7C, pass, choose D, play black joker, pass, accept]
  expect: {turn: 0, legal: [play 5C, play 9C, draw]}
- name: "call: whoever is caught draws five"
  hands: [5H 6C, 8S, 8D]
  pile: 9H
  moves: [play 5H, pass, "2: catch 0"]
  expect: {turn: 1, hand_sizes: [6, 1, 1]}
- name: "call: whoever called cannot be caught"
  hands: [5H 6C, 8S]
  pile: 9H
  moves: [call, play 5H, pass]
  expect: {legal: [draw]}
- name: "call: the next player's action ends the chance"
  hands: [5H 6C, 8S, 8D]
  pile: 9H
  stock: KS
  moves: [play 5H, pass, draw]
  expect: {legal: [pass]}
- name: "call: a set that leaves one card needs the call"
  hands: [5H 5S 6C, 8D]
  pile: 9H
  moves: [play 5H, play 5S, pass, catch 0]
  expect: {hand_sizes: [6, 1]}
- name: "call: the call is made before the set ends"
  hands: [5H 5S 6C, 8D]
  pile: 9H
  moves: [play 5H, play 5S, call, pass]
  expect: {legal: [draw]}
- name: "call, last card: a set that leaves none needs no call"
  hands: [5H 5S, 8D]
  pile: 9H
  moves: [play 5H, play 5S]
  expect: {winners: [0]}
- name: "last card: a last two falls on the next player"
  hands: [2H, 8S, 8D]
  pile: 9H
  moves: [play 2H, accept]
  expect: {turn: 2, hand_sizes: [0, 3, 1]}
- name: "last card: a last joker ends a game of two"
  hands: [red joker, 2S]
  pile: 9H
  moves: [play red joker]
  expect: {winners: [0], hand_sizes: [0, 11]}
- name: "last card: a last ace skips"
  hands: [AH, 8S, 8D]
  pile: 9H
  moves: [play AH]
  expect: {turn: 2}
- name: "ace, last card: two last aces cost the next player two turns"
  hands: [AH AC, 8S, 8D]
  pile: 9H
  moves: [play AH, play AC, draw, pass]
  expect: {turn: 2}
- name: "answers, last card: a last two is passed on over its empty seat"
  hands: [2H, 2S 8S 9S, 2D 8D 9D]
  pile: 9H
  moves: [play 2H, play 2S, pass, play 2D, pass, accept]
  expect: {turn: 2, hand_sizes: [0, 8, 2]}
- name: "last card: a last seven names a suit"
  hands: [7C, 8S 8C 8H, 8D]
  pile: 9H
  moves: [play 7C, choose S]
  expect: {legal: [play 8S, draw]}
- name: "last card: a last four cancels"
  hands: [2H 6C 8C, 4S, 8D]
  pile: 9H
  moves: [play 2H, pass, play 4S]
  expect: {turn: 2, legal: [draw]}
- name: "last card: an effect passes over an empty seat"
  hands: [6C 8C, 5H, 8D, 8S]
  pile: 9H
  turn: 1
  stock: KS KC 2H
  moves: [play 5H, draw, pass, draw, pass, draw, play 2H, accept]
  expect: {turn: 3, hand_sizes: [2, 0, 4, 2]}
- name: "shortage: the pile but its top card is the new stock"
  hands: [6C, 8S]
  pile: KS 9H
  rest: out
  moves: [draw]
  expect: {hands: {0: 6C KS}, pile: 9H}
- name: "shortage: a penalty takes what there is"
  hands: [red joker 6C 8C, 8S]
  pile: 9H
  rest: out
  moves: [play red joker, pass, accept]
  expect: {round_over: false, hands: {1: 8S 9H}}
- name: "shortage: a block ranks by fewest cards"
  hands: [6C 8C, 8S, 8D]
  pile: 9H
  rest: out
  moves: [pass, pass, pass]
  expect: {places: [[1, 2], 0], winners: [1, 2]}
- name: "places: with three, play goes on to one loser"
  hands: [5H, 8S, 6H]
  pile: 9H
  moves: [play 5H, draw, pass, play 6H]
  expect: {places: [0, 2, 1], winners: [0]}
- name: "places: with four, two out is not the end"
  hands: [5H, 6H, 8H, 8S]
  pile: 9H
  moves: [play 5H, play 6H]
  expect: {round_over: false}
- name: "places: with four, play goes on to one loser"
  hands: [5H, 6H, 8H, 8S]
  pile: 9H
  moves: [play 5H, play 6H, play 8H]
  expect: {places: [0, 1, 2, 3], winners: [0]}
- name: "places: with five, the third out ends it"
  hands: [5H, 6H, 8H, 8S 9S, 8D]
  pile: 9H
  moves: [play 5H, play 6H, play 8H]
  expect: {round_over: true, places: [0, 1, 2, 4, 3]}
- name: "places: with six, the third out ends it"
  hands: [5H, 6H, 8H, 8S, 8D, 8C]
  pile: 9H
  moves: [play 5H, play 6H, play 8H]
  expect: {round_over: true, places: [0, 1, 2, [3, 4, 5]]}
