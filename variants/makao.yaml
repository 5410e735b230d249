# Polish makao with the battle cards alone. One round is the game: the first player out wins.
players: {min: 2, max: 6}
deck: 52
hand_size: 5
opening: {reject: special}      # cards are turned up until a plain one shows

cards:                          # any battle card that fits passes the total on
  2: [draw: 2, skip, answer: &battle [2, 3, KH, KS]]
  3: [draw: 3, skip, answer: *battle]
  KH: [draw: 5, skip, answer: *battle]
  KS: [draw: {cards: 5, to: previous}, skip, answer: *battle]

calls:
  last_card: {word: Makao, draw: 5}

house_rules: house_rules/makao.yaml
examples:
  - name: a two and the king of hearts make seven
    hands: [2H 7H 8H, KH 7D 8D]
    pile: 5H
    moves: [play 2H, play KH, accept]
    expect: {turn: 1, hand_sizes: [9, 2]}
  - name: a missed call costs five
    hands: [5H 8D, 9D 7D 8S]
    pile: 5C
    moves: [play 5H, catch 0]
    expect: {turn: 1, hand_sizes: [6, 3]}
