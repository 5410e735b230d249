"""Rules that meet: each keeps its meaning beside the other."""

import json

import pytest

from stoodno import Game, describe, events, parse_variant
from support.positions import after, legal


def sizes(game):
    return [len(hand) for hand in game.hands]


@pytest.mark.parametrize("acts", ["top", "all", "rank"])
def test_a_cancel_at_once_counts_wherever_it_lies_in_the_play(acts):
    rules = f"""
    lay_together: {{cards: any, acts: {acts}}}
    cards:
      2: [draw: 2, skip, answer: K]
      K: [cancel: {{at_once: yes}}, lay_on: suit]
    """
    moves = "play 2H, pass, play KH, play 5H, pass"
    game = after(rules, "2H 3C 4C|KH 5H 6C 7C|9D", "9H", moves)
    assert (sizes(game), game.view(None).waiting.reason) == ([2, 2, 1], "turn")


BARRING = "calls: {last_card: {word: x, draw: 0, voids_finish: yes}}\n"


@pytest.mark.parametrize(
    ("rules", "hand"), [("lay_together: any", "5H 5S"), ("cards: {5: {lay_on: suit}}", "5H 6H")]
)
def test_a_missed_call_bars_the_last_card_in_the_same_play_too(rules, hand):
    game = after(BARRING + rules, f"{hand}|3C", "9H", "play 5H")
    assert game.why_not(f"play {hand[-2:]}").code == "not_called"
    called = after(BARRING + rules, f"{hand}|3C", "9H", f"call, play 5H, play {hand[-2:]}")
    assert called.round_over


GIVING = "cards: {7: give}\ncalls: {%s: {word: x, automatic: yes}}"


def test_going_out_by_a_gift_needs_the_call():
    game = after(GIVING % "going_out", "7H 8C|9D JD", "10H", "play 7H, choose 8C")
    assert (sizes(game), game.round_over) == ([2, 3], False)
    assert after(GIVING % "going_out", "7H 8C|9D JD", "10H", "play 7H, call, choose 8C").round_over


@pytest.mark.parametrize(("call", "held"), [("", 3), ("call, ", 1)])
def test_a_gift_that_leaves_one_card_needs_the_call(call, held):
    game = after(GIVING % "last_card", "7H 8C 9C|9D JD", "10H", f"play 7H, {call}choose 8C")
    assert sizes(game) == [held, 3]


@pytest.mark.parametrize(("third", "offered"), [("7D 7S JS", "play 7D, play 7S"), ("7D JS", "")])
def test_a_pair_may_jump_in_where_only_pairs_are_laid(third, offered):
    rules = "jump_in: same_rank\nlay_together: {cards: 7, sizes: [2]}"
    game = after(rules, f"7H 7C 9C|9D 8D|{third}", "10H", "play 7H, play 7C")
    assert legal(game, 2) == offered


@pytest.mark.parametrize(("clubs", "may_go_on"), [(8, False), (9, True)])
def test_a_long_play_is_begun_only_if_it_can_be_ended(clubs, may_go_on):
    hand = " ".join(f"{rank}C" for rank in range(2, 2 + clubs))
    rules = "lay_together: {cards: any, link: suit, sizes: [1, 9+]}"
    game = after(rules, f"{hand} 2H 3H 4H|KD", "AC", "play 2C")
    assert (game.why_not("play 3C", 0) is None) == may_go_on


@pytest.mark.parametrize(
    "rule",
    [
        "going_out: {not_on: K, draw: 1}",
        "calls: {going_out: {word: x, voids_finish: yes}}",
        "calls: {going_out: {word: x, automatic: yes}}",
    ],
)
def test_an_empty_stock_lets_nobody_out_who_had_to_draw(rule):
    game = after(f"drawing: {{refill: never}}\n{rule}", "KH|8D", "5H", "play KH", rest="out")
    assert not game.round_over
    assert not [event for event in game.events(None) if isinstance(event, events.WentOut)]
    assert Game.from_json(game.to_json(history=False)).view(0) == game.view(0)


def test_a_joker_that_orders_nothing_is_drawn_for_by_the_suit_before_it():
    rules = "deck: {jokers: 1}\ncards: {joker: [wild, order_suit, draw: {until: suit}, skip]}"
    game = after(rules, "joker|8D", "9S", "play joker", stock="7C 8C 7S")
    assert set(map(str, game.hands[1])) == {"8D", "7C", "8C", "7S"}


