# Each name starts with the rules that it checks, as tests/support/family.py lists them.
- name: "opening: a turned seven hits the first player"
  hands: [8-bells, 8-leaves, 8-acorns]
  dealer: 0
  stock: 7-bells
  moves: [accept]
  expect: {turn: 2, hand_sizes: [1, 3, 1]}
- name: "opening: a turned seven of hearts is just a seven"
  hands: [8-bells, 7-leaves 8-leaves, 8-acorns]
  dealer: 0
  stock: 7-hearts
  moves: [play 7-leaves, accept]
  expect: {turn: 0, hand_sizes: [1, 1, 5]}
- name: "opening: a turned ace stops the first player"
  hands: [8-bells, 8-leaves, 8-acorns]
  dealer: 0
  stock: A-bells
  moves: [accept]
  expect: {turn: 2, hand_sizes: [1, 1, 1]}
- name: "opening: a turned Ober asks for the suit of the bottom card"
  hands: [8-bells, 8-leaves 9-bells 9-acorns, 8-acorns]
  dealer: 0
  stock: ober-bells K-acorns K-leaves
  rest: out
  expect: {turn: 1, legal: [play 8-leaves, draw]}
- name: "fitting: suit or rank, or a draw"
  hands: [9-bells K-hearts unter-leaves, 8-leaves]
  pile: 9-hearts
  expect: {legal: [play 9-bells, play K-hearts, draw]}
- name: "fitting: one card a turn"
  hands: [8-hearts 8-bells, 8-leaves]
  pile: 9-hearts
  moves: [play 8-hearts]
  expect: {turn: 1}
- name: "drawing: a drawn card that fits must wait"
  hands: [8-bells, 8-leaves]
  pile: 9-hearts
  stock: K-hearts
  moves: [draw]
  expect: {turn: 1, hands: {0: 8-bells K-hearts}}
- name: "drawing: it may be laid on the next turn"
  hands: [8-bells, 8-leaves]
  pile: 9-hearts
  stock: K-hearts
  moves: [draw, draw]
  expect: {legal: [play K-hearts, draw]}
- name: "seven: the seven of hearts costs two cards and the turn"
  hands: [7-hearts 8-bells, 8-leaves, 8-acorns]
  pile: 9-hearts
  moves: [play 7-hearts, accept]
  expect: {turn: 2, hand_sizes: [1, 3, 1]}
- name: "seven: so does any other seven"
  hands: [7-bells 8-bells, 8-leaves, 8-acorns]
  pile: 9-bells
  moves: [play 7-bells, accept]
  expect: {turn: 2, hand_sizes: [1, 3, 1]}
- name: "answers: four sevens make eight"
  hands: [7-bells 7-hearts 8-bells, 7-leaves 7-acorns 8-leaves]
  pile: 9-bells
  moves: [play 7-bells, play 7-leaves, play 7-hearts, play 7-acorns, accept]
  expect: {turn: 1, hand_sizes: [9, 1]}
- name: "answers, Ober: only a seven answers a seven"
  hands: [7-hearts 8-bells, 7-leaves ober-hearts A-hearts 8-hearts]
  pile: 9-hearts
  moves: [play 7-hearts]
  expect: {legal: [play 7-leaves, accept]}
- name: "ace: an ace costs the turn and no card"
  hands: [A-hearts 8-bells, 8-leaves, 8-acorns]
  pile: 9-hearts
  moves: [play A-hearts, accept]
  expect: {turn: 2, hand_sizes: [1, 1, 1]}
- name: "ace: two aces still cost one turn"
  hands: [A-hearts 8-bells, A-leaves 8-leaves, 8-acorns]
  pile: 9-hearts
  moves: [play A-hearts, play A-leaves, accept, draw, draw]
  expect: {turn: 2}
- name: "ace, Ober: only an ace answers an ace"
  hands: [A-hearts 8-bells, A-leaves ober-hearts 7-hearts]
  pile: 9-hearts
  moves: [play A-hearts]
  expect: {legal: [play A-leaves, accept]}
- name: "Ober: an Ober goes on anything else and names a suit"
  hands: [ober-bells 8-bells, 8-leaves]
  pile: 9-hearts
  moves: [play ober-bells]
  expect: {legal: [choose hearts, choose bells, choose acorns, choose leaves]}
