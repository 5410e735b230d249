"""How rounds of the five core variants begin and end."""

import pytest

from stoodno import Game
from support.playing import (
    changed,
    deck,
    events,
    finish_round,
    legal,
    names,
    opened_on,
    pack,
    play,
    position,
    reason,
    sizes,
    table_sizes,
)

SHORT_PACK = pack("6 7 8 9 10 J Q K A")
FULL_PACK = pack("2 3 4 5 6 7 8 9 10 J Q K A")
BATTLE_CARDS = {*pack("2 3"), "KH", "KS"}

# With seat 0 of four laying the card: who decides next, why, and what seat 1 has drawn.
PLAIN = (1, "turn", 0)
CLASSIC = {"A": (2, "turn", 0), "6": (2, "turn", 2), "Q": (0, "choice", 0)}
SEVEN_NINE_KING = CLASSIC | {
    "6": (2, "turn", 1),
    "7": (2, "turn", 2),
    "9": (0, "cover", 0),
    "KS": (2, "turn", 4),
}
HOUSE = SEVEN_NINE_KING | {"10D": (3, "turn", 0), "7S": (2, "turn", 4), "8": (0, "cover", 0)}
POLISH = {
    "A": (1, "answer", 0),
    "KS": (2, "turn", 4),
    "Q": (0, "choice", 0),
    "8": (0, "cover", 0),
    "7": (1, "answer", 0),
    "6": (0, "cover", 0),
}
TURNED = {"101-classic": CLASSIC, "101-seven-nine-king": SEVEN_NINE_KING, "101-house": HOUSE}


def effect_of(card, table):
    return table.get(card, table.get(card[:-1], PLAIN))


@pytest.mark.parametrize("variant", TURNED)
def test_every_turned_card_is_the_dealers_move(variant):
    for card in SHORT_PACK:
        game = opened_on(variant, 4, card)
        turn, why, drawn = effect_of(card, TURNED[variant])
        assert (card, game.current_player, reason(game)) == (card, turn, why)
        assert (names(game.pile), sizes(game)) == ([card], [4, 5 + drawn, 5, 5])


def test_the_polish_dealer_leads_any_of_five_cards():
    game = Game("101-polish", 3, seed=1, dealer=2)
    assert (game.pile, sizes(game), game.current_player) == ((), [5, 5, 5], 2)
    assert legal(game) == {f"play {card}" for card in game.hands[2]}


def test_every_polish_lead_has_its_effect():
    for card in SHORT_PACK:
        own, *others = [other for other in SHORT_PACK if other != card][:4]
        hands = " | ".join([f"{card} {own}", *others])
        game = position("101-polish", hands, "", f"play {card}")
        turn, why, drawn = effect_of(card, POLISH)
        assert (card, game.current_player, reason(game)) == (card, turn, why)
        assert (names(game.pile), sizes(game)) == ([card], [1, 1 + drawn, 1, 1])


def test_makao_turns_cards_until_a_plain_one_shows():
    for card in FULL_PACK:
        game = opened_on("makao", 4, card)
        *under, top = names(game.pile)
        assert names(game.pile)[0] == card
        assert top not in BATTLE_CARDS
        assert BATTLE_CARDS.issuperset(under)
        assert (game.current_player, reason(game), sizes(game)) == (1, "turn", [5] * 4)


def test_a_rejected_card_opens_with_no_effect_when_no_other_is_left():
    variant = changed("makao", "{deck: {ranks: [2, 3, 5]}, hand_size: 4, players: 2}")
    games = (Game(variant, 2, seed=seed, dealer=0) for seed in range(200))
    game = next(game for game in games if game.pile[-1].rank != "5")
    assert all(card.rank != "5" for card in game.stock + game.pile)
    assert (game.current_player, reason(game), sizes(game)) == (1, "turn", [4, 4])


