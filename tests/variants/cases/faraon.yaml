# Each name starts with the rules that it checks, as tests/support/family.py lists them.
# `pass` ends a set. Each `accept` of a seven draws one card, and one more ends the payment, so
# that nobody learns whether the last card drawn was the pharaoh.
- name: "deal: five each"
  players: 4
  expect: {hand_sizes: [5, 5, 5, 5]}
- name: "deal: a turned seven has no effect"
  hands: [9-leaves, 8-bells 7-leaves 9-acorns ober-acorns, 8-acorns]
  dealer: 0
  stock: 7-bells
  expect: {turn: 1, pile: 7-bells, legal: [play 8-bells, play 7-leaves, play ober-acorns, draw]}
- name: "deal: a turned ace has no effect"
  hands: [9-leaves, 8-bells A-leaves 9-acorns, 8-acorns]
  dealer: 0
  stock: A-bells
  expect: {turn: 1, legal: [play 8-bells, play A-leaves, draw]}
- name: "deal: a turned Ober is matched as printed"
  hands: [9-leaves, 8-bells 9-acorns, 8-acorns]
  dealer: 0
  stock: ober-bells
  expect: {turn: 1, legal: [play 8-bells, draw]}
- name: "deal: a turned pharaoh is matched as printed"
  hands: [9-leaves, 8-leaves unter-bells 9-acorns, 8-acorns]
  dealer: 0
  stock: unter-leaves
  expect: {turn: 1, legal: [play 8-leaves, play unter-bells, draw]}
- name: "first player: the player on the dealer's left starts"
  hands: [9-leaves, 8-leaves, 8-acorns]
  dealer: 2
  stock: K-bells
  expect: {turn: 0}
- name: "first player: play goes clockwise"
  hands: [9-leaves, 8-leaves, 8-acorns]
  dealer: 0
  stock: K-bells
  moves: [draw]
  expect: {turn: 2, direction: clockwise}
- name: "fitting: suit or rank, or a draw"
  hands: [9-bells K-hearts 8-acorns unter-acorns, 8-leaves]
  pile: 9-hearts
  expect: {legal: [play 9-bells, play K-hearts, draw]}
- name: "fitting: a draw ends the turn"
  hands: [8-hearts, 8-leaves]
  pile: 9-hearts
  stock: K-hearts
  moves: [draw]
  expect: {turn: 1, hands: {0: 8-hearts K-hearts}}
- name: "sets: only the first of a set must fit"
  hands: [8-hearts 8-bells 8-acorns K-hearts, 9-leaves]
  pile: 9-hearts
  moves: [play 8-hearts]
  expect: {turn: 0, legal: [play 8-bells, play 8-acorns, pass]}
- name: "sets: the card chosen ends on top"
  hands: [8-hearts 8-bells 8-acorns K-hearts, 9-bells 9-acorns 10-hearts]
  pile: 9-hearts
  moves: [play 8-hearts, play 8-acorns, play 8-bells, pass]
  expect: {turn: 1, legal: [play 9-bells, draw]}
- name: "sets: aces go one at a time"
  hands: [A-hearts A-bells 8-acorns, 9-leaves, 9-acorns]
  pile: 9-hearts
  moves: [play A-hearts]
  expect: {turn: 1, hand_sizes: [2, 1, 1]}
- name: "sets: aces answer one at a time"
  hands: [A-hearts 8-acorns, A-bells A-leaves 9-leaves, 9-acorns]
  pile: 9-hearts
  moves: [play A-hearts, play A-bells]
  expect: {turn: 2, hand_sizes: [1, 2, 1]}
- name: "sets, Ober: a set of Obers names one suit"
  hands: [ober-bells ober-acorns 8-acorns, 9-leaves 9-acorns]
  pile: 9-hearts
  moves: [play ober-bells, play ober-acorns, pass, choose leaves]
  expect: {turn: 1, legal: [play 9-leaves, draw]}
- name: "sets, pharaoh: the pharaoh ends a set of Unters"
  hands: [unter-hearts unter-leaves 8-acorns, 9-bells 10-acorns]
  pile: 9-hearts
  moves: [play unter-hearts, play unter-leaves, pass]
  expect: {turn: 1, legal: [play 9-bells, play 10-acorns, draw]}
- name: "sets, pharaoh: the pharaoh under another Unter frees nothing"
  hands: [unter-bells unter-leaves 8-acorns, 9-bells 10-acorns]
  pile: 9-hearts
  moves: [play unter-leaves, play unter-bells, pass]
  expect: {turn: 1, legal: [play 9-bells, draw]}
