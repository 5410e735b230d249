# Each name starts with the rules that it checks, as tests/support/family.py lists them.
# `pass` ends a run.
- name: "deal: seven each"
  players: 5
  expect: {hand_sizes: [7, 7, 7, 7, 7]}
- name: "opening: power cards are turned past"
  hands: [9C, 9D]
  dealer: 0
  stock: AH 2H 8H JH JS QH KH 5H 6H
  expect: {pile: AH 2H 8H JH JS QH KH 5H, turn: 1, direction: clockwise, hand_sizes: [1, 1]}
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
- name: "fitting: suit or rank, or a draw"
  hands: [9C 5H 4S JD QC, 6S]
  pile: 9H
  expect: {legal: [play 9C, play 5H, draw]}
- name: "drawn card: only the drawn card may be laid"
  hands: [5H 4S 4D, 6S]
  pile: 9H
  stock: 6H
  moves: [draw]
  expect: {legal: [play 6H, pass]}
- name: "drawn card: it goes alone"
  hands: [5H 6C 4D, 6S]
  pile: 9H
  stock: 6H
  moves: [draw, play 6H]
  expect: {turn: 1, hand_sizes: [3, 1]}
- name: "drawn card: a drawn card that does not fit stays"
  hands: [5H 4S 4D, 6S]
  pile: 9H
  stock: 6C
  moves: [draw]
  expect: {legal: [pass]}
- name: "drawn card, queen: a drawn queen is covered too"
  hands: [5C 4S 4D, 6S]
  pile: 9H
  stock: QH
  moves: [draw, play QH]
  expect: {turn: 0, legal: [play 5C, play 4S, play 4D, draw]}
- name: "runs: the same rank, or one step in the suit"
  hands: [5H 5C 4H 6H 7H 6S, 9S]
  pile: 9H
  moves: [play 5H]
  expect: {legal: [play 5C, play 4H, play 6H, pass]}
- name: "runs: a run changes suit and turns round"
  hands: [5H 6H 6S 5S 4S 9C 10D, 9S 10H 4D]
  pile: 9H
  moves: [play 5H, play 6H, play 6S, play 5S, play 4S, pass]
  expect: {turn: 1, legal: [play 9S, play 4D, draw]}
- name: "ace in a run: the ace is next to the king and the two"
  hands: [AH KH 2H 3H 2S, 9S]
  pile: 9H
  moves: [play AH]
  expect: {legal: [play KH, play 2H, pass]}
- name: "ace in a run: a run goes down through the ace"
  hands: [2H AH KH 5C 5D, 9S, 6S]
  pile: 9H
  moves: [play 2H, play AH, play KH, pass]
  expect: {turn: 2, hand_sizes: [2, 1, 1], direction: anticlockwise}
- name: "ace in a run: an ace is not wild inside a run"
  hands: [5H AH AS 9C, 9S]
  pile: 9H
  moves: [play 5H]
  expect: {legal: [pass]}
- name: "end of a run: a two inside a run does nothing"
  hands: [2H 3H 5C 5D, 9S, 6S]
  pile: 9H
  moves: [play 2H, play 3H, pass]
  expect: {turn: 1, legal: [draw]}
- name: "end of a run: nor an eight, jack, queen, king or ace"
  hands: [8S 9S 10S JS QS KS AS 2S 3S 5C 5D, 4S 9D 10D, 6S]
  pile: 7S
  moves: [play 8S, play 9S, play 10S, play JS, play QS, play KS, play AS, play 2S, play 3S, pass]
  expect: {turn: 1, direction: clockwise, legal: [play 4S, draw]}
- name: "end of a run, attacks: twos at the end of a run add up"
  hands: [3H 2H 2S 5C 5D, 9S, 6S]
  pile: 9H
  moves: [play 3H, play 2H, play 2S, pass, accept]
  expect: {turn: 2, hand_sizes: [2, 5, 1]}