@pytest.mark.parametrize(
    ("variant", "most", "cards"),
    [*((name, 5, SHORT_PACK) for name in [*TURNED, "101-polish"]), ("makao", 6, FULL_PACK)],
)
def test_players_cards_and_the_first_dealer(variant, most, cards):
    assert table_sizes(variant) == list(range(2, most + 1))
    assert deck(Game(variant, most, seed=1)) == cards
    assert {Game(variant, 3, seed=seed).dealer for seed in range(30)} == {0, 1, 2}


def last_card(variant, card):
    """Seat 0 lays its last card. The others hold a jack, and would draw kings and then a jack."""
    pile = "10H" if card == "10D" else f"10{card[-1]}"
    stock = " ".join(other for other in ["KC", "KD", "KH", "JH", "JS"] if other != card)
    return position(variant, f"{card} | JC | JD", pile, f"play {card}", stock=stock)


@pytest.mark.parametrize(
    ("variant", "card", "scores"),
    [
        *((name, "AH", (0, 2, 2)) for name in [*TURNED, "101-polish"]),
        *((name, card, (-20, 2, 2)) for name in TURNED for card in ("QC", "QD", "QH")),
        *((name, "QS", (-40, 2, 2)) for name in TURNED),
        ("101-classic", "6H", (0, 10, 2)),
        ("101-seven-nine-king", "6H", (0, 6, 2)),
        ("101-seven-nine-king", "7S", (0, 10, 2)),
        ("101-seven-nine-king", "KS", (0, 16, 2)),
        ("101-house", "6H", (0, 6, 2)),
        ("101-house", "7H", (0, 10, 2)),
        ("101-house", "7S", (0, 16, 2)),
        ("101-house", "KS", (0, 16, 2)),
        ("101-house", "10D", (0, 2, 2)),
        ("101-polish", "7H", (0, 10, 2)),
        ("101-polish", "KS", (0, 16, 2)),
        ("101-polish", "9H", (0, 2, 2)),
        *(("101-polish", card, (0, 22, 22)) for card in ("QC", "QD", "QS")),
        ("101-polish", "QH", (0, 42, 42)),
    ],
)
def test_a_special_last_card_ends_the_round_at_once(variant, card, scores):
    game = last_card(variant, card)
    assert (game.scores, game.current_player, legal(game)) == (scores, 0, {"deal"})


@pytest.mark.parametrize(
    ("variant", "card"),
    [
        ("101-seven-nine-king", "9C"),
        ("101-house", "9C"),
        ("101-house", "8C"),
        ("101-polish", "8C"),
        ("101-polish", "6C"),
    ],
)
def test_a_last_card_that_needs_covering_goes_out_on_its_cover(variant, card):
    game = last_card(variant, card)
    assert (game.round_over, legal(game)) == (False, {"draw"})
    assert play(game, "draw, play KC").scores == (0, 2, 2)


def test_a_last_polish_nine_takes_back_before_the_count():
    game = position("101-polish", "KH JC | 9H", "10H", "play KH, play 9H")
    assert game.scores == (6, 0)


@pytest.mark.parametrize(
    ("card", "held"), [("2H", [0, 3, 1]), ("3H", [0, 4, 1]), ("KH", [0, 6, 1]), ("KS", [0, 1, 6])]
)
def test_a_last_battle_card_lands_and_wins(card, held):
    game = position("makao", f"{card} | 2D | 2S", f"5{card[-1]}", f"play {card}")
    assert (game.winners, sizes(game)) == ((0,), held)