- name: "named suit: the named suit holds through a draw"
  hands: [ober-bells 8-bells, 9-bells, 8-leaves K-bells ober-acorns]
  pile: 9-hearts
  moves: [play ober-bells, choose leaves, draw]
  expect: {legal: [play 8-leaves, play ober-acorns, draw]}
- name: "named suit: laying the suit ends the order"
  hands: [ober-bells 8-bells, 8-leaves K-bells]
  pile: 9-hearts
  moves: [play ober-bells, choose leaves, play 8-leaves]
  expect: {legal: [play 8-bells, draw]}
- name: "spent cards: a paid seven is an ordinary card"
  hands: [7-hearts 8-bells, 8-leaves, 8-hearts ober-acorns 9-leaves]
  pile: 9-hearts
  moves: [play 7-hearts, accept]
  expect: {legal: [play 8-hearts, play ober-acorns, draw]}
- name: "spent cards: so is an ace that somebody stood for"
  hands: [A-hearts 8-bells, 8-leaves, 8-hearts ober-acorns 9-leaves]
  pile: 9-hearts
  moves: [play A-hearts, accept]
  expect: {legal: [play 8-hearts, play ober-acorns, draw]}
- name: "last card: a last seven has its effect"
  hands: [7-bells, 8-leaves, 8-acorns]
  pile: 9-bells
  moves: [play 7-bells, accept]
  expect: {turn: 2, hand_sizes: [0, 3, 1]}
- name: "last card: a last ace has its effect"
  hands: [A-bells, 8-leaves, 8-acorns]
  pile: 9-bells
  moves: [play A-bells, accept]
  expect: {turn: 2, hand_sizes: [0, 1, 1]}
- name: "last card, bringing back: a last Ober can keep the seven of hearts off"
  hands: [ober-bells, 7-hearts 8-leaves]
  pile: 9-hearts
  moves: [play ober-bells, choose leaves]
  expect: {legal: [play 8-leaves, draw]}
- name: "unsafe finish: a finish is not safe before the lap is over"
  hands: [8-hearts, 9-hearts, 8-leaves 9-leaves]
  pile: 10-hearts
  moves: [play 8-hearts, play 9-hearts]
  expect: {round_over: false, turn: 2}
- name: "unsafe finish, safe finish: after the lap the seven of hearts hits the next player"
  hands: [8-hearts, 8-acorns, 7-hearts 8-leaves]
  pile: 10-hearts
  moves: [play 8-hearts, draw, draw, draw, play 7-hearts, accept]
  expect: {turn: 2, hand_sizes: [0, 5, 2]}
- name: "bringing back, its penalty: the player just before brings you back, for two cards and the turn"
  hands: [8-hearts, 8-acorns, 7-hearts 8-leaves]
  pile: 10-hearts
  moves: [play 8-hearts, draw, play 7-hearts]
  expect: {turn: 1, hand_sizes: [2, 2, 1]}
- name: "bringing back: the seven is then paid for"
  hands: [8-hearts, 9-hearts 8-acorns, 7-hearts 8-leaves]
  pile: 10-hearts
  stock: K-bells
  moves: [play 8-hearts, draw, play 7-hearts]
  expect: {legal: [play 9-hearts, draw]}
- name: "bringing back: whoever came back plays on"
  hands: [8-hearts, 8-acorns, 7-hearts 8-leaves]
  pile: 10-hearts
  moves: [play 8-hearts, draw, play 7-hearts, draw, draw]
  expect: {turn: 0, round_over: false}
- name: "bringing back: an earlier player's seven of hearts does not"
  hands: [8-hearts, 7-hearts 8-acorns, 8-leaves]
  pile: 10-hearts
  moves: [play 8-hearts, play 7-hearts, accept]
  expect: {turn: 1, hand_sizes: [0, 1, 3]}
- name: "bringing back: the seven of hearts must fit"
  hands: [8-bells, 7-hearts 9-leaves]
  pile: 10-bells
  moves: [play 8-bells]
  expect: {legal: [draw]}