- name: "four of a rank: four eights give another turn"
  hands: [8-hearts 8-bells 8-acorns 8-leaves K-leaves K-bells, 9-leaves]
  pile: 9-hearts
  moves: [play 8-hearts, play 8-bells, play 8-acorns, play 8-leaves, pass]
  expect: {turn: 0, legal: [play K-leaves, draw]}
- name: "four of a rank: four nines give another turn"
  hands: [9-hearts 9-bells 9-acorns 9-leaves K-leaves, 8-leaves]
  pile: 8-hearts
  moves: [play 9-hearts, play 9-bells, play 9-acorns, play 9-leaves, pass]
  expect: {turn: 0, legal: [play K-leaves, draw]}
- name: "four of a rank: four tens give another turn"
  hands: [10-hearts 10-bells 10-acorns 10-leaves K-leaves, 8-leaves, 8-acorns]
  pile: 8-hearts
  moves: [play 10-hearts, play 10-bells, play 10-acorns, play 10-leaves, pass]
  expect: {turn: 0, legal: [play K-leaves, draw]}
- name: "four of a rank: four kings give one more turn only"
  hands: [K-hearts K-bells K-acorns K-leaves 9-leaves 10-acorns, 8-leaves]
  pile: 8-hearts
  moves: [play K-hearts, play K-bells, play K-acorns, play K-leaves, pass, play 9-leaves, pass]
  expect: {turn: 1, hand_sizes: [1, 1]}
- name: "four of a rank: four Unters give another turn"
  hands: [unter-hearts unter-bells unter-acorns unter-leaves K-acorns, 8-leaves]
  pile: 8-hearts
  moves: [play unter-hearts, play unter-leaves, play unter-acorns, play unter-bells, pass]
  expect: {turn: 0, legal: [draw]}
- name: "four of a rank, pharaoh: four Unters with the pharaoh on top"
  hands: [unter-hearts unter-bells unter-acorns unter-leaves K-acorns, 8-leaves]
  pile: 8-hearts
  moves: [play unter-hearts, play unter-bells, play unter-acorns, play unter-leaves, pass]
  expect: {turn: 0, legal: [play K-acorns, draw]}
- name: "four of a rank, Ober: four Obers name a suit for their own player"
  hands: [ober-hearts ober-bells ober-acorns ober-leaves K-acorns K-leaves, 8-leaves]
  pile: 8-hearts
  moves: [play ober-hearts, play ober-bells, play ober-acorns, play ober-leaves, pass,
    choose acorns]
  expect: {turn: 0, legal: [play K-acorns, draw]}
- name: "four of a rank: three on the fourth give no turn"
  hands: [8-bells 8-acorns 8-leaves K-leaves, 9-leaves]
  pile: 8-hearts
  moves: [play 8-bells, play 8-acorns, play 8-leaves, pass]
  expect: {turn: 1}
- name: "four of a rank: a card in the extra turn starts a new count"
  hands: [8-hearts 8-bells 8-acorns 8-leaves K-leaves K-bells K-acorns K-hearts 9-hearts, 9-leaves]
  pile: 10-hearts
  moves: [play 8-hearts, play 8-bells, play 8-acorns, play 8-leaves, pass, play K-leaves,
    play K-bells, play K-acorns, play K-hearts, pass]
  expect: {turn: 0, legal: [play 9-hearts, draw]}
- name: "four of a rank, seven: four sevens give twelve cards and no turn"
  hands: [7-hearts 7-bells 7-acorns 7-leaves K-leaves, 9-leaves, 9-acorns]
  pile: 9-hearts
  moves: [play 7-hearts, play 7-bells, play 7-acorns, play 7-leaves, pass, accept, accept, accept,
    accept, accept, accept, accept, accept, accept, accept, accept, accept, accept]
  expect: {turn: 2, hand_sizes: [1, 13, 1]}
- name: "four of a rank: four last cards are simply out"
  hands: [8-hearts 8-bells 8-acorns 8-leaves, 9-leaves, 9-acorns]
  pile: 9-hearts
  moves: [play 8-hearts, play 8-bells, play 8-acorns, play 8-leaves]
  expect: {turn: 1, hand_sizes: [0, 1, 1]}
