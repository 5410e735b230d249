# Each name starts with the rules that it checks, as tests/support/family.py lists them.
- name: "opening: a turned Whot is buried and another card turned"
  hands: [3-circles, 3-triangles 7-squares 10-crosses]
  dealer: 0
  stock: whot whot 7-circles
  expect: {turn: 1, pile: 7-circles, legal: [play 7-squares, draw]}
- name: "fitting: shape or number, or a draw"
  hands: [3-circles 7-squares 10-crosses, 3-triangles]
  pile: 7-circles
  expect: {legal: [play 3-circles, play 7-squares, draw]}
- name: "fitting: one card a turn, clockwise"
  hands: [3-circles 3-squares 3-crosses, 3-triangles, 3-stars]
  pile: 7-circles
  moves: [play 3-circles]
  expect: {turn: 1}
- name: "drawing: a draw ends the turn, even if the card fits"
  hands: [3-circles, 3-triangles]
  pile: 7-circles
  stock: 10-circles
  moves: [draw]
  expect: {turn: 1, hands: {0: 3-circles 10-circles}}
- name: "Hold On: Hold On gives an ordinary turn"
  hands: [1-circles 3-circles 1-squares 10-crosses, 3-triangles]
  pile: 7-circles
  moves: [play 1-circles]
  expect: {turn: 0, legal: [play 3-circles, play 1-squares, draw]}
- name: "Hold On: the other turn may be a single draw"
  hands: [1-circles 3-squares 10-crosses, 3-triangles, 3-stars]
  pile: 7-circles
  moves: [play 1-circles, draw]
  expect: {turn: 1, hand_sizes: [3, 1, 1]}
- name: "Hold On: Hold On twice"
  hands: [1-circles 1-squares 3-squares 10-crosses 11-crosses, 3-triangles, 3-stars]
  pile: 7-circles
  moves: [play 1-circles, play 1-squares, play 3-squares]
  expect: {turn: 1}
- name: "Pick Two: Pick Two costs two cards and the turn"
  hands: [2-circles 3-squares 10-crosses, 3-triangles, 3-stars]
  pile: 7-circles
  moves: [play 2-circles, accept]
  expect: {turn: 2, hand_sizes: [2, 3, 1]}
- name: "Pick Two: twos add up"
  hands: [2-circles 3-squares 10-crosses, 2-triangles 3-triangles 4-triangles, 3-stars]
  pile: 7-circles
  moves: [play 2-circles, play 2-triangles, accept]
  expect: {turn: 0, hand_sizes: [2, 2, 5]}
- name: "Pick Two: a paid two is an ordinary card"
  hands: [2-circles 3-circles 10-crosses whot, 3-triangles]
  pile: 7-circles
  moves: [play 2-circles, accept]
  expect: {turn: 0, legal: [play 3-circles, play whot, draw]}
- name: "Pick Two, Pick Three, Whot under attack: only a two answers a two"
  hands: [2-circles 3-squares 10-crosses, 2-stars 5-circles whot 3-circles 8-circles]
  pile: 7-circles
  moves: [play 2-circles]
  expect: {legal: [play 2-stars, accept]}
- name: "Pick Three: Pick Three costs three cards and the turn"
  hands: [5-circles 3-squares 10-crosses, 3-triangles, 3-stars]
  pile: 7-circles
  moves: [play 5-circles, accept]
  expect: {turn: 2, hand_sizes: [2, 4, 1]}
- name: "Pick Three: fives add up"
  hands: [5-circles 3-squares 10-crosses, 5-triangles 3-triangles 4-triangles]
  pile: 7-circles
  moves: [play 5-circles, play 5-triangles, accept]
  expect: {turn: 1, hand_sizes: [8, 2]}
- name: "Pick Three, Whot under attack: only a five answers a five"
  hands: [5-circles 3-squares 10-crosses, 5-stars 2-circles whot 3-circles]
  pile: 7-circles
  moves: [play 5-circles]
  expect: {legal: [play 5-stars, accept]}
- name: "Suspension, General Market: Suspension skips, and cannot be answered"
  hands: [8-circles 3-squares 10-crosses, 8-triangles, 3-stars]
  pile: 7-circles
  moves: [play 8-circles]
  expect: {turn: 2, hand_sizes: [2, 1, 1]}
- name: "Suspension: Suspension with two players"
  hands: [8-triangles 3-squares 10-crosses, 8-circles]
  pile: 7-triangles
  moves: [play 8-triangles]
  expect: {turn: 0}
- name: "Suspension: the star eight skips two players"
  hands: [8-stars 3-squares 10-crosses, 8-triangles, 8-circles, 3-triangles]
  pile: 7-stars
  moves: [play 8-stars]
  expect: {turn: 3}
