"""The longest that `search` takes for a move, on every built-in game and on the largest decks."""

from time import process_time

from stoodno import Game, list_variants, load_variant, make_bot

MOVES = 6
WIDE = {
    "name": "1,000 different cards",
    "deck": {"ranks": list(range(1, 101)), "suits": [f"s{letter}" for letter in "abcdefghij"]},
    "hand_size": 100,
    "cards": {1: ["wild", "order_suit"], 2: {"draw": 2}},
    "lay_together": "any",
}
DEEP = {
    "name": "27 packs",
    "extends": "101-classic",
    "deck": {"packs": 27},
    "hand_size": 50,
    "players": {"max": 16},
}


def longest(variant, players):
    game, times = Game(variant, players, seed=1), [0.0]
    search, heuristic = make_bot("search", seed=1), make_bot("heuristic", seed=1)
    while len(times) <= MOVES and not game.round_over:
        view = game.view(game.current_player)
        if len(view.legal_actions) > 2:
            start = process_time()
            search.choose(view)
            times.append(process_time() - start)
        game.apply(heuristic.choose(view))
    return max(times)


if __name__ == "__main__":
    for variant in map(load_variant, (*list_variants(), WIDE, DEEP)):
        sizes = variant.players.min, variant.players.max
        print(f"{variant.name:24}", *(f"{n:3}: {longest(variant, n):.2f} s" for n in sizes))
