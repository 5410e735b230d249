# Each name starts with the rules that it checks, as tests/support/family.py lists them.
# `pass` ends a set, and declines to turn the play back.
- name: "deal: four each for two"
  players: 2
  expect: {hand_sizes: [4, 4]}
- name: "deal: four each for three"
  players: 3
  expect: {hand_sizes: [4, 4, 4]}
- name: "deal: three each for four"
  players: 4
  expect: {hand_sizes: [3, 3, 3, 3]}
- name: "deal: three each for five"
  players: 5
  expect: {hand_sizes: [3, 3, 3, 3, 3]}
- name: "starter: a starter that is not plain goes back"
  hands: [9C, 9D]
  dealer: 0
  stock: AH 2H 3H 8H JH QH KH joker 5H
  rest: out
  expect: {pile: 5H, hand_sizes: [1, 1], direction: clockwise}
- name: "first player: the dealer starts"
  hands: [9C, 9D, 9S]
  dealer: 1
  stock: 5H
  expect: {turn: 1}
- name: "first player: play goes clockwise"
  hands: [9C, 9D, 9S]
  dealer: 1
  stock: 5H
  moves: [draw]
  expect: {turn: 2}
- name: "fitting, attacks, ace: suit or rank, an ace, a joker or a draw"
  hands: [9C 5H 4S AS joker QC, 6S]
  pile: 9H
  expect: {legal: [play 9C, play 5H, play AS, play joker, draw]}
- name: "fitting: a draw ends the turn"
  hands: [5H, 6S]
  pile: 9H
  stock: 6H
  moves: [draw]
  expect: {turn: 1, hands: {0: 5H 6H}}
- name: "sets: only the first of a set must fit"
  hands: [5H 5C 5D 6H, 6S]
  pile: 9H
  moves: [play 5H]
  expect: {legal: [play 5C, play 5D, pass, call]}
- name: "sets: the card chosen ends on top"
  hands: [5H 5C 5D 6H, 6C 6D 7H]
  pile: 9H
  moves: [play 5H, play 5D, play 5C, pass]
  expect: {turn: 1, legal: [play 6C, draw]}
- name: "questions: a queen takes a plain card of her suit"
  hands: [QH 4H 5H 6H 7H 9H 10H 2H 3H JH KH AH joker 5C, 6S]
  pile: QC
  moves: [play QH, pass]
  expect: {turn: 0, legal: [play 4H, play 5H, play 6H, play 7H, play 9H, play 10H, draw, call]}
- name: "questions: so does an eight"
  hands: [8H 4H 2H AS 5C, 6S]
  pile: 9H
  moves: [play 8H, pass]
  expect: {turn: 0, legal: [play 4H, draw, call]}
- name: "questions: the answer may start a set"
  hands: [8H 4H 4C 5C, 6C 6H]
  pile: 9H
  moves: [play 8H, pass, play 4H, play 4C, pass]
  expect: {turn: 1, legal: [play 6C, draw]}
- name: "sets, questions: the top question of a set is the one answered"
  hands: [8H 8C 4H 5C, 6S]
  pile: 9H
  moves: [play 8H, play 8C, pass]
  expect: {legal: [play 5C, draw, call]}
- name: "chained questions: questions chain by suit or rank"
  hands: [QH QC 8H 8S 5C, 6S]
  pile: 9H
  moves: [play QH, pass]
  expect: {legal: [play QC, play 8H, draw, call]}
- name: "chained questions: the last question is the one answered"
  hands: [QH 8H 8S 5H 5S, 6S]
  pile: 9H
  moves: [play QH, pass, play 8H, play 8S, pass]
  expect: {legal: [play 5S, draw, call]}
- name: "chained questions: no answer costs one card and ends the turn"
  hands: [QH 8H 5H, 6H 8S 6S]
  pile: 9H
  stock: 4H
  moves: [play QH, pass, play 8H, pass, draw]
  expect: {turn: 1, hands: {0: 5H 4H}, legal: [play 6H, play 8S, draw]}
- name: "jack: a jack skips one player"
  hands: [JH 5C, 6S, 6D]
  pile: 9H
  moves: [play JH, pass, accept]
  expect: {turn: 2, hand_sizes: [1, 1, 1]}
- name: "jack: only a jack answers"
  hands: [JH 5C, JS AH joker 6H, 6D]
  pile: 9H
  moves: [play JH, pass]
  expect: {legal: [play JS, accept]}
