# Czech Prší, with German-suited cards. There are no points: the last one holding cards loses.
players: {min: 2, max: 5}
deck:
  ranks: [7, 8, 9, 10, unter, ober, K, A]
  suits: [hearts, bells, acorns, leaves]
hand_size: 4

opening:
  cards:
    ober: [order_suit: {by: stock}]     # a turned Ober asks for the suit of the bottom card

drawing: {then_lay: nothing, refill: turn_over}

cards:
  7: [draw: 2, skip, answer: 7]
  A: [skip, answer: A]
  ober: [wild, order_suit]

going_out: {play_on: yes}

house_rules: house_rules/prsi.yaml
examples:
  - name: drawing ends the turn
    hands: [8-bells, 9-leaves]
    pile: 10-acorns
    stock: K-acorns
    moves: [draw]
    expect: {turn: 1}
  - name: an Ober does not answer a seven
    hands: [7-acorns 8-bells, ober-acorns 7-leaves]
    pile: 10-acorns
    moves: [play 7-acorns]
    expect: {legal: [play 7-leaves, accept]}
