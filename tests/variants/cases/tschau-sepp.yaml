# Each name starts with the rules that it checks, as tests/support/family.py lists them.
- name: "deal: play goes anticlockwise"
  hands: [6-roses 6-bells 9-bells, 6-acorns, 6-shields]
  pile: 9-roses
  moves: [play 6-roses]
  expect: {turn: 2, direction: anticlockwise}
- name: "opening: the dealer names the suit for a turned Under"
  hands: [6-roses, 6-acorns, 6-shields]
  dealer: 0
  stock: unter-roses
  expect: {turn: 0, legal: [choose roses, choose shields, choose acorns, choose bells]}
- name: "opening: the dealer's suit binds the first player"
  hands: [6-roses, 6-acorns, 6-shields 9-roses K-bells]
  dealer: 0
  stock: unter-roses
  moves: [choose bells]
  expect: {turn: 2, legal: [play K-bells, draw]}
- name: "opening: a turned seven has no effect"
  hands: [6-roses, 6-acorns, 6-shields 9-roses 7-bells]
  dealer: 0
  stock: 7-roses
  expect: {turn: 2, legal: [play 9-roses, play 7-bells, draw]}
- name: "opening: a turned eight has no effect"
  hands: [6-roses, 6-acorns, 6-shields]
  dealer: 0
  stock: 8-roses
  expect: {turn: 2}
- name: "opening: a turned ace needs no cover"
  hands: [6-roses, 6-acorns, 6-shields 9-roses K-bells]
  dealer: 0
  stock: A-roses
  expect: {turn: 2, legal: [play 9-roses, draw]}
- name: "fitting: suit or rank, or a draw"
  hands: [9-bells K-roses ober-acorns, 6-shields]
  pile: 9-roses
  expect: {legal: [play 9-bells, play K-roses, draw]}
- name: "fitting: one card a turn"
  hands: [6-roses 6-bells 6-acorns, 6-shields]
  pile: 9-roses
  moves: [play 6-roses]
  expect: {turn: 1}
- name: "drawn card: only the drawn card may be laid"
  hands: [9-bells K-acorns, 6-shields]
  pile: 9-roses
  stock: K-roses
  moves: [draw]
  expect: {legal: [play K-roses, pass]}
- name: "drawn card: a drawn card that does not fit leaves a pass"
  hands: [9-bells K-acorns, 6-shields]
  pile: 9-roses
  stock: K-bells
  moves: [draw]
  expect: {legal: [pass]}
- name: "Under: an Under goes on anything and names a suit"
  hands: [unter-bells 6-acorns K-acorns, 6-shields]
  pile: 9-roses
  moves: [play unter-bells]
  expect: {legal: [choose roses, choose shields, choose acorns, choose bells]}
- name: "Under: the suit holds through a draw, and an Under still fits"
  hands: [unter-bells 6-acorns K-acorns, 6-shields K-bells unter-acorns, 6-bells]
  pile: 9-roses
  stock: 6-roses
  moves: [play unter-bells, choose shields, draw, pass]
  expect: {turn: 1, legal: [play 6-shields, play unter-acorns, draw]}
- name: "Under: laying the suit ends the order"
  hands: [unter-bells 6-acorns K-acorns, 6-shields K-bells ober-acorns]
  pile: 9-roses
  moves: [play unter-bells, choose shields, play 6-shields]
  expect: {legal: [call, play 6-acorns, draw]}
- name: "Under, seven: only a seven answers a seven"
  hands: [7-roses 6-acorns K-acorns, unter-roses 7-bells 8-roses A-roses]
  pile: 9-roses
  moves: [play 7-roses]
  expect: {legal: [play 7-bells, accept]}
- name: "seven: sevens add up"
  hands: [7-roses 6-acorns K-acorns, 6-shields, 7-bells 6-bells K-bells]
  pile: 9-roses
  moves: [play 7-roses, play 7-bells, accept]
  expect: {turn: 1, hand_sizes: [2, 5, 2]}
- name: "seven: four sevens make eight"
  hands: [7-roses 7-shields 6-acorns K-acorns, 7-bells 7-acorns 6-bells K-bells]
  pile: 9-roses
  moves: [play 7-roses, play 7-bells, play 7-shields, play 7-acorns, accept]
  expect: {turn: 0, hand_sizes: [10, 2]}
- name: "Under, after paying: a normal turn follows the payment"
  hands: [7-roses 6-acorns K-acorns, unter-bells 6-roses 6-shields]
  pile: 9-roses
  stock: K-roses K-bells
  moves: [play 7-roses, accept]
  expect: {turn: 1, legal: [play unter-bells, play 6-roses, play K-roses, draw]}
- name: "after paying: a seven laid after paying starts again at two"
  hands: [7-roses 6-acorns K-acorns, 7-bells 6-shields]
  pile: 9-roses
  moves: [play 7-roses, accept, play 7-bells, accept]
  expect: {turn: 0, hand_sizes: [4, 3]}