- name: "jack: two jacks skip two players"
  hands: [JH JC 5C, 6S, 6D, 6C]
  pile: 9H
  moves: [play JH, play JC, pass, accept]
  expect: {turn: 3}
- name: "jack: an answer hands the skip on without adding"
  hands: [JH 5C, JS 6S, 6D, 6C]
  pile: 9H
  moves: [play JH, pass, play JS, pass, accept]
  expect: {turn: 3}
- name: "jack: both skips are handed on"
  hands: [JH JC 5C, JS 6S, 6D, 6C, 7C]
  pile: 9H
  moves: [play JH, play JC, pass, play JS, pass, accept]
  expect: {turn: 4}
- name: "jack: two jacks as an answer add nothing"
  hands: [JH 5C, JS JC 6S, 6D, 6C, 7C]
  pile: 9H
  moves: [play JH, pass, play JS, play JC, pass, accept]
  expect: {turn: 3}
- name: "jack: a handed skip can be handed on again"
  hands: [JH 5C, JS 6S, JD 6D, 6C]
  pile: 9H
  moves: [play JH, pass, play JS, pass, play JD, pass, accept]
  expect: {turn: 0}
- name: "jack: with two players"
  hands: [JH 5C, JS 6S]
  pile: 9H
  moves: [play JH, pass, play JS, pass, accept]
  expect: {turn: 1, legal: [play 6S, draw]}
- name: "king: whoever would have been next may lay a king"
  hands: [KH 5C, KS 6H AH, 6D]
  pile: 9H
  moves: [play KH, pass]
  expect: {turn: 1, legal: [play KS, pass]}
- name: "king: otherwise the play is reversed"
  hands: [KH 5C, KS 6H, 6D]
  pile: 9H
  moves: [play KH, pass, pass]
  expect: {turn: 2, direction: anticlockwise}
- name: "king: the king turns it back, as that player's turn"
  hands: [KH 5C, KS 6H, 6D, 6C]
  pile: 9H
  moves: [play KH, pass, play KS, pass, pass]
  expect: {turn: 2, direction: clockwise, hand_sizes: [1, 1, 1, 1]}
- name: "king: that king can be turned back in its turn"
  hands: [KH KC 5C, KS 6H, 6D, 6C]
  pile: 9H
  moves: [play KH, pass, play KS, pass, play KC, pass, pass]
  expect: {turn: 3, direction: anticlockwise}
- name: "king: two kings reverse twice"
  hands: [KH KC 5C, 6C, 6D]
  pile: 9H
  moves: [play KH, play KC, pass]
  expect: {turn: 1, direction: clockwise, legal: [play 6C, draw]}
- name: "king: with two players the other moves"
  hands: [KH 5C, KS 6H 6D]
  pile: 9H
  moves: [play KH, pass]
  expect: {turn: 1, legal: [play KS, play 6H, draw]}
- name: "king, cardless: a last king can be turned back"
  hands: [KH, KS 6H, 6D]
  pile: 9H
  moves: [play KH, play KS, pass, pass]
  expect: {turn: 2, direction: clockwise, hand_sizes: [0, 1, 1]}
- name: "attacks, paying: a two costs two cards and the turn"
  hands: [2H 5C, 6S, 6D]
  pile: 9H
  moves: [play 2H, pass, accept]
  expect: {turn: 2, hand_sizes: [1, 3, 1]}
- name: "attacks, paying: a three costs three"
  hands: [3H 5C, 6S, 6D]
  pile: 9H
  moves: [play 3H, pass, accept]
  expect: {turn: 2, hand_sizes: [1, 4, 1]}
- name: "attacks, paying: a joker costs five"
  hands: [joker 5C, 6S, 6D]
  pile: 9H
  moves: [play joker, pass, accept]
  expect: {turn: 2, hand_sizes: [1, 6, 1]}
- name: "attacks: threes add up"
  hands: [3H 3C 5C, 6S]
  pile: 9H
  moves: [play 3H, play 3C, pass, accept]
  expect: {turn: 0, hand_sizes: [1, 7]}
- name: "attacks: jokers add up"
  hands: [joker joker 5C, 6S]
  pile: 9H
  moves: [play joker, play joker, pass, accept]
  expect: {turn: 0, hand_sizes: [1, 11]}