def test_the_third_plain_win_in_a_row_takes_off_20():
    # Small hands and an endless match soon show runs of every kind.
    lines = "{hand_size: 2, drawing: {refill: never}, match: {limit: 100000, reset_at: null}}"
    game = Game(changed("101-classic", lines), 2, seed=1)
    # Seat 0 Wins, wins on a Queen or Loses, or the round is Blocked.
    unseen = {"WWWWWW", "WWQWW", "WWLWW", "WWBWW"}
    story, runs = "", [0, 0]
    while unseen and game.round < 1000:
        before = game.scores
        # After two wins, let seat 1 or nobody try, until those breaks have been seen.
        eager = 0
        if runs[0] == 2:
            eager = 1 if "WWLWW" in unseen else -1 if "WWBWW" in unseen else 0
        held = sizes(finish_round(game, winner=eager))
        if all(held):
            story, runs = story + "B", [0, 0]
        else:
            winner, last = held.index(0), str(game.pile[-1])
            on_queen = last.startswith("Q")
            runs[1 - winner] = 0
            runs[winner] = 0 if on_queen else runs[winner] + 1
            bonus = -40 if last == "QS" else -20 if on_queen or runs[winner] == 3 else 0
            assert game.scores[winner] - before[winner] == bonus, story
            runs[winner] %= 3
            story += "L" if winner else "Q" if on_queen else "W"
        unseen = {stretch for stretch in unseen if not story.endswith(stretch)}
        game.apply("deal")
    assert not unseen


def test_a_round_is_blocked_after_10000_actions():
    # With no exception for nines, two players who must play hand them to and fro for ever.
    variant = changed("101-polish", "cards: {9: [take_back: {same_rank: yes}]}")
    game = position(variant, "9H KC | 9D JC", "9S", rest="out")
    for _ in range(9_999):
        game.apply(game.legal_actions()[0])
    assert not game.round_over
    game.apply(game.legal_actions()[0])
    assert (game.round_over, game.current_player, legal(game)) == (True, 1, {"deal"})
    assert all(game.hands)
    assert all(game.scores)


@pytest.mark.parametrize("variant", [*TURNED, "101-polish"])
def test_the_winner_deals_and_the_hands_stay_open_until_then(variant):
    game = position(variant, "KC | JH | KD", "10H", "play JH", turn=1)
    assert [legal(game, seat) for seat in range(3)] == [set(), {"deal"}, set()]
    assert [names(hand) for hand in game.view(None).open_hands] == [["KC"], [], ["KD"]]
    play(game, "deal")
    assert (game.round, game.dealer, game.view(None).open_hands) == (2, 1, None)


def test_a_new_round_starts_clockwise():
    game = position("101-house", "10D | JC | JD", "10H", "play 10D, deal")
    assert str(game.pile[0]) != "10D"
    assert game.view(None).clockwise


def test_a_player_who_is_out_is_neither_dealt_to_nor_waited_for():
    game = position("101-classic", "JH | AC | KD", "10H", "play JH, deal", scores=[0, 95, 0])
    assert (game.active, game.hands[1]) == ((0, 2), ())
    finish_round(game)
    assert 1 not in {event.seat for event in events(game, "waiting")}
    assert game.scores[1] == 106


def test_a_call_lapses_when_the_next_action_is_not_a_play():
    # Only an attack with no cards to draw leaves the caller's two cards as they were.
    variant = changed("makao", "cards: {4: [skip, answer: 4]}")
    game = position(variant, "4H 7H 8H 9H | 4S 7D", "5H", "play 4H, call, accept, play 7H")
    assert "call" in legal(game)
    assert play(game, "play 7D").view(None).exposed == 1


def test_everybody_but_the_offender_may_catch():
    game = position("makao", "5H 8D | 9D 7D 8S | 4C 7S 6S", "5C", "play 5H")
    assert [legal(game, seat) for seat in range(3)] == [{"call"}, {"catch 0", "draw"}, {"catch 0"}]


@pytest.mark.parametrize("moves", ["0: call", "2: catch 0", "draw", "play 9H", "call"])
def test_exposure_ends(moves):
    game = position("makao", "5H 8D | 9H 7D | 4C 7S 6S", "5C", "play 5H")
    assert game.view(None).exposed == 0
    assert "catch 0" not in legal(play(game, moves), 2)


def test_exposure_ends_when_the_hand_changes():
    variant = changed("makao", "cards: {8: skip}")
    game = position(variant, "8C 9D | 7D 7S 6S", "5C", "play 8C")
    assert (game.current_player, legal(game, 1)) == (0, {"catch 0"})
    assert legal(play(game, "draw"), 1) == set()