@pytest.mark.parametrize(
    ("opener", "held"), [("{7: []}", 1), ("{7: {draw: 1}}", 2), ("{8: []}", 3)]
)
def test_a_led_card_has_the_opener_s_line(opener, held):
    rules = f"opening: {{card: lead, cards: {opener}}}\ncards: {{7: {{draw: 2}}}}"
    assert sizes(after(rules, "7H 9C|9D", "", "play 7H")) == [1, held]


def test_a_card_to_end_with_ends_the_play_although_it_could_start_one():
    rules = "cards: {K: {lay_on: {link: suit, or_end_with: Q}}, Q: {lay_on: suit}}"
    game = after(rules, "KH QS 5S 6C|9D", "9H", "play KH, play QS")
    assert game.current_player == 1


def told(game, since=0):
    return [describe(event, view=game.view(None)) for event in game.events(None, since)]


def test_the_end_of_a_set_is_no_pass():
    game = after("lay_together: any", "5H 5S 6C|3C", "9H", "play 5H, pass")
    assert "Seat 0 lays no more cards." in told(game)
    assert "Seat 0 passes." not in told(game)


def test_a_card_takes_effect_once():
    rules = "cards: {KS: [draw: {cards: 2, if: {hand: 1+}}, reverse: {if: {hand: 1+}}]}"
    game = after(rules, "KS 6C|3C|4C", "9S", "play KS")
    (acted,) = [event for event in game.events(None) if isinstance(event, events.Acted)]
    assert {acted.effect, *acted.also} == {"draw", "reverse"}


def test_a_call_is_missed_only_once_the_set_is_over():
    rules = "lay_together: any\ncalls: {last_card: {word: x}}"
    game = after(rules, "5H 5S|3C", "9H", "play 5H")
    assert (game.view(1).exposed, legal(game, 1)) == (None, "")
    assert not [event for event in game.events(None) if isinstance(event, events.Exposed)]
    game.apply("pass")
    assert game.view(1).exposed == 0
    assert "catch 0" in legal(game, 1)


def test_hands_that_go_to_the_winner_are_counted_and_not_scored():
    variant = parse_variant("scoring: {values: {any: 5}, to_winner: yes}")
    game = Game.from_position(variant, hands=["5H", "3C 4C", "6D"], pile="9H")
    happened = game.apply("play 5H")
    counted = [(one.seat, one.points) for one in happened if isinstance(one, events.Counted)]
    scored = [(one.seat, one.points) for one in happened if isinstance(one, events.Scored)]
    assert (counted, scored, game.scores) == ([(1, 10), (2, 5)], [(0, 15)], (15, 0, 0))


def test_a_million_turns_that_everybody_misses_are_not_gone_through():
    data = json.loads(
        after("cards: {7: {skip: {to: all}}}", "7H 8H 9C|9H 9D", "10H", "play 7H").to_json(
            history=False
        )
    )
    data["state"]["pending"] = [["bench", {"turns": [10**6, 10**6 - 1]}]]
    game = Game.from_json(json.dumps(data))
    happened = game.apply(game.legal_actions()[0])
    assert len(happened) < 200
    assert game.current_player == 1


def test_a_player_who_is_caught_going_out_stays_in_with_nothing_to_draw():
    rules = "drawing: {refill: never}\ncalls: {going_out: {word: x}}"
    game = after(rules, "KH|8H 9C", "5H", "play KH, catch 0", rest="out")
    assert (game.round_over, game.current_player) == (False, 1)


@pytest.mark.parametrize(
    ("card", "hand", "moves", "position"),
    [
        ("lead", "joker 9C", "play joker, choose 2H", {}),
        ("stock", "9C", "choose 2H", {"dealer": 0, "stock": "joker"}),
    ],
)
def test_a_first_card_that_is_declared_has_the_opener_s_line(card, hand, moves, position):
    rules = f"""
    deck: 54
    cards: {{joker: declare, 2: {{draw: 2}}}}
    opening: {{card: {card}, cards: {{2: []}}}}
    """
    assert sizes(after(rules, f"{hand}|3C", "", moves, **position)) == [1, 1]


def test_a_declared_card_may_start_a_play_that_needs_three():
    rules = "deck: 54\ncards: {joker: declare}\nlay_together: {cards: any, sizes: [3]}"
    game = after(rules, "5C 5D joker 9D|KC", "7H", "play joker")
    assert legal(game) == "choose 5H"
    for move in ("choose 5H", "play 5C", "play 5D"):
        game.apply(move)
    assert (sizes(game), game.current_player) == ([1, 1], 1)
