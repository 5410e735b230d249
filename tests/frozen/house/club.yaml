extends: 101-classic
title: {en: The club's game, ru: Клубная}
description: Ticked rules, rules on offer, edits and conditions
house_rules:
  - offers/club.yaml
  - jokers: null
    sevens_for_three:
      title: With three or more, a seven skips
      cards: {7: {add: [skip: {if: {players: 3+}}]}}
use: [sixes_add_up, heavy_king, sevens_for_three]
match.limit: 121
direction: anticlockwise
jump_in: {match: same_rank, cards: 8}
cards:
  6: {add: [draw: 3]}
  A: {remove: skip}
  9: [draw: {until: hearts, unless: going_out}, skip]
  10D: [swap: next]
with_players:
  4: {teams: 2}

examples:
  - name: an inherited rule is ticked, and the file's own edit holds with it
    hands: [6H 8C, 10C KD, 6S JD]
    pile: 10H
    moves: [play 6H, play 6S, accept]
    expect: {turn: 0, hand_sizes: [1, 8, 1], direction: anticlockwise}
  - name: a rule from a file of rules
    hands: [KS 8C, 10C KD]
    pile: 10S
    moves: [play KS]
    expect: {turn: 0, hand_sizes: [1, 7]}
  - name: a rule of the file's own, where its condition holds
    hands: [7H 8C, 10C, JD]
    pile: 10H
    moves: [play 7H]
    expect: {turn: 1}
  - name: and where it does not
    hands: [7H 8C, 10C]
    pile: 10H
    moves: [play 7H]
    expect: {turn: 1}
  - name: an ace no longer skips
    hands: [AH 8C, 10C]
    pile: 10H
    moves: [play AH]
    expect: {turn: 1}
  - name: a nine makes them draw until a heart comes
    hands: [9H 8C, 10C]
    pile: 10H
    stock: JC JS JH KC
    moves: [play 9H]
    expect: {hands: {1: 10C JC JS JH}}
  - name: the ten of diamonds swaps hands
    hands: [10D 8C, 7C JC]
    pile: 10H
    moves: [play 10D]
    expect: {hands: [7C JC, 8C]}
  - name: an eight jumps in
    hands: [8H 7C, 8S JC, KC]
    pile: 10H
    moves: [play 8H, "1: play 8S"]
    expect: {turn: 0, pile: 10H 8H 8S}
  - name: four play in teams
    hands: [7H, KS, KD, KC]
    pile: 10H
    moves: [play 7H]
    expect: {scores: [0, 8, 0, 8]}