- name: "eight: an eight skips, and cannot be answered"
  hands: [8-roses 6-acorns K-acorns, 6-shields, 8-bells]
  pile: 9-roses
  moves: [play 8-roses]
  expect: {turn: 1, hand_sizes: [2, 1, 1]}
- name: "eight: with two players an eight gives another turn"
  hands: [8-roses 6-acorns K-acorns, 8-bells]
  pile: 9-roses
  moves: [play 8-roses]
  expect: {turn: 0}
- name: "ace: what covers an ace"
  hands: [A-roses 6-roses A-bells unter-shields K-acorns, 6-shields]
  pile: 9-roses
  moves: [play A-roses]
  expect: {turn: 0, legal: [play 6-roses, play A-bells, play unter-shields]}
- name: "ace: drawing goes on until a cover comes"
  hands: [A-roses 6-acorns K-acorns, 6-shields]
  pile: 9-roses
  stock: 6-bells K-bells K-roses
  moves: [play A-roses, draw, draw]
  expect: {turn: 0, legal: [draw]}
- name: "ace: a drawn cover must be laid"
  hands: [A-roses 6-acorns K-acorns, 6-shields]
  pile: 9-roses
  stock: 6-bells K-bells K-roses
  moves: [play A-roses, draw, draw, draw]
  expect: {legal: [play K-roses]}
- name: "ace: a covered ace ends the turn"
  hands: [A-roses 6-roses 6-acorns K-acorns, 6-shields]
  pile: 9-roses
  moves: [play A-roses, play 6-roses]
  expect: {turn: 1}
- name: "covers: a covering ace needs covering"
  hands: [A-roses A-bells 6-roses 6-bells K-acorns, 6-shields]
  pile: 9-roses
  moves: [play A-roses, play A-bells]
  expect: {turn: 0, legal: [play 6-bells]}
- name: "covers: a covering seven attacks"
  hands: [A-roses 7-roses 6-acorns K-acorns, 6-shields]
  pile: 9-roses
  moves: [play A-roses, play 7-roses, accept]
  expect: {hand_sizes: [2, 3]}
- name: "covers: a covering eight skips"
  hands: [A-roses 8-roses 6-acorns K-acorns, 6-shields, 6-bells]
  pile: 9-roses
  moves: [play A-roses, play 8-roses]
  expect: {turn: 1}
- name: "covers: a covering Under names a suit"
  hands: [A-roses unter-bells 6-acorns K-acorns, 6-shields 6-bells 6-roses]
  pile: 9-roses
  moves: [play A-roses, play unter-bells, choose shields]
  expect: {legal: [play 6-shields, draw]}
- name: "last ace or eight: a last ace must be covered"
  hands: [A-roses, 6-shields]
  pile: 9-roses
  moves: [play A-roses]
  expect: {round_over: false, turn: 0, legal: [draw], hand_sizes: [0, 1]}
- name: "last ace or eight, Sepp: the drawn cover of a last ace wins"
  hands: [A-roses, K-shields]
  pile: 9-roses
  stock: 6-roses
  moves: [play A-roses, draw, call, play 6-roses]
  expect: {round_over: true, scores: [0, 4]}
- name: "last ace or eight, Tschau: a second drawn card covers a last ace"
  hands: [A-roses, K-shields]
  pile: 9-roses
  stock: 6-bells 6-roses
  moves: [play A-roses, draw, draw, call, play 6-roses]
  expect: {turn: 1, hands: {0: 6-bells}}
- name: "last ace or eight: a last eight skips and costs a card"
  hands: [8-roses, 6-shields, 6-bells]
  pile: 9-roses
  moves: [call, play 8-roses]
  expect: {round_over: false, turn: 1, hand_sizes: [1, 1, 1]}
- name: "last ace or eight: a last eight with two players"
  hands: [8-roses, 6-shields]
  pile: 9-roses
  stock: K-bells
  moves: [call, play 8-roses]
  expect: {turn: 0, hands: {0: K-bells}}
- name: "Tschau: Tschau is said"
  hands: [6-roses K-acorns, 6-shields]
  pile: 9-roses
  moves: [call, play 6-roses]
  expect: {turn: 1, hand_sizes: [1, 1]}
- name: "Tschau: a forgotten Tschau costs two at once"
  hands: [6-roses K-acorns, 6-shields]
  pile: 9-roses
  moves: [play 6-roses]
  expect: {turn: 1, hand_sizes: [3, 1]}
- name: "Tschau: Tschau is due for an answer"
  hands: [7-roses 6-acorns K-acorns, 7-bells 6-shields]
  pile: 9-roses
  moves: [play 7-roses, play 7-bells, accept]
  expect: {hand_sizes: [6, 3]}
