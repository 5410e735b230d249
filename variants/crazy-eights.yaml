# Crazy Eights, the basic American game: only the eights are special.
players: {min: 2, max: 7}
deck: 52
hand_size: 5
opening: {reject: 8, rejects_go: middle}
drawing: {limit: null, then_lay: any, refill: never}    # draw until you lay a card

cards:
  8: [wild, order_suit]

scoring:
  values: {8: 50, J: 10, Q: 10, K: 10, A: 1}
  to_winner: {blocked: difference}

match: {limit: 100, at_limit: highest_wins, next_dealer: next}

with_players:                   # the target is 50 for each player
  2: {hand_size: 7}
  3: {match: {limit: 150}}
  4: {match: {limit: 200}}
  5: {match: {limit: 250}}
  6: {match: {limit: 300}, deck: {packs: 2}}
  7: {match: {limit: 350}, deck: {packs: 2}}

house_rules: house_rules/crazy-eights.yaml
examples:
  - name: there is no passing while the stock lasts
    hands: [2C 3C, 9D]
    pile: 5H
    stock: KS 4H
    moves: [draw, draw]
    expect: {legal: [play 4H, draw]}
  - name: the winner scores the other hands
    hands: [4H, 8S AD, KC]
    pile: 5H
    moves: [play 4H]
    expect: {scores: [61, 0, 0]}