- name: "end of a run: an earlier two of the run does not count"
  hands: [2H 3H 3S 2S 5C 5D, 9S, 6S]
  pile: 9H
  moves: [play 2H, play 3H, play 3S, play 2S, pass, accept]
  expect: {turn: 2, hand_sizes: [2, 3, 1]}
- name: "end of a run, king: an earlier king of the run does not count"
  hands: [KH QH QS KS 5C 5D, 9S, 6S]
  pile: 9H
  moves: [play KH, play QH, play QS, play KS, pass]
  expect: {turn: 2, direction: anticlockwise}
- name: "end of a run, king: nor with two players"
  hands: [KH QH QS KS 5C 5D, 9S]
  pile: 9H
  moves: [play KH, play QH, play QS, play KS, pass]
  expect: {turn: 0}
- name: "end of a run, eight: an earlier eight of the run does not count"
  hands: [8H 7H 7S 8S 5C 5D, 9S, 6S, 6D]
  pile: 9H
  moves: [play 8H, play 7H, play 7S, play 8S, pass]
  expect: {turn: 2}
- name: "attacks, paying: a black jack costs five cards and the turn"
  hands: [JS 5C 5D, 9D, 6S]
  pile: 9S
  moves: [play JS, pass, accept]
  expect: {turn: 2, hand_sizes: [2, 6, 1]}
- name: "attacks: two black jacks cost ten"
  hands: [JS JC 5C 5D, 9D, 6S]
  pile: 9S
  moves: [play JS, play JC, pass, accept]
  expect: {turn: 2, hand_sizes: [2, 11, 1]}
- name: "attacks: a red jack alone is no attack"
  hands: [JH 5C 5D, 9D, 6S]
  pile: 9H
  moves: [play JH, pass]
  expect: {turn: 1, legal: [draw]}
- name: "answers, red jack, ace: twos and black jacks answer a two"
  hands: [2H 5C 5D, 2C JS JC JH JD AH 3H 8H]
  pile: 9H
  moves: [play 2H, pass]
  expect: {legal: [play 2C, play JS, play JC, accept]}
- name: "answers, red jack, ace: red jacks too answer a black jack"
  hands: [JS 5C 5D, 2H JC JH JD AS QS]
  pile: 9S
  moves: [play JS, pass]
  expect: {legal: [play 2H, play JC, play JH, play JD, accept]}
- name: "answers, paying: twos and jacks add up"
  hands: [2H 5C 5D, JS 6C 6D, 2D 7C 7D]
  pile: 9H
  moves: [play 2H, pass, play JS, pass, play 2D, pass, accept]
  expect: {turn: 1, hand_sizes: [11, 2, 2]}
- name: "answers: an answer takes its rank but no run"
  hands: [2H 5C 5D, 2S 2C 3S AS 9D]
  pile: 9H
  moves: [play 2H, pass, play 2S]
  expect: {legal: [play 2C, pass]}
- name: "answers: a set of answers adds up"
  hands: [2H 5C 5D, 2S 2C 3S 9D, 6S]
  pile: 9H
  moves: [play 2H, pass, play 2S, play 2C, pass, accept]
  expect: {turn: 0, hand_sizes: [2, 2, 7]}
- name: "red jack: a red jack cancels all and ends the turn"
  hands: [2H 5C 5D, JS 6C 6D, JH JD JC 10H]
  pile: 9H
  moves: [play 2H, pass, play JS, pass, play JH]
  expect: {turn: 0, hand_sizes: [2, 2, 3], legal: [draw]}
- name: "red jack: a red jack does not stop a two laid on a black jack"
  hands: [JS 5C 5D, 2S 6C 6D, JH 7C 7D]
  pile: 9S
  moves: [play JS, pass, play 2S, pass]
  expect: {legal: [accept]}
- name: "red jack: a red jack on top of a group is no attack"
  hands: [JS JC JH 5C 5D, 9D, 6S]
  pile: 9S
  moves: [play JS, play JC, play JH, pass]
  expect: {turn: 1, legal: [draw]}