- name: "answers, cancelling: a two or an ace answers a two"
  hands: [2H 5C, 2S 3H joker AS 6H]
  pile: 9H
  moves: [play 2H, pass]
  expect: {legal: [play 2S, play AS, accept]}
- name: "answers, cancelling: a three or an ace answers a three"
  hands: [3H 5C, 3S 2H joker AS 6H]
  pile: 9H
  moves: [play 3H, pass]
  expect: {legal: [play 3S, play AS, accept]}
- name: "answers, cancelling: a joker or an ace answers a joker"
  hands: [joker 5C, 3H 2H joker AS 6H]
  pile: 9H
  moves: [play joker, pass]
  expect: {legal: [play joker, play AS, accept]}
- name: "answers: an answer adds and passes on"
  hands: [2H 5C, 2S 2C 6S, 6D]
  pile: 9H
  moves: [play 2H, pass, play 2S, play 2C, pass, accept]
  expect: {turn: 0, hand_sizes: [1, 1, 7]}
- name: "answers: so does a joker"
  hands: [joker 5C, joker 6S, 6D]
  pile: 9H
  moves: [play joker, pass, play joker, pass, accept]
  expect: {turn: 0, hand_sizes: [1, 1, 11]}
- name: "cancelling: an ace cancels, and the last two's suit stays"
  hands: [2H 5C 5D 5H 5S, 2D 6S, AS 6D]
  pile: 9H
  moves: [play 2H, pass, play 2D, pass, play AS, pass]
  expect: {turn: 0, hand_sizes: [4, 1, 1], legal: [play 5D, draw]}
- name: "cancelling: the suit stays, not the rank"
  hands: [3H 5C, AS 6S, 3C 6H 7S AC joker]
  pile: 9H
  moves: [play 3H, pass, play AS, pass]
  expect: {legal: [play 6H, play AC, play joker, draw]}
- name: "cancelling: the suit of the card under the jokers stays"
  hands: [joker 5H 5S 9C, joker 6S, AS 6D]
  pile: 9H
  moves: [play joker, pass, play joker, pass, play AS, pass]
  expect: {turn: 0, legal: [play 5H, draw]}
- name: "cancelling: two aces leave the suit too"
  hands: [3H 5C, AS AC 6S, 6H 7S 7C]
  pile: 9H
  moves: [play 3H, pass, play AS, play AC, pass]
  expect: {turn: 2, legal: [play 6H, draw]}
- name: "cancelling: the suit stays through a draw"
  hands: [3H 5H 5S, AS 6S, 7C]
  pile: 9H
  moves: [play 3H, pass, play AS, pass, draw]
  expect: {turn: 0, legal: [play 5H, draw]}
- name: "paying: after a paid joker, match the card under it"
  hands: [joker 5C, 6S, 6H 9C 6D]
  pile: 9H
  moves: [play joker, pass, accept]
  expect: {legal: [play 6H, play 9C, draw]}
- name: "paying: under both jokers"
  hands: [joker 5H 9C 6D, joker 6S, 7S]
  pile: 9H
  moves: [play joker, pass, play joker, pass, accept]
  expect: {legal: [play 5H, play 9C, draw]}
- name: "paying: a paid two is an ordinary card"
  hands: [2H 5C, 6S, 6H 2C 6D]
  pile: 9H
  moves: [play 2H, pass, accept]
  expect: {legal: [play 6H, play 2C, draw]}
- name: "cancelling, paying: a paid joker on a cancelling ace leaves the suit that stayed"
  hands: [3H 5H 5S, AS 6S, joker 7C, 7D]
  pile: 9H
  moves: [play 3H, pass, play AS, pass, play joker, pass, accept]
  expect: {turn: 0, legal: [play 5H, draw]}
- name: "ace: an ace may name a suit"
  hands: [AS 5C, 6S]
  pile: 9H
  moves: [play AS, pass]
  expect: {legal: [choose C, choose D, choose H, choose S, choose none, call]}
- name: "ace: with none named, it is matched as printed"
  hands: [AS 5C, 6S 6H]
  pile: 9H
  moves: [play AS, pass, choose none]
  expect: {turn: 1, legal: [play 6S, draw]}
- name: "ace: the suit holds through a draw"
  hands: [AS 5C, 6S, 6D 7S AC joker]
  pile: 9H
  moves: [play AS, pass, choose D, draw]
  expect: {legal: [play 6D, play AC, play joker, draw]}
