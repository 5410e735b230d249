Extends: kitchen.yaml
Hand Size: "4"
cards:
  семёрки: draw 3
  король пик: null
  dama kier: [wild, order-suit, again]
  red 2: [skip: 2]
scoring: {finish_on: {values: {Д: −30}}, win_run: off}
calls: {last_card: {word: Одна, draw: 1}}
with_players:
  2: {drawing: {voluntary: no}}
examples:
  - name: a seven costs three cards and not the turn
    hands: [7♠ 2♣ 3♣, К♠ 4♣]
    pile: 2S
    moves: [play 7♠]
    expect: {turn: 1, hand_sizes: [2, 5]}
  - name: two players must play, and any queen takes off 30
    hands: [QS, 5C]
    pile: 2S
    moves: [play дама пик]
    expect: {scores: [-30, 5]}
  - name: the queen of hearts moves again, and a missed call costs one
    hands: [QH 2C, 5C, 6C]
    pile: 2S
    moves: [play QH, choose C, 2: catch 0]
    expect: {turn: 0, hand_sizes: [2, 1, 1]}
