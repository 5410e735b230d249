# British Switch, also called Black Jack, with runs and jacks. One round is the game.
players: {min: 2, max: 5}
deck: 52
hand_size: 7
opening: {reject: special}

lay_together:
  cards: any
  link: [rank, run]
  wrap: yes                     # the ace is next to both the king and the two
  in_answers: rank
  acts: rank                    # only the end of a run has an effect

cards:
  2: [draw: 2, skip, answer: {cards: [2, black J], must_fit: no}]
  black J: [draw: 5, skip, answer: {cards: [2, J], must_fit: no}]
  red J: [cancel, end_play: {if: answering}]
  8: [skip: {spreads: yes}]
  K: [reverse, again: {if: {players: 2, of_rank: [1, 3]}}]
  A: [wild, order_suit]
  Q: [open, cover: {or_draw: 1, alone: yes, unless: going_out}]

calls:
  last_card: {word: Last card, draw: 1, voids_finish: yes}
going_out: {not_on: special, draw: 1}

house_rules: house_rules/switch.yaml
examples:
  - name: only the two at the end of a run acts
    hands: [KH AH 2H 9C 9D, 5S, 6S]
    pile: 5H
    moves: [play KH, play AH, play 2H, pass, accept]
    expect: {turn: 2, direction: clockwise, hand_sizes: [2, 3, 1]}