- name: "seven: a seven costs three cards and the turn"
  hands: [7-bells 8-acorns, 8-leaves, 9-acorns]
  pile: 9-bells
  stock: K-hearts K-bells K-acorns
  moves: [play 7-bells, pass, accept, accept, accept, accept]
  expect: {turn: 2, hand_sizes: [1, 4, 1]}
- name: "seven: so does the seven of hearts, with nobody out"
  hands: [7-hearts 8-acorns, 8-leaves]
  pile: 9-hearts
  stock: K-hearts K-bells K-acorns
  moves: [play 7-hearts, pass, accept, accept, accept, accept]
  expect: {turn: 0, hand_sizes: [1, 4]}
- name: "seven: a paid seven is an ordinary card"
  hands: [7-bells 8-acorns, 8-leaves, 9-bells 9-acorns]
  pile: 10-bells
  stock: K-hearts K-bells K-acorns
  moves: [play 7-bells, pass, accept, accept, accept, accept]
  expect: {legal: [play 9-bells, draw]}
- name: "answers, cancelling, Ober: sevens and the pharaoh answer, an Ober does not"
  hands: [7-bells 8-acorns, 7-leaves 7-hearts unter-leaves unter-bells ober-bells 8-bells A-bells]
  pile: 9-bells
  moves: [play 7-bells, pass]
  expect: {legal: [play 7-leaves, play 7-hearts, play unter-leaves, accept]}
- name: "answers: each seven adds three"
  hands: [7-bells 8-acorns, 7-leaves 7-acorns 8-leaves, 9-acorns unter-leaves]
  pile: 9-bells
  moves: [play 7-bells, pass, play 7-leaves, play 7-acorns, pass, accept, accept, accept, accept,
    accept, accept, accept, accept, accept, accept]
  expect: {turn: 0, hand_sizes: [1, 1, 11]}
- name: "answers: a seven drawn in payment does not answer"
  hands: [7-bells 8-acorns, 7-acorns 8-leaves]
  pile: 9-bells
  stock: 7-leaves K-bells K-acorns
  moves: [play 7-bells, pass, accept]
  expect: {turn: 1, legal: [accept]}
- name: "cancelling: the pharaoh cancels the whole total"
  hands: [7-bells 8-acorns, 7-leaves 8-leaves, unter-leaves 9-acorns]
  pile: 9-bells
  moves: [play 7-bells, pass, play 7-leaves, pass, play unter-leaves, pass]
  expect: {turn: 0, hand_sizes: [1, 1, 1], legal: [play 8-acorns, draw]}
- name: "cancelling: an Unter on the pharaoh does not revive the total"
  hands: [7-bells 8-acorns, unter-leaves unter-acorns 8-leaves, 9-acorns]
  pile: 9-bells
  moves: [play 7-bells, pass, play unter-leaves, play unter-acorns, pass]
  expect: {turn: 2, hand_sizes: [1, 1, 1], legal: [play 9-acorns, draw]}
- name: "drawn pharaoh: a drawn pharaoh may be laid"
  hands: [7-bells 8-acorns, 8-leaves, 9-acorns]
  pile: 9-bells
  stock: K-hearts unter-leaves K-acorns
  moves: [play 7-bells, pass, accept, accept]
  expect: {turn: 1, legal: [play unter-leaves, accept]}
- name: "drawn pharaoh: it stops the drawing"
  hands: [7-bells 7-acorns 8-acorns, 8-leaves, 9-acorns]
  pile: 9-bells
  stock: K-hearts unter-leaves K-acorns
  moves: [play 7-bells, play 7-acorns, pass, accept, accept, play unter-leaves]
  expect: {turn: 2, hands: {1: 8-leaves K-hearts}, legal: [play 9-acorns, draw]}
- name: "drawn pharaoh: it may be the last card owed"
  hands: [7-bells 8-acorns, 8-leaves, 9-acorns]
  pile: 9-bells
  stock: K-hearts K-acorns unter-leaves
  moves: [play 7-bells, pass, accept, accept, accept, play unter-leaves]
  expect: {turn: 2, hand_sizes: [1, 3, 1]}
- name: "drawn pharaoh: the chance goes with the next card drawn"
  hands: [7-bells 8-acorns, 8-leaves, 9-acorns]
  pile: 9-bells
  stock: unter-leaves K-hearts K-acorns
  moves: [play 7-bells, pass, accept, accept]
  expect: {turn: 1, legal: [accept]}
