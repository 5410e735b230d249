# The colour game, with the strict Wild Draw Four in place of the challenge.
players: {min: 2, max: 10}
deck:
  suits: [red, yellow, green, blue]
  ranks: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, skip, reverse, draw2]
  copies: {any: 2, 0: 1}
  jokers: {wild: 4, wild4: 4}
hand_size: 7

opening:
  reject: wild4
  rejects_go: shuffled
  cards:
    reverse: [reverse, again]           # the dealer starts, going the other way
    wild: [order_suit: {by: next}]      # the first player names the colour

cards:
  skip: skip
  reverse: [reverse: {skips_with_two: yes}]
  draw2: [draw: 2, skip]
  wild: [wild, order_suit]
  wild4: [wild, last_resort, order_suit, draw: 4, skip]

calls:
  last_card: {word: Uno, draw: 2}

scoring:
  values: {skip: 20, reverse: 20, draw2: 20, wild: 50, wild4: 50}
  to_winner: yes

match: {limit: 500, at_limit: highest_wins, next_dealer: next}

house_rules: house_rules/uno-style.yaml
examples:
  - name: no Wild Draw Four while you hold the colour
    hands: [wild4 wild 3-red, 5-blue]
    pile: 7-red
    expect: {legal: [play wild, play 3-red, draw]}
  - name: a last Draw Two is drawn for, and the winner scores it
    hands: [draw2-red, 5-blue]
    pile: 7-red
    stock: wild skip-green
    moves: [play draw2-red]
    expect: {scores: [75, 0]}