- name: "bringing back: it does not answer a last ace"
  hands: [A-hearts, 7-hearts 8-leaves]
  pile: 10-hearts
  moves: [play A-hearts]
  expect: {legal: [accept]}
- name: "bringing back, safe finish: another seven goes to the next player with cards"
  hands: [8-bells, 8-acorns, 7-bells 8-leaves]
  pile: 10-bells
  moves: [play 8-bells, draw, play 7-bells, accept]
  expect: {turn: 2, hand_sizes: [0, 4, 1]}
- name: "bringing back, safe finish: a seven of hearts that comes after the lap, in one chain"
  hands: [7-bells, 7-acorns 7-hearts 8-acorns, 7-leaves 8-leaves]
  pile: 10-bells
  moves: [play 7-bells, play 7-acorns, play 7-leaves, play 7-hearts, accept]
  expect: {turn: 1, hand_sizes: [0, 1, 9]}
- name: "its penalty: the whole penalty is drawn"
  hands: [7-bells, 7-acorns 8-acorns, 7-hearts 8-leaves]
  pile: 10-bells
  moves: [play 7-bells, play 7-acorns, play 7-hearts]
  expect: {turn: 1, hand_sizes: [6, 1, 1]}
- name: "its penalty: a last seven answered by the seven of hearts"
  hands: [7-bells, 7-hearts 8-leaves]
  pile: 10-bells
  moves: [play 7-bells, play 7-hearts]
  expect: {turn: 1, hand_sizes: [4, 1]}
- name: "its penalty: of two empty seats only the first comes back"
  hands: [8-hearts, 9-hearts, 8-acorns, 7-hearts 8-leaves]
  pile: 10-hearts
  moves: [play 8-hearts, play 9-hearts, draw, play 7-hearts]
  expect: {turn: 2, hand_sizes: [2, 0, 2, 1]}
- name: "its penalty, places: the second of them wins"
  hands: [8-hearts, 9-hearts, 7-hearts K-hearts]
  pile: 10-hearts
  moves: [play 8-hearts, play 9-hearts, play 7-hearts, play K-hearts, draw]
  expect: {places: [1, 2, 0], winners: [1]}
- name: "bringing back, its penalty: a seat that is already safe does not stand in the way"
  hands: [8-hearts, 9-hearts K-hearts, 7-hearts 8-leaves]
  pile: 10-hearts
  stock: K-bells
  moves: [play 8-hearts, play 9-hearts, draw, play K-hearts, play 7-hearts]
  expect: {turn: 2, hand_sizes: [0, 2, 2]}
- name: "its penalty, shortage: a return that takes the whole pile"
  hands: [8-hearts, 7-hearts 8-leaves]
  pile: 10-hearts
  rest: out
  moves: [play 8-hearts, play 7-hearts]
  expect: {round_over: false, hands: {0: 8-hearts 10-hearts}}
- name: "safe finish: an ace goes to the next player with cards"
  hands: [8-bells, 8-acorns, A-bells 8-leaves]
  pile: 10-bells
  moves: [play 8-bells, draw, play A-bells, accept]
  expect: {turn: 2}
- name: "safe finish: the opponent has one last turn"
  hands: [8-hearts, 8-leaves 9-leaves]
  pile: 10-hearts
  moves: [play 8-hearts]
  expect: {round_over: false, turn: 1}
- name: "safe finish: a draw uses it up"
  hands: [8-hearts, 8-leaves 9-leaves]
  pile: 10-hearts
  stock: 7-hearts
  moves: [play 8-hearts, draw]
  expect: {winners: [0]}
- name: "safe finish: so does another seven, which costs nothing"
  hands: [8-bells, 7-bells 9-leaves]
  pile: 10-bells
  moves: [play 8-bells, play 7-bells]
  expect: {winners: [0], hand_sizes: [0, 1]}
- name: "safe finish: so does an Ober"
  hands: [8-bells, ober-leaves 9-leaves]
  pile: 10-bells
  moves: [play 8-bells, play ober-leaves, choose bells]
  expect: {winners: [0]}
- name: "safe finish: so does a last seven that is paid for"
  hands: [7-bells, 7-hearts 9-leaves]
  pile: 10-bells
  moves: [play 7-bells, accept]
  expect: {winners: [0], hand_sizes: [0, 4]}