- name: "Suspension: the star eight comes back with three players"
  hands: [8-stars 3-squares 10-crosses, 8-triangles, 8-circles]
  pile: 7-stars
  moves: [play 8-stars]
  expect: {turn: 0}
- name: "Suspension: the skipped players miss only one turn"
  hands: [8-stars 3-squares 10-crosses, 8-triangles, 8-circles]
  pile: 7-stars
  moves: [play 8-stars, draw, draw]
  expect: {turn: 2}
- name: "Suspension: the star eight with two players"
  hands: [8-stars 3-squares 10-crosses, 8-triangles]
  pile: 7-stars
  moves: [play 8-stars]
  expect: {turn: 0}
- name: "Suspension: the star eight skips a lone opponent once"
  hands: [8-stars 3-squares 10-crosses, 8-triangles]
  pile: 7-stars
  moves: [play 8-stars, draw]
  expect: {turn: 1}
- name: "General Market: General Market draws in playing order, unanswered"
  hands: [3-triangles, 14-circles 3-squares 10-crosses, 14-triangles, 3-stars]
  pile: 7-circles
  stock: 10-triangles 11-triangles 12-triangles
  turn: 1
  moves: [play 14-circles]
  expect: {turn: 1, hands: {0: 3-triangles 12-triangles, 1: 3-squares 10-crosses, 2: 14-triangles 10-triangles, 3: 3-stars 11-triangles}}
- name: "General Market: an ordinary turn follows General Market"
  hands: [14-circles 3-circles 14-squares 10-crosses, 3-triangles]
  pile: 7-circles
  moves: [play 14-circles]
  expect: {legal: [play 3-circles, play 14-squares, draw]}
- name: "General Market: nobody loses a turn to General Market"
  hands: [14-circles 3-squares 10-crosses, 3-triangles, 3-stars]
  pile: 7-circles
  moves: [play 14-circles, draw]
  expect: {turn: 1}
- name: "Whot: a Whot goes on anything and names a shape"
  hands: [whot 3-squares 10-crosses, 3-triangles]
  pile: 7-circles
  moves: [play whot]
  expect: {legal: [choose circles, choose triangles, choose crosses, choose squares, choose stars]}
- name: "Whot: the shape holds through a draw, and a Whot still fits"
  hands: [whot 3-squares 10-crosses, 3-triangles, 3-stars 7-triangles 4-circles whot]
  pile: 7-circles
  moves: [play whot, choose stars, draw]
  expect: {legal: [play 3-stars, play whot, draw]}
- name: "Whot: laying the shape ends the order"
  hands: [whot 3-squares 10-crosses, 3-stars 7-triangles 4-circles]
  pile: 7-circles
  moves: [play whot, choose stars, play 3-stars]
  expect: {legal: [call, play 3-squares, draw]}
- name: "call: whoever is caught draws two"
  hands: [3-circles 10-crosses, 4-triangles, 4-stars]
  pile: 7-circles
  moves: [play 3-circles, "2: catch 0"]
  expect: {turn: 1, hand_sizes: [3, 1, 1]}
- name: "call: whoever called cannot be caught"
  hands: [3-circles 10-crosses, 4-triangles]
  pile: 7-circles
  moves: [call, play 3-circles]
  expect: {legal: [draw]}
- name: "call: the catch is open until the next card"
  hands: [3-circles 10-crosses, 4-triangles]
  pile: 7-circles
  moves: [play 3-circles]
  expect: {legal: [catch 0, draw]}
- name: "call: a drawn card ends the chance"
  hands: [3-circles 10-crosses, 4-triangles, 4-stars]
  pile: 7-circles
  moves: [play 3-circles, draw]
  expect: {legal: [draw]}
- name: "call: a laid card ends the chance"
  hands: [3-circles 10-crosses, 3-triangles 4-triangles 7-triangles, 4-stars]
  pile: 7-circles
  moves: [play 3-circles, play 3-triangles]
  expect: {legal: [draw]}
- name: "call: the call is due for an answer"
  hands: [2-circles 3-squares 10-crosses, 2-triangles 3-triangles]
  pile: 7-circles
  moves: [play 2-circles, play 2-triangles, catch 1, accept]
  expect: {hand_sizes: [6, 3]}
- name: "call: a Whot can be caught once its shape is named"
  hands: [whot 10-crosses, 4-triangles]
  pile: 7-circles
  moves: [play whot, choose stars, catch 0]
  expect: {hand_sizes: [3, 1]}
- name: "call: the next card of the same player ends the chance"
  hands: [1-circles 3-circles, 4-triangles]
  pile: 7-circles
  moves: [play 1-circles, play 3-circles]
  expect: {winners: [0]}
