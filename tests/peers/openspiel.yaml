# OpenSpiel's crazy_eights with use_special_cards=True and reshuffle=True.
players: {min: 2, max: 5}
deck: 52
hand_size: 5
with_players:
  2: {hand_size: 7}
opening: {reject: 8, rejects_go: shuffled}
drawing: {limit: 5, then_lay: any}

cards:
  8: [wild, order_suit]
  Q: skip
  A: reverse
  2: [draw: 2, skip, answer: 2]

going_out: {card_acts: no}