- name: "ace: a card of the suit ends the order"
  hands: [AS 5C, 6D 9C, 6S 7S]
  pile: 9H
  moves: [play AS, pass, choose D, play 6D, pass]
  expect: {legal: [play 6S, draw]}
- name: "ace: an ace ends it"
  hands: [AS 5C, AC 9C, 6D 7C]
  pile: 9H
  moves: [play AS, pass, choose D, play AC, pass, choose none]
  expect: {legal: [play 7C, draw]}
- name: "paying, ace: a joker ends it"
  hands: [AS 5S 5D, joker 9C, 6D]
  pile: 9H
  moves: [play AS, pass, choose D, play joker, pass, accept]
  expect: {turn: 0, legal: [play 5S, draw]}
- name: "Niko Kadi, last play, winning: a call, then a plain card, wins with no points"
  hands: [5H 6H, 9S, KS]
  pile: 9H
  moves: [play 5H, pass, "0: call", draw, draw, play 6H]
  expect: {winners: [0], round_over: yes, scores: [0, 0, 0]}
- name: "Niko Kadi, last play: a call after a draw, then a set"
  hands: [5H 5C, 9S]
  pile: 9H
  stock: 5D
  moves: [draw, "0: call", draw, play 5H, play 5C, play 5D]
  expect: {winners: [0]}
- name: "Niko Kadi: a call after paying a penalty"
  hands: [2H 9C, 5H]
  pile: 9H
  stock: 5C 5D
  moves: [play 2H, pass, accept, "1: call", draw, play 5H, play 5C, play 5D]
  expect: {winners: [1]}
- name: "Niko Kadi: a call that comes to nothing costs nothing"
  hands: [5H 6C 7D, 9S]
  pile: 9H
  moves: [play 5H, pass, "0: call", draw, draw]
  expect: {turn: 1, hand_sizes: [3, 2]}
- name: "Niko Kadi: a call holds for one turn only"
  hands: [5H 6H 7H, 9S]
  pile: 9H
  moves: [play 5H, pass, "0: call", draw, play 6H, pass, draw, play 7H]
  expect: {round_over: no, hand_sizes: [0, 3]}
- name: "Niko Kadi: it can be made again"
  hands: [5H 6H 7H, 9S]
  pile: 9H
  moves: [play 5H, pass, "0: call", draw, play 6H, pass, "0: call", draw, play 7H]
  expect: {winners: [0]}
- name: "Niko Kadi: another player's call is no use"
  hands: [5H 6H, 9S]
  pile: 9H
  moves: [play 5H, pass, draw, "1: call", play 6H]
  expect: {round_over: no, hand_sizes: [0, 2]}
- name: "Niko Kadi: two calls stand together"
  hands: [5H 6C, 7H]
  pile: 9H
  stock: 7C 4D
  moves: [play 5H, pass, "0: call", draw, "1: call", draw, play 7H, play 7C]
  expect: {winners: [1]}
- name: "Niko Kadi: a call after an ace has named its suit"
  hands: [AS 6C, 9S]
  pile: 9H
  moves: [play AS, pass, choose C, "0: call", draw, play 6C]
  expect: {winners: [0]}
- name: "king, Niko Kadi: a call after a king"
  hands: [KH 6H, 9S, 9C]
  pile: 9H
  moves: [play KH, pass, "0: call", pass, draw, draw, play 6H]
  expect: {winners: [0]}
- name: "last play: questions with their answer win"
  hands: [5H QH 8H 8C 4C 4D, 9S]
  pile: 9H
  moves: [play 5H, pass, "0: call", draw, play QH, pass, play 8H, play 8C, pass, play 4C, play 4D]
  expect: {winners: [0]}
- name: "last play, cardless: a last two does not win"
  hands: [5H 2H, 9S]
  pile: 9H
  moves: [play 5H, pass, "0: call", draw, play 2H, accept]
  expect: {round_over: no, turn: 0, hand_sizes: [0, 4], legal: [draw]}
- name: "last play, cardless: nor a last three"
  hands: [5H 3H, 9S]
  pile: 9H
  moves: [play 5H, pass, "0: call", draw, play 3H, accept]
  expect: {round_over: no, hand_sizes: [0, 5]}
- name: "last play, cardless: nor a last joker"
  hands: [5H joker, 9S]
  pile: 9H
  moves: [play 5H, pass, "0: call", draw, play joker, accept]
  expect: {round_over: no, hand_sizes: [0, 7]}