- name: "last one or fourteen: a last one costs a card, and play goes on"
  hands: [1-circles, 4-triangles, 4-stars]
  pile: 7-circles
  moves: [play 1-circles]
  expect: {round_over: false, turn: 1, hand_sizes: [1, 1, 1]}
- name: "last one or fourteen: a last fourteen sends everybody to market"
  hands: [14-circles, 4-triangles, 4-stars]
  pile: 7-circles
  moves: [play 14-circles]
  expect: {round_over: false, turn: 1, hand_sizes: [1, 2, 2]}
- name: "last one or fourteen: the others draw for a last fourteen before its player does"
  hands: [14-circles, 4-triangles, 4-stars]
  pile: 7-circles
  stock: 10-triangles 11-triangles 12-triangles
  moves: [play 14-circles]
  expect: {hands: {0: 12-triangles, 1: 4-triangles 10-triangles, 2: 4-stars 11-triangles}}
- name: "last card: a plain last card wins, with Check up"
  hands: [3-circles, 4-triangles]
  pile: 7-circles
  moves: [call, play 3-circles]
  expect: {winners: [0]}
- name: "last card: forgetting Check up costs nothing"
  hands: [3-circles, 4-triangles]
  pile: 7-circles
  moves: [play 3-circles]
  expect: {winners: [0]}
- name: "last card: a last Whot wins"
  hands: [whot, 4-triangles]
  pile: 7-circles
  moves: [play whot]
  expect: {winners: [0]}
- name: "last card: a last eight wins"
  hands: [8-stars, 4-triangles, 4-circles]
  pile: 7-stars
  moves: [play 8-stars]
  expect: {winners: [0]}
- name: "last card: a last two is drawn for and counted"
  hands: [2-circles, 2-triangles, 10-crosses]
  pile: 7-circles
  stock: 10-triangles 11-triangles
  moves: [play 2-circles]
  expect: {scores: [0, 23, 10], places: [0, 2, 1]}
- name: "last card: a last five lands the whole total"
  hands: [5-circles 3-squares 10-crosses, 5-triangles, 5-squares]
  pile: 7-circles
  moves: [play 5-circles, play 5-triangles]
  expect: {winners: [1], hand_sizes: [2, 0, 7]}
- name: "shortage: the pile but its top card is the new market"
  hands: [3-squares, 4-triangles]
  pile: 10-crosses 7-circles
  rest: out
  moves: [draw]
  expect: {round_over: false, hands: {0: 3-squares 10-crosses}, pile: 7-circles}
- name: "shortage: a short penalty ends the round, and the lowest hand wins"
  hands: [2-circles 3-squares 1-crosses, 4-triangles, 13-crosses]
  pile: 7-circles
  rest: out
  moves: [play 2-circles, accept]
  expect: {round_over: true, places: [0, 1, 2]}
- name: "shortage: a penalty that is just met ends nothing"
  hands: [2-circles 3-squares 1-crosses, 4-triangles]
  pile: 10-crosses 7-circles
  rest: out
  moves: [play 2-circles, accept]
  expect: {round_over: false, hand_sizes: [2, 3]}
- name: "shortage: a short General Market ends the round"
  hands: [14-circles 13-squares 11-crosses, 4-triangles, 3-crosses]
  pile: 7-circles
  rest: out
  moves: [play 14-circles]
  expect: {round_over: true, winners: [2]}
- name: "shortage: equal lowest hands share"
  hands: [2-circles 3-squares 1-crosses, 13-triangles, 4-triangles]
  pile: 7-circles
  rest: out
  moves: [play 2-circles, accept]
  expect: {winners: [0, 2]}
- name: "shortage: with nothing to draw or lay, the round ends at once"
  hands: [3-squares, 4-circles, 13-crosses]
  pile: 7-circles
  rest: out
  moves: [pass]
  expect: {round_over: true, winners: [0]}
- name: "shortage: a last two wins though the market runs short"
  hands: [2-circles, 4-triangles]
  pile: 7-circles
  rest: out
  moves: [play 2-circles]
  expect: {winners: [0]}
- name: "values: numbers count, stars double, and a Whot twenty"
  hands: [3-circles, 1-triangles 14-crosses 10-squares, 1-stars 2-stars 3-stars 4-stars, 5-stars 7-stars 8-stars, whot whot]
  pile: 7-circles
  moves: [play 3-circles]
  expect: {scores: [0, 25, 20, 40, 40]}
- name: "places: places go by the count, and ties share"
  hands: [3-circles, whot, 1-triangles 2-triangles 3-triangles, 4-stars, 8-triangles]
  pile: 7-circles
  moves: [play 3-circles]
  expect: {places: [0, 2, [3, 4], 1], winners: [0]}