- name: "red jack: a red jack on top of an answering group"
  hands: [JS 5C 5D, JC JH 6C 6D, 6S]
  pile: 9S
  moves: [play JS, pass, play JC, play JH]
  expect: {turn: 2, hand_sizes: [2, 2, 1], legal: [draw]}
- name: "attacks, red jack: a red jack beneath a black one stops nothing"
  hands: [JH JS 5C 5D, 9D, 6S]
  pile: 9H
  moves: [play JH, play JS, pass, accept]
  expect: {turn: 2, hand_sizes: [2, 6, 1]}
- name: "attacks, red jack: nor does one between two black ones"
  hands: [JC JH JS 5C 5D, 9D, 6S]
  pile: 9C
  moves: [play JC, play JH, play JS, pass, accept]
  expect: {turn: 2, hand_sizes: [2, 11, 1]}
- name: "paying: a paid two is an ordinary card"
  hands: [2H 5C 5D, 9D, 6H AS JS]
  pile: 9H
  moves: [play 2H, pass, accept]
  expect: {turn: 2, legal: [play 6H, play AS, draw]}
- name: "eight: an eight skips, with no answer"
  hands: [8H 5C 5D, 8S, 6S]
  pile: 9H
  moves: [play 8H, pass]
  expect: {turn: 2, hand_sizes: [2, 1, 1]}
- name: "eight: two eights skip two players"
  hands: [8H 8C 5C 5D, 8S, 6S, 6D]
  pile: 9H
  moves: [play 8H, play 8C, pass]
  expect: {turn: 3}
- name: "eight: three eights go round a table of three"
  hands: [8H 8C 8D 5C 5D, 8S, 6S]
  pile: 9H
  moves: [play 8H, play 8C, play 8D, pass]
  expect: {turn: 1}
- name: "eight: with two players one eight gives another turn"
  hands: [8H 5C 5D, 8S]
  pile: 9H
  moves: [play 8H, pass]
  expect: {turn: 0}
- name: "eight: with two players the second eight skips its own player"
  hands: [8H 8C 5C 5D, 8S]
  pile: 9H
  moves: [play 8H, play 8C, pass]
  expect: {turn: 1}
- name: "king: a king reverses"
  hands: [KH 5C 5D, 8S, 6S]
  pile: 9H
  moves: [play KH, pass]
  expect: {turn: 2, direction: anticlockwise}
- name: "king: two kings reverse twice"
  hands: [KH KC 5C 5D, 8S, 6S]
  pile: 9H
  moves: [play KH, play KC, pass]
  expect: {turn: 1, direction: clockwise}
- name: "king: with two players one king gives another turn"
  hands: [KH 5C 5D, 8S]
  pile: 9H
  moves: [play KH, pass]
  expect: {turn: 0}
- name: "king: two do not"
  hands: [KH KC 5C 5D, 8S]
  pile: 9H
  moves: [play KH, play KC, pass]
  expect: {turn: 1}
- name: "king: three do"
  hands: [KH KC KD 5C 5D, 8S]
  pile: 9H
  moves: [play KH, play KC, play KD, pass]
  expect: {turn: 0}
- name: "king: four do not"
  hands: [KH KC KD KS 5C 5D, 8S]
  pile: 9H
  moves: [play KH, play KC, play KD, play KS, pass]
  expect: {turn: 1}
- name: "king: a king in the extra turn counts afresh"
  hands: [KH KC 5C 5D, 8S]
  pile: 9H
  moves: [play KH, pass, play KC, pass]
  expect: {turn: 0}
- name: "ace: an ace goes on anything and names a suit"
  hands: [AS 5C 5D, 8S]
  pile: 9H
  moves: [play AS, pass]
  expect: {legal: [choose C, choose D, choose H, choose S]}
