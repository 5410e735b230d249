"""Standings and figures, for an end screen."""

from stoodno import Figures, Game, load_variant


def position(variant, hands, pile, **more):
    return Game.from_position(variant, hands=hands, pile=pile, seed=1, **more)


def test_the_lowest_total_leads_and_equal_totals_share():
    game = position("101-classic", ["7H", "6S", "6C", "8C"], "9H", scores=[30, 10, 30, -5])
    assert game.standings == game.view(None).standings == ((3,), (1,), (0, 2))


def test_the_highest_leads_where_it_wins():
    game = position("uno-style", ["1-red", "2-red"], "3-red", scores=[30, 90])
    assert game.standings == ((1,), (0,))


def test_whoever_left_earlier_stands_lower_whatever_their_total():
    hands = ["7H", "AS", "KC", "8C", "JD"]
    game = position("101-classic", hands, "9H", scores=[90, 95, 99, 0, 91])
    game.resign(3)
    game.apply("play 7H")  # 106 and 103 are out together
    assert game.standings == ((0,), (4,), (2,), (1,), (3,))
    game.resign(0)
    assert Game.from_json(game.to_json(False)).standings == ((4,), (0,), (2,), (1,), (3,))


def test_one_round_goes_by_places():
    variant = load_variant("makao", overrides={"use": ["play_for_places", "no_calls"]})
    game = position(variant, ["6H 7H", "5H", "8C 9C", "8D"], "9H", turn=1)
    game.apply("play 5H")
    game.resign(3)
    assert game.standings == ((1,), (0, 2), (3,))
    game.resign(1)
    game.apply("draw")
    game.end_round()
    assert game.standings == ((1,), (0,), (2,), (3,))


def test_partners_stand_together():
    variant = load_variant("uno-style", overrides={"use": ["teams", "one_round"]})
    game = position(variant, ["1-red", "2-blue", "3-blue 4-blue", "5-blue 6-blue"], "9-red")
    game.apply("play 1-red")
    assert game.standings == ((0, 2), (1, 3))


def test_figures_count_over_the_match_without_a_record():
    game = position("101-classic", ["6H 7H", "8S"], "9H")
    for move in ("play 6H", "play 7H"):
        game = Game.from_json(game.to_json(history=False))
        game.apply(move)
    assert game.figures == (Figures(1, 0, 1), Figures(rounds_won=0, cards_drawn=2, attacks_made=0))
    assert game.view(None).to_dict()["figures"][1]["cards_drawn"] == 2
    game.apply("deal")
    assert game.figures[0].rounds_won == 1