- name: "safe finish: so does a last ace that is not answered"
  hands: [A-hearts, 7-hearts 9-leaves]
  pile: 10-hearts
  moves: [play A-hearts, accept]
  expect: {winners: [0]}
- name: "safe finish: an answer to a last ace is that last turn"
  hands: [A-hearts, A-leaves 7-hearts]
  pile: 10-hearts
  moves: [play A-hearts, play A-leaves]
  expect: {winners: [0]}
- name: "turning the pile: the pile is turned over unshuffled"
  hands: [8-bells, 8-leaves]
  pile: 7-bells 8-acorns K-leaves 10-bells 9-hearts
  rest: out
  moves: [draw, draw, draw]
  expect: {hands: {0: 8-bells 7-bells K-leaves, 1: 8-leaves 8-acorns}, pile: 9-hearts}
- name: "shortage: a penalty takes what there is"
  hands: [7-hearts 8-bells, 8-leaves]
  pile: 9-hearts
  rest: out
  moves: [play 7-hearts, accept]
  expect: {hands: {1: 8-leaves 9-hearts}}
- name: "shortage: a block ranks by fewest cards"
  hands: [8-bells 10-bells, 8-leaves, 8-acorns]
  pile: 9-hearts
  rest: out
  moves: [pass, pass, pass]
  expect: {places: [[1, 2], 0], winners: [1, 2]}
- name: "places: the first safely out wins, though the opponent goes out too"
  hands: [8-hearts, 9-hearts]
  pile: 10-hearts
  moves: [play 8-hearts, play 9-hearts]
  expect: {places: [0, 1], winners: [0]}
- name: "places: a last seven of hearts brings back the opponent, and wins"
  hands: [8-hearts, 7-hearts]
  pile: 10-hearts
  moves: [play 8-hearts, play 7-hearts]
  expect: {places: [1, 0], winners: [1]}
- name: "places: the others play on"
  hands: [8-hearts, 8-leaves, 8-acorns]
  pile: 10-hearts
  moves: [play 8-hearts, draw, draw]
  expect: {round_over: false, turn: 1}
- name: "places: whoever came back loses the place"
  hands: [8-hearts, 9-hearts K-hearts, 7-hearts unter-hearts]
  pile: 10-hearts
  moves: [play 8-hearts, play 9-hearts, play 7-hearts, play K-hearts, play unter-hearts, draw]
  expect: {places: [1, 2, 0], winners: [1]}
- name: "loser: the last player holding cards loses"
  hands: [K-hearts, 8-leaves, 8-hearts]
  pile: 9-hearts
  moves: [play K-hearts, draw, play 8-hearts, draw]
  expect: {places: [0, 2, 1], winners: [0]}
- name: "loser: the last player may still bring back the second out"
  hands: [K-hearts, 7-hearts 8-leaves, 8-hearts]
  pile: 9-hearts
  moves: [play K-hearts, draw, play 8-hearts, play 7-hearts]
  expect: {round_over: false, turn: 1, hand_sizes: [0, 2, 2]}
- name: "its penalty, loser: the second out is brought back by an answer to their last seven"
  hands: [8-bells, 7-hearts 8-acorns, 7-bells]
  pile: 10-bells
  moves: [play 8-bells, draw, play 7-bells, play 7-hearts]
  expect: {turn: 1, hand_sizes: [0, 2, 4]}
- name: "places, loser: all go out in one lap"
  hands: [8-hearts, 9-hearts, 10-hearts]
  pile: K-hearts
  moves: [play 8-hearts, play 9-hearts, play 10-hearts]
  expect: {places: [0, 1, 2], winners: [0]}
- name: "shortage: one lap of passes blocks the game, although a finish was not yet safe"
  hands: [K-hearts, 8-leaves 9-leaves, 8-acorns, 8-bells]
  pile: ""
  rest: out
  moves: [play K-hearts, pass, pass, pass]
  expect: {round_over: yes, places: [0, [2, 3], 1]}
- name: "unsafe finish: a finish that is not yet safe has no place"
  hands: [K-hearts, 8-leaves, 8-acorns]
  pile: 9-hearts
  moves: [play K-hearts]
  expect: {round_over: no, places: []}