- name: "ace: the suit holds through a draw"
  hands: [AS 5C 5D, 8S, 6D 6S AC]
  pile: 9H
  moves: [play AS, pass, choose D, draw, pass]
  expect: {legal: [play 6D, play AC, draw]}
- name: "ace: a card of the suit ends the order"
  hands: [AS 5C 5D, 6D 9C 10C, 6S 7S 7C]
  pile: 9H
  moves: [play AS, pass, choose D, play 6D, pass]
  expect: {legal: [play 6S, draw]}
- name: "queen: any card covers a queen"
  hands: [QH 5C 4D 9S, 8S]
  pile: 9H
  moves: [play QH, pass]
  expect: {turn: 0, legal: [play 5C, play 4D, play 9S, draw]}
- name: "queen: the cover is one card"
  hands: [QH 5C 5D 6C, 8S]
  pile: 9H
  moves: [play QH, pass, play 5C]
  expect: {turn: 1, hand_sizes: [2, 1]}
- name: "queen: the cover has its effect"
  hands: [QH 2C 5D 6C, 8S, 6S]
  pile: 9H
  moves: [play QH, pass, play 2C, accept]
  expect: {turn: 2, hand_sizes: [2, 3, 1]}
- name: "queen: a queen as a cover needs covering"
  hands: [QH QC 5D 6C 9S, 8S]
  pile: 9H
  moves: [play QH, pass, play QC]
  expect: {turn: 0, legal: [play 5D, play 6C, play 9S, draw]}
- name: "queen: an uncovered queen costs a card and takes anything"
  hands: [QH 5D 6C, 8S 4C 9D]
  pile: 9H
  moves: [play QH, pass, draw]
  expect: {turn: 1, hand_sizes: [3, 3], legal: [play 8S, play 4C, play 9D, draw]}
- name: "king, queen: a king as a cover gives another turn to one of two"
  hands: [QH KC 5D 6C, 8S]
  pile: 9H
  moves: [play QH, pass, play KC]
  expect: {turn: 0}
- name: "call: a call, and the last card wins"
  hands: [5H 5C, 8S]
  pile: 9H
  stock: 3S
  moves: [call, play 5H, pass, draw, pass, play 5C]
  expect: {winners: [0]}
- name: "call: a call after a run"
  hands: [5H 6H 6C, 8S]
  pile: 9H
  stock: 3S
  moves: [play 5H, play 6H, call, pass, draw, pass, play 6C]
  expect: {winners: [0]}
- name: "call: a call just after the play"
  hands: [5H 5C, 8S]
  pile: 9H
  stock: 3S
  moves: [play 5H, pass, "0: call", draw, pass, play 5C]
  expect: {winners: [0]}
- name: "call: with no call, draw one and stay in"
  hands: [5H 5C, 8S]
  pile: 9H
  stock: 3S 4S
  moves: [play 5H, pass, draw, pass, play 5C]
  expect: {round_over: no, turn: 1, hands: {0: 4S}}
- name: "call: nobody catches a missed call"
  hands: [5H 5C, 8S]
  pile: 9H
  moves: [play 5H, pass]
  expect: {turn: 1, legal: [draw]}
- name: "call: an old call does not serve again"
  hands: [5H 5C, 8S]
  pile: 9H
  stock: 3S 5D 4S
  moves: [call, play 5H, pass, draw, pass, draw, play 5D, draw, pass, play 5C]
  expect: {round_over: no, hand_sizes: [1, 3]}
- name: "going out with a run: a run goes out with no call"
  hands: [5H 6H, 8S]
  pile: 9H
  moves: [play 5H, play 6H]
  expect: {winners: [0]}
- name: "going out with a run: so does a pair"
  hands: [5H 5C, 8S]
  pile: 9H
  moves: [play 5H, play 5C]
  expect: {winners: [0]}
- name: "going out with a run, last power card: a run may go out through a power card"
  hands: [2H 3H, 8S]
  pile: 9H
  moves: [play 2H, play 3H]
  expect: {winners: [0], hand_sizes: [0, 1]}
