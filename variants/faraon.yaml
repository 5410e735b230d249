# Slovak Faraón: Prší with sets, the returning seven, and the Unter of leaves as the pharaoh.
players: {min: 2, max: 5}
deck:
  ranks: [7, 8, 9, 10, unter, ober, K, A]
  suits: [hearts, bells, acorns, leaves]
hand_size: 5
opening: {cards: {any: []}}
drawing: {then_lay: nothing}
lay_together: [7, 8, 9, 10, unter, ober, K]

cards:
  7: [draw: 3, skip, answer: &saves [7, unter-leaves]]
  7-hearts: [draw: 3, skip, answer: *saves, bring_back: {who: latest, owed: own, skips: no}]
  8, 9, 10, unter, K: [again: &all_four {if: {laid: 4}}]
  ober: [wild, order_suit, again: *all_four]
  unter-leaves: [wild, open, cancel: {at_once: yes}, again: *all_four]
  A: [skip, answer: {cards: A, unless: [going_out, players: 2]}]

attacks: {drawn_saves: unter-leaves}
going_out: {play_on: yes, safe_after: lap}

house_rules: house_rules/prsi.yaml
examples:
  - name: the pharaoh, drawn for a seven, stops the drawing
    hands: [7-bells 9-acorns, 8-hearts]
    pile: 9-bells
    stock: K-hearts unter-leaves
    moves: [play 7-bells, pass, accept, accept, play unter-leaves]
    expect: {turn: 0, hand_sizes: [1, 2]}