- name: "drawn pharaoh: a pharaoh held from before cannot stop the drawing"
  hands: [7-bells 8-acorns, unter-leaves 8-leaves, 9-acorns]
  pile: 9-bells
  stock: K-bells K-hearts K-acorns
  moves: [play 7-bells, pass, accept]
  expect: {turn: 1, legal: [accept]}
- name: "fitting, drawn pharaoh: a pharaoh drawn in an ordinary turn must wait"
  hands: [8-acorns, 8-leaves]
  pile: 9-bells
  stock: unter-leaves
  moves: [draw]
  expect: {turn: 1, hand_sizes: [2, 1]}
- name: "ace: an ace costs the turn and no card"
  hands: [A-hearts 8-bells, 8-leaves, 8-acorns]
  pile: 9-hearts
  moves: [play A-hearts, accept]
  expect: {turn: 2, hand_sizes: [1, 1, 1]}
- name: "ace: an ace hands one skip on"
  hands: [A-hearts 8-bells, A-leaves 8-leaves, 8-acorns]
  pile: 9-hearts
  moves: [play A-hearts, play A-leaves, accept]
  expect: {turn: 0, legal: [draw]}
- name: "ace, Ober, pharaoh: only an ace goes on a live ace"
  hands: [A-hearts 8-bells, A-leaves unter-leaves ober-hearts 7-hearts 8-hearts]
  pile: 9-hearts
  moves: [play A-hearts]
  expect: {legal: [play A-leaves, accept]}
- name: "Ober, pharaoh: an Ober and the pharaoh go on a spent ace"
  hands: [A-hearts 8-bells, 8-leaves, unter-leaves ober-bells 8-acorns]
  pile: 9-hearts
  moves: [play A-hearts, accept]
  expect: {legal: [play unter-leaves, play ober-bells, draw]}
- name: "Ober: an Ober names any suit"
  hands: [ober-bells 8-bells, 8-leaves]
  pile: 9-hearts
  moves: [play ober-bells, pass]
  expect: {legal: [choose hearts, choose bells, choose acorns, choose leaves]}
- name: "Ober: the suit holds through a draw"
  hands: [ober-bells 8-bells, 9-bells, 8-acorns K-bells ober-hearts unter-leaves unter-hearts]
  pile: 9-hearts
  moves: [play ober-bells, pass, choose acorns, draw]
  expect: {legal: [play 8-acorns, play ober-hearts, play unter-leaves, draw]}
- name: "Ober: a card of the suit ends the order"
  hands: [ober-bells 8-bells, 9-acorns K-hearts, 9-bells K-bells]
  pile: 9-hearts
  moves: [play ober-bells, pass, choose acorns, play 9-acorns, pass]
  expect: {legal: [play 9-bells, draw]}
- name: "Ober, pharaoh: the pharaoh ends the order"
  hands: [ober-bells 8-bells, unter-leaves K-hearts, 9-bells 10-hearts]
  pile: 9-hearts
  moves: [play ober-bells, pass, choose acorns, play unter-leaves, pass]
  expect: {legal: [play 9-bells, play 10-hearts, draw]}
- name: "pharaoh: any card may follow the pharaoh, even after a draw"
  hands: [unter-leaves 8-bells, 8-leaves, 9-bells 10-hearts A-acorns 7-acorns]
  pile: 9-hearts
  moves: [play unter-leaves, pass, draw]
  expect: {legal: [play 9-bells, play 10-hearts, play A-acorns, play 7-acorns, draw]}
- name: "last card: a last seven attacks"
  hands: [7-bells, 8-leaves, 8-acorns]
  pile: 9-bells
  stock: K-hearts K-bells K-acorns
  moves: [play 7-bells, accept, accept, accept, accept]
  expect: {turn: 2, hand_sizes: [0, 4, 1]}
- name: "last card: a last ace skips"
  hands: [A-bells, 8-leaves, 8-acorns]
  pile: 9-bells
  moves: [play A-bells, accept]
  expect: {turn: 2, hand_sizes: [0, 1, 1]}
- name: "last card: a last Ober names a suit"
  hands: [ober-bells, 8-leaves 8-bells, 8-acorns]
  pile: 9-hearts
  moves: [play ober-bells, choose leaves]
  expect: {turn: 1, legal: [play 8-leaves, draw]}
- name: "last card: a last pharaoh cancels"
  hands: [7-bells 8-acorns, unter-leaves, 9-acorns]
  pile: 9-bells
  moves: [play 7-bells, pass, play unter-leaves]
  expect: {turn: 2, hand_sizes: [1, 0, 1], legal: [play 9-acorns, draw]}