- name: "last power card: a last two attacks and costs a card"
  hands: [3H 2H, 8S, 6S]
  pile: 9H
  moves: [play 3H, play 2H, accept]
  expect: {round_over: no, turn: 2, hand_sizes: [1, 3, 1]}
- name: "last power card: a last two can be answered"
  hands: [3H 2H, 2S 6C 6D]
  pile: 9H
  stock: 9C
  moves: [play 3H, play 2H, play 2S, pass, accept]
  expect: {turn: 1, hand_sizes: [5, 2]}
- name: "last power card: a last eight skips"
  hands: [7H 8H, 8S, 6S]
  pile: 9H
  moves: [play 7H, play 8H]
  expect: {round_over: no, turn: 2, hand_sizes: [1, 1, 1]}
- name: "last power card: a last king reverses"
  hands: [QH KH, 8S, 6S]
  pile: 9H
  moves: [play QH, play KH]
  expect: {round_over: no, turn: 2, hand_sizes: [1, 1, 1]}
- name: "last power card: a last ace names a suit"
  hands: [2H AH, 8S 6H 6D]
  pile: 9H
  moves: [play 2H, play AH, choose S]
  expect: {hand_sizes: [1, 3], legal: [play 8S, draw]}
- name: "last power card: a last red jack does not win"
  hands: [10H JH, 8S]
  pile: 9H
  moves: [play 10H, play JH]
  expect: {round_over: no, turn: 1, hand_sizes: [1, 1]}
- name: "last power card: a last black jack attacks"
  hands: [10S JS, 8S]
  pile: 9S
  moves: [play 10S, play JS, accept]
  expect: {round_over: no, turn: 0, hand_sizes: [1, 6]}
- name: "queen, last power card: a last queen costs one card and takes anything"
  hands: [JH QH, 8S 4C 9D]
  pile: 9H
  moves: [play JH, play QH]
  expect: {turn: 1, hand_sizes: [1, 3], legal: [play 8S, play 4C, play 9D, draw]}
- name: "call, last power card: a called power card costs one card"
  hands: [5H 8H, 8S]
  pile: 9H
  stock: 3S
  moves: [call, play 5H, pass, draw, pass, play 8H]
  expect: {round_over: no, hand_sizes: [1, 2]}
- name: "call, last power card: an uncalled one costs one card too"
  hands: [5H 8H, 8S]
  pile: 9H
  stock: 3S
  moves: [play 5H, pass, draw, pass, play 8H]
  expect: {round_over: no, hand_sizes: [1, 2]}
- name: "queen, call: a queen, a call and her cover go out"
  hands: [QH 5C, 8S]
  pile: 9H
  moves: [play QH, call, pass, play 5C]
  expect: {winners: [0]}
- name: "shortage: the pile but its top card is the new stock"
  hands: [5C, 8S]
  pile: 4D 9H
  rest: out
  moves: [draw]
  expect: {hands: {0: 5C 4D}, pile: 9H}
- name: "shortage: a penalty takes what there is"
  hands: [JS 5C 5D, 8D, 6S]
  pile: 9S
  rest: out
  moves: [play JS, pass, accept]
  expect: {turn: 2, hand_sizes: [2, 2, 1]}
- name: "shortage: fewest cards win a block"
  hands: [5C 5D, 8S, 6S 6C]
  pile: 9H
  rest: out
  moves: [pass, pass, pass]
  expect: {winners: [1]}
- name: "shortage: ties share"
  hands: [5C 5D, 8S, 6S]
  pile: 9H
  rest: out
  moves: [pass, pass, pass]
  expect: {winners: [1, 2]}
- name: "winning: the first out wins, with no points"
  hands: [5H 6H, 8S, KS AS]
  pile: 9H
  moves: [play 5H, play 6H]
  expect: {winners: [0], round_over: yes, scores: [0, 0, 0]}
