"""What a server pays for a game: saves, memory, and actions early and late in a match.

Run `python tests/benchmarks/embedding.py`. Times are processor time.
"""

import argparse
import gc
import random
import statistics
import time
import tracemalloc

import stoodno
from stoodno import Game

PLAYERS = 4


def play(game, rng, steps=float("inf")):
    """Lay a card whenever one fits, as people do. Returns the actions taken."""
    taken = []
    while len(taken) < steps and not game.is_over:
        legal = game.legal_actions()
        taken.append(rng.choice([action for action in legal if action.card] or legal))
        game.apply(taken[-1])
    return taken


def milliseconds(call, *arguments, repeats=100):
    call(*arguments)
    start = time.process_time()
    for _ in range(repeats):
        call(*arguments)
    return (time.process_time() - start) / repeats * 1000


def saves():
    print("Saves without history, 20 actions into a game")
    for name in stoodno.list_variants():
        game = Game(name, PLAYERS, seed=1)
        play(game, random.Random(1), 20)
        save = game.to_json(history=False)
        write, read = milliseconds(game.to_json, False), milliseconds(Game.from_json, save)
        print(f"  {name:20} to_json {write:.2f} ms  from_json {read:.2f} ms  {len(save)} bytes")


def kilobytes(variant, games, steps, record):
    rng = random.Random(1)
    for _ in range(300):  # what the variant's tables learn is not a game's cost
        play(Game(variant, PLAYERS, record=record), rng)
    gc.collect()
    tracemalloc.start()
    live = [Game(variant, PLAYERS, seed=seed, record=record) for seed in range(games)]
    for game in live:
        play(game, rng, steps)
    gc.collect()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size / games / 1024, statistics.mean(game.step for game in live)


def memory(variant, games):
    print(f"Memory for each live game of {variant}")
    stages = ("fresh", games, 0), ("mid-round", games, 15), ("ended", games // 50 or 1, 10**9)
    for stage, count, steps in stages:
        for record in (True, False):
            size, taken = kilobytes(variant, count, steps, record)
            print(
                f"  {stage:10} {record=!s:5} {size:5.1f} KB  ({count} games, {taken:.0f} actions)"
            )


def actions(variant, steps=100_000, parts=5):
    print(f"Time for an action in each fifth of one match of {steps}")
    endless = stoodno.load_variant(variant, overrides={"match": {"limit": 100_000}})
    script = play(Game(endless, PLAYERS, seed=1, record=False), random.Random(1), steps)
    size = len(script) // parts
    for record in (True, False):
        game, times = Game(endless, PLAYERS, seed=1, record=record), []
        for part in range(parts):
            start = time.process_time()
            for action in script[part * size : (part + 1) * size]:
                game.apply(action)
            times.append(f"{(time.process_time() - start) / size * 1e6:.1f}")
        print(f"  {record=!s:5} {'  '.join(times)} µs  ({game.step} actions, {game.round} rounds)")


def replays(variant):
    print("Time for a step, walking a match with `after` and `full_events`")
    endless = stoodno.load_variant(variant, overrides={"match": {"limit": 100_000}})
    for steps in (1000, 10_000):
        game, seen = Game(endless, PLAYERS, seed=1), 0
        play(game, random.Random(1), steps)
        start = time.process_time()
        for n in range(steps + 1):
            seen += len(game.after(n).full_events(seen))
        print(f"  {steps:6} steps  {(time.process_time() - start) / steps * 1e6:.0f} µs")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="live games to hold at once")
    games = parser.parse_args().games
    saves()
    actions("101-classic")
    replays("101-classic")
    memory("101-classic", games)