- name: "bringing back, who returns, dropped penalty: the seven of hearts brings a player back"
  hands: [8-hearts, 7-hearts 8-leaves, 8-acorns]
  pile: 9-hearts
  stock: K-hearts K-bells K-acorns
  moves: [play 8-hearts, play 7-hearts, pass]
  expect: {turn: 2, hand_sizes: [3, 1, 1], legal: [draw]}
- name: "bringing back, dropped penalty: the last player of the lap can do it too"
  hands: [8-hearts, 8-leaves, 7-hearts 8-acorns]
  pile: 9-hearts
  stock: 9-leaves K-hearts K-bells K-acorns
  moves: [play 8-hearts, draw, play 7-hearts, pass]
  expect: {turn: 0, hand_sizes: [3, 2, 1], legal: [play K-hearts, draw]}
- name: "bringing back: the seven must be laid legally"
  hands: [8-bells, 7-hearts 9-leaves, 8-acorns]
  pile: 9-bells
  moves: [play 8-bells]
  expect: {legal: [draw]}
- name: "bringing back: after the lap it is an ordinary seven"
  hands: [8-hearts, 7-hearts 8-leaves, 8-acorns]
  pile: 9-hearts
  stock: 9-leaves 10-leaves K-hearts K-bells K-acorns
  moves: [play 8-hearts, draw, draw, play 7-hearts, pass, accept, accept, accept, accept]
  expect: {turn: 1, hand_sizes: [0, 2, 5]}
- name: "bringing back: no other seven brings back"
  hands: [8-bells, 8-leaves, 7-bells 8-acorns]
  pile: 9-bells
  stock: 9-leaves K-hearts K-bells K-acorns
  moves: [play 8-bells, draw, play 7-bells, pass, accept, accept, accept, accept]
  expect: {turn: 2, hand_sizes: [0, 5, 1]}
- name: "bringing back: with two players"
  hands: [8-hearts, 7-hearts 8-leaves]
  pile: 9-hearts
  stock: K-hearts K-bells K-acorns
  moves: [play 8-hearts, play 7-hearts, pass]
  expect: {turn: 0, hand_sizes: [3, 1], round_over: no}
- name: "bringing back: a last seven of hearts does not bring back its own player"
  hands: [7-hearts, 8-leaves, 8-acorns]
  pile: 9-hearts
  stock: K-hearts K-bells K-acorns
  moves: [play 7-hearts, accept, accept, accept, accept]
  expect: {turn: 2, hand_sizes: [0, 4, 1]}
- name: "last card, bringing back: a last seven of hearts brings back the other"
  hands: [8-hearts, 7-hearts]
  pile: 9-hearts
  stock: K-hearts K-bells K-acorns
  moves: [play 8-hearts, play 7-hearts]
  expect: {turn: 0, hand_sizes: [3, 0], round_over: no}
- name: "four of a rank, bringing back: the extra turn for four of a rank is still within the lap"
  hands: [8-hearts, 10-hearts 10-bells 10-leaves 10-acorns 7-acorns 7-hearts 9-bells]
  pile: 9-hearts
  moves: [play 8-hearts, play 10-hearts, play 10-bells, play 10-leaves, play 10-acorns, pass,
    play 7-acorns, play 7-hearts, pass]
  expect: {turn: 0, hand_sizes: [6, 1]}
- name: "ace, bringing back: an ace uses up the lap of one of two"
  hands: [8-hearts, A-hearts 7-hearts 9-bells]
  pile: 9-hearts
  moves: [play 8-hearts, play A-hearts]
  expect: {places: [0, 1]}
- name: "who returns: the latest to go out returns"
  hands: [8-hearts, 10-hearts, 7-hearts 8-leaves, 8-acorns]
  pile: 9-hearts
  moves: [play 8-hearts, play 10-hearts, play 7-hearts, pass]
  expect: {turn: 3, hand_sizes: [0, 3, 1, 1]}
- name: "who returns: the latest, wherever the seats lie"
  hands: [10-hearts, 7-hearts 8-leaves, 8-acorns, 8-hearts]
  pile: 9-hearts
  turn: 3
  moves: [play 8-hearts, play 10-hearts, play 7-hearts, pass]
  expect: {turn: 2, hand_sizes: [3, 1, 1, 0]}