- name: "Tschau: Tschau is due for a drawn card"
  hands: [K-acorns, 6-shields]
  pile: 9-roses
  stock: 6-roses
  moves: [draw, play 6-roses]
  expect: {hand_sizes: [3, 1]}
- name: "Tschau: Tschau is due for a cover"
  hands: [A-roses 6-roses K-acorns, 6-shields]
  pile: 9-roses
  moves: [play A-roses, play 6-roses]
  expect: {hand_sizes: [3, 1]}
- name: "Tschau: Tschau is due for an ace"
  hands: [A-roses 6-roses, 6-shields]
  pile: 9-roses
  moves: [play A-roses]
  expect: {turn: 0, hand_sizes: [3, 1]}
- name: "Tschau, Sepp: an ace and its cover take both calls"
  hands: [A-roses 6-roses, K-shields]
  pile: 9-roses
  moves: [call, play A-roses, call, play 6-roses]
  expect: {scores: [0, 4]}
- name: "Sepp: a forgotten Sepp costs two, and play goes on"
  hands: [6-roses, 6-shields]
  pile: 9-roses
  moves: [play 6-roses]
  expect: {round_over: false, turn: 1, hand_sizes: [2, 1]}
- name: "Sepp: Tschau does not stand for Sepp"
  hands: [6-roses K-roses, 6-shields]
  pile: 9-roses
  stock: 9-bells
  moves: [call, play 6-roses, draw, pass, play K-roses]
  expect: {round_over: false, hand_sizes: [2, 2]}
- name: "Sepp: a seven without Sepp can be answered"
  hands: [7-roses, 7-bells 6-shields 6-acorns]
  pile: 9-roses
  moves: [play 7-roses]
  expect: {hand_sizes: [2, 3], legal: [play 7-bells, accept]}
- name: "Sepp: an Under without Sepp names a suit"
  hands: [unter-bells, 6-shields 6-acorns 6-bells]
  pile: 9-roses
  moves: [play unter-bells, choose acorns]
  expect: {hand_sizes: [2, 3], legal: [play 6-acorns, draw]}
- name: "last seven: a last seven is drawn for and counted"
  hands: [7-roses, K-shields, 7-bells]
  pile: 9-roses
  stock: A-acorns ober-acorns
  moves: [call, play 7-roses]
  expect: {round_over: true, scores: [0, 4, 14]}
- name: "last seven: a last seven lands the whole total"
  hands: [7-roses 6-acorns 9-acorns, 6-shields, 7-bells]
  pile: 9-roses
  stock: A-acorns ober-acorns K-acorns 10-acorns
  moves: [play 7-roses, call, play 7-bells]
  expect: {round_over: true, scores: [0, 28, 0]}
- name: "reshuffle: the pile but its top card is the new stock"
  hands: [6-acorns, 6-shields]
  pile: K-bells 9-roses
  rest: out
  moves: [draw]
  expect: {hands: {0: 6-acorns K-bells}, pile: 9-roses}
- name: "shortage: a penalty takes what there is"
  hands: [7-roses 6-acorns K-acorns, 6-shields]
  pile: 9-roses
  rest: out
  moves: [play 7-roses, accept]
  expect: {hands: {1: 6-shields 9-roses}}
- name: "shortage: a lap of passes ends the round, and all count"
  hands: [K-acorns, ober-shields, A-bells]
  pile: 9-roses
  rest: out
  moves: [pass, pass, pass]
  expect: {round_over: true, scores: [4, 3, 11]}
- name: "shortage: less than a lap does not"
  hands: [K-acorns, ober-shields, A-bells]
  pile: 9-roses
  rest: out
  moves: [pass, pass]
  expect: {round_over: false}
- name: "values: the values"
  hands: [6-roses, A-acorns, 10-acorns, K-acorns, ober-acorns, unter-acorns, 6-acorns 7-acorns 8-acorns 9-acorns]
  pile: 9-roses
  moves: [call, play 6-roses]
  expect: {scores: [0, 11, 10, 4, 3, 2, 0]}
- name: "values: a last Under ends the round with no suit and no bonus"
  hands: [unter-bells, K-acorns]
  pile: 9-roses
  scores: [10, 10]
  moves: [call, play unter-bells]
  expect: {round_over: true, scores: [10, 14]}
- name: "limit: at 199 the match goes on"
  hands: [6-roses, K-acorns]
  pile: 9-roses
  scores: [0, 195]
  moves: [call, play 6-roses]
  expect: {legal: [deal]}
- name: "limit: at 200 the lowest total wins"
  hands: [6-roses, K-acorns, 6-acorns]
  pile: 9-roses
  scores: [50, 196, 40]
  moves: [call, play 6-roses]
  expect: {winners: [2]}
- name: "limit: equal totals share the win"
  hands: [6-roses, K-acorns, ober-acorns]
  pile: 9-roses
  scores: [50, 199, 47]
  moves: [call, play 6-roses]
  expect: {winners: [0, 2]}