- name: "last play, cardless: nor a last jack"
  hands: [5H JH, 9S]
  pile: 9H
  moves: [play 5H, pass, "0: call", draw, play JH, accept]
  expect: {round_over: no, turn: 0, hand_sizes: [0, 2]}
- name: "last play, cardless: nor a last king"
  hands: [5H KH, 9S]
  pile: 9H
  moves: [play 5H, pass, "0: call", draw, play KH]
  expect: {round_over: no, turn: 1, hand_sizes: [0, 2]}
- name: "last play, cardless: nor a last ace, which still names a suit"
  hands: [5H AH, 9S]
  pile: 9H
  stock: 4C
  moves: [play 5H, pass, "0: call", draw, play AH, choose S]
  expect: {round_over: no, hand_sizes: [0, 2], legal: [play 9S, draw]}
- name: "chained questions, last play: a last question draws its one card"
  hands: [5H QH, 9S]
  pile: 9H
  moves: [play 5H, pass, "0: call", draw, play QH]
  expect: {round_over: no, turn: 1, hand_sizes: [1, 2]}
- name: "cardless: a cardless player draws one next turn"
  hands: [5H, 9S]
  pile: 9H
  moves: [play 5H, draw, draw]
  expect: {round_over: no, turn: 1, hand_sizes: [1, 2]}
- name: "cardless: or the penalty owed"
  hands: [5H, 3H 9S]
  pile: 9H
  moves: [play 5H, play 3H, pass, accept]
  expect: {turn: 1, hand_sizes: [3, 1]}
- name: "cardless: a last two can come back to its player"
  hands: [2H, 2S 9S]
  pile: 9H
  moves: [play 2H, play 2S, pass, accept]
  expect: {turn: 1, hand_sizes: [4, 1]}
- name: "jack, cardless: a skipped player stays cardless"
  hands: [5H, JH 9S]
  pile: 9H
  moves: [play 5H, play JH, pass, accept]
  expect: {turn: 1, hand_sizes: [0, 1], round_over: no}
- name: "no win beside the cardless: nobody wins while another is cardless"
  hands: [5H 6H, 7H]
  pile: 9H
  moves: [play 5H, pass, "0: call", play 7H, play 6H]
  expect: {round_over: no, turn: 1, hand_sizes: [0, 0], legal: [draw]}
- name: "no win beside the cardless: whoever tried draws next turn too"
  hands: [5H 6H, 7H]
  pile: 9H
  moves: [play 5H, pass, "0: call", play 7H, play 6H, draw, draw]
  expect: {round_over: no, turn: 1, hand_sizes: [1, 1]}
- name: "no win beside the cardless: a win is possible once the cardless player has drawn"
  hands: [7H, 5H 6H, 9S]
  pile: 9H
  moves: [play 7H, play 5H, pass, "1: call", draw, draw, play 6H]
  expect: {winners: [1]}
- name: "no win beside the cardless: or has paid a penalty"
  hands: [7H, 5H 6H, 2H 9S]
  pile: 9H
  moves: [play 7H, play 5H, pass, "1: call", play 2H, pass, accept, play 6H]
  expect: {winners: [1]}
- name: "shortage: the pile but its top card is the new stock"
  hands: [5C, 6S]
  pile: 4D 9H
  rest: out
  moves: [draw]
  expect: {hands: {0: 5C 4D}, pile: 9H}
- name: "shortage: the card under a joker stays, and a penalty takes what there is"
  hands: [joker 5C, 6S]
  pile: 4D 9H
  rest: out
  moves: [play joker, pass, accept]
  expect: {hands: {1: 6S 4D}, pile: 9H joker}
- name: "shortage: the card under a cancelling ace stays"
  hands: [2H 5C, AS 6S]
  pile: 9H
  rest: out
  moves: [play 2H, pass, play AS, pass, draw]
  expect: {hands: {0: 5C 9H}, pile: 2H AS}
- name: "shortage: a block is a drawn game"
  hands: [5C 5D, 6S]
  pile: 9H
  rest: out
  moves: [pass, pass]
  expect: {round_over: yes, winners: []}
- name: "king, Niko Kadi: declining to turn the play back is no turn, so the call still holds"
  hands: [KH 9C 9D, 5H 6H, 9S]
  pile: 9H
  turn: 1
  moves: [play 5H, pass, 1: call, draw, play KH, pass, pass, draw, play 6H]
  expect: {winners: [1]}