- name: "who returns: three for each seven, with hearts on top"
  hands: [8-bells, 7-bells 7-hearts 8-leaves, 8-acorns]
  pile: 9-bells
  moves: [play 8-bells, play 7-bells, play 7-hearts, pass]
  expect: {turn: 2, hand_sizes: [6, 1, 1], legal: [draw]}
- name: "who returns: three for each seven, with hearts beneath"
  hands: [8-hearts, 7-hearts 7-bells 7-leaves 9-leaves, 8-acorns]
  pile: 9-hearts
  moves: [play 8-hearts, play 7-hearts, play 7-bells, play 7-leaves, pass]
  expect: {turn: 2, hand_sizes: [9, 1, 1], legal: [draw]}
- name: "dropped penalty: what was owed is dropped"
  hands: [8-bells, 7-bells 8-leaves, 7-hearts 9-leaves, 8-acorns]
  pile: 9-bells
  moves: [play 8-bells, play 7-bells, pass, play 7-hearts, pass]
  expect: {turn: 3, hand_sizes: [3, 1, 1, 1], legal: [draw]}
- name: "dropped penalty: a last seven answered by the seven of hearts"
  hands: [7-bells, 7-hearts 8-leaves]
  pile: 9-bells
  stock: K-bells K-acorns K-leaves
  moves: [play 7-bells, play 7-hearts, pass]
  expect: {turn: 0, hand_sizes: [3, 1], legal: [draw]}
- name: "last ace: with two players a last ace wins outright"
  hands: [A-hearts, A-bells 7-hearts]
  pile: 9-hearts
  moves: [play A-hearts]
  expect: {winners: [0], round_over: yes}
- name: "last ace: so does a last ace laid as an answer"
  hands: [A-hearts A-leaves 7-hearts, A-bells]
  pile: 9-hearts
  moves: [play A-hearts, play A-bells]
  expect: {winners: [1], round_over: yes}
- name: "last ace: with three it can be answered"
  hands: [A-hearts, A-bells 7-hearts, 8-acorns]
  pile: 9-hearts
  moves: [play A-hearts]
  expect: {turn: 1, legal: [play A-bells, accept]}
- name: "shortage: the pile but its top card is the new stock"
  hands: [8-bells, 8-leaves]
  pile: K-acorns 9-hearts
  rest: out
  moves: [draw]
  expect: {hands: {0: 8-bells K-acorns}, pile: 9-hearts}
- name: "shortage: a penalty takes what there is"
  hands: [7-hearts 8-bells, 8-leaves, 8-hearts]
  pile: 9-hearts
  rest: out
  moves: [play 7-hearts, pass, accept, accept]
  expect: {turn: 2, hand_sizes: [1, 2, 1]}
- name: "shortage: a block ranks by fewest cards"
  hands: [8-leaves 10-leaves, 8-acorns, 8-bells]
  pile: 9-hearts
  rest: out
  moves: [pass, pass, pass]
  expect: {places: [[1, 2], 0], winners: [1, 2]}
- name: "places: the last player has a turn to bring the other back"
  hands: [8-hearts, 8-leaves 9-leaves]
  pile: 9-hearts
  moves: [play 8-hearts]
  expect: {turn: 1, round_over: no}
- name: "places: and loses on failing to"
  hands: [8-hearts, 8-leaves 9-leaves]
  pile: 9-hearts
  moves: [play 8-hearts, draw]
  expect: {places: [0, 1], winners: [0]}
- name: "places: or on paying for a last seven"
  hands: [7-bells, 8-leaves]
  pile: 9-bells
  stock: K-hearts K-bells K-acorns
  moves: [play 7-bells, accept, accept, accept, accept]
  expect: {places: [0, 1], hand_sizes: [0, 4]}
- name: "places: the second out of two is second"
  hands: [8-hearts, 8-leaves]
  pile: 9-hearts
  moves: [play 8-hearts, play 8-leaves]
  expect: {places: [0, 1], round_over: yes}
- name: "places: play goes on for places"
  hands: [K-hearts, 8-leaves, 8-hearts]
  pile: 9-hearts
  moves: [play K-hearts, draw, play 8-hearts, draw]
  expect: {places: [0, 2, 1], winners: [0]}
- name: "bringing back, places: a player brought back loses the place"
  hands: [8-hearts, 7-hearts]
  pile: 9-hearts
  stock: K-hearts K-bells K-acorns
  moves: [play 8-hearts, play 7-hearts, draw]
  expect: {places: [1, 0], winners: [1]}
