"""How often one bot beats another: two players, on paired deals with the seats swapped."""

import argparse
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from time import process_time

import stoodno


def play_pair(options, seed):
    """The first bot's share of the two wins, and the seconds that each of its real choices took."""
    wins, seconds = 0, []
    for seat in (0, 1):
        game = stoodno.Game(options.variant, 2, seed=seed, record=False)
        bots = {
            seat: stoodno.make_bot(options.bot, seed=seed, playouts=options.playouts),
            1 - seat: stoodno.make_bot(options.rival, seed=seed),
        }
        while not (game.is_over if options.matches else game.round_over):
            view = game.view(game.current_player)
            start = process_time()
            action = bots[view.seat].choose(view)
            if view.seat == seat and len(view.legal_actions) > 1:
                seconds.append(process_time() - start)
            game.apply(action)
        best = game.winners if options.matches else game.places[0]
        wins += (seat in best) / max(len(best), 1)
    return wins / 2, seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("variant", "bot", "rival"):
        parser.add_argument(name)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--matches", action="store_true", help="play whole matches, not rounds")
    parser.add_argument("--seed", type=int, default=0, help="the first pair's seed")
    parser.add_argument("--playouts", type=int, help="the first bot's budget, if not its default")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games // 2)
    with ProcessPoolExecutor(options.jobs) as pool:
        pairs = list(pool.map(partial(play_pair, options), seeds, chunksize=5))
    shares = [share for share, _ in pairs]
    seconds = sorted(time for _, times in pairs for time in times)
    margin = 1.96 * statistics.stdev(shares) / len(shares) ** 0.5
    print(
        f"{options.variant}: {options.bot} beats {options.rival} in "
        f"{statistics.mean(shares):.1%} ± {margin:.1%} of {2 * len(shares)} "
        f"{'matches' if options.matches else 'rounds'}; a choice takes "
        f"{statistics.mean(seconds):.3f} s on average and {seconds[-1]:.3f} s at most"
    )


if __name__ == "__main__":
    main()
