"""Files and saves at the limits and past them: `cd tests && python -m benchmarks.limits`.

Each case has a process of its own, capped in memory and in time. Times are processor time. It needs
a system with `fork`.
"""

import json
import os
import resource
import sys
import time
import traceback
from functools import partial
from random import Random

from stoodno import Game, Overview, StoodnoError, describe, load_variant, make_bot, parse_variant
from support.heavy_rules import CHANGES, heavy_variant
from support.large_variants import ACCEPTED, REFUSED

MEGABYTES, SECONDS = 1024, 60
USUAL_MATCH = 330  # actions


def timed(title, work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    print(f"  {title} {1000 * (time.process_time() - start):5.0f}", end="")
    return result


def refusal(work, text):
    try:
        work(text)
    except StoodnoError as error:
        return error
    raise AssertionError("it was accepted")


def accepted_file(text):
    variant = timed("load", parse_variant, text)
    game = timed("deal", Game, variant, variant.players.max)
    timed("open", Game.from_json, timed("save", game.to_json))
    exported = timed("export", variant.to_yaml)
    timed("explain", describe, variant, "ru")
    timed("overview", Overview(variant).to_dict)
    assert parse_variant(exported) == variant


def refused_file(text):
    timed("refused", refusal, parse_variant, text)


def endless_match(actions):
    variant = load_variant("101-classic", overrides={"match.limit": 1_000_000})
    game, choose = Game(variant, 4, seed=1), Random(1).choice
    for _ in range(actions):
        game.apply(choose(game.legal_actions()))
    return game


def long_game(actions):
    text = timed("save", endless_match(actions).to_json)
    assert timed("open", Game.from_json, text).step == actions
    print(f"  {len(text) / 1024:,.0f} KB", end="")


def slowest_moves(title):
    """Over the first 25 steps of three deals, beside a usual game's."""
    usual, heavy = map(slowest_step, (load_variant("makao-full"), heavy_variant(title)))
    print(f"  slowest step {1000 * heavy:5.0f}, or {heavy / usual:.0f} times makao-full's", end="")


def slowest_step(variant):
    bot, times = make_bot("heuristic", seed=1), []
    for game in (Game(variant, 2, seed=seed) for seed in range(3)):
        while not game.is_over and game.step < 25:
            start = time.process_time()
            game.apply(bot.choose(game.view(game.current_player)))
            times.append(time.process_time() - start)
    return max(times)


def too_long_a_game():
    timed("refused", refusal, Game.to_json, endless_match(1_000_000))


def forged(path, value):
    data = part = json.loads(endless_match(2).to_json())
    *above, last = path
    for key in above:
        part = part[key]
    part[last] = "HERE"
    timed("refused", refusal, Game.from_json, json.dumps(data).replace('"HERE"', value()))


def flood(item, count):
    return lambda: f"[{f'{item},' * count}{item}]"


FORGED = {
    "3,000 sevens in a hand": (["state", "hands", 0], lambda: json.dumps("7C " * 3000)),
    "500,000 names": (["names"], flood(0, 500_000)),
    "16 million names": (["names"], flood(0, 16_000_000)),
    "10 million lists": (["names"], flood("[]", 10_000_000)),
    "an event of 5 million values": (["history", "events", 0], flood(0, 5_000_000)),
    "990 levels of nesting": (["variant", "cards"], lambda: "[" * 990 + "]" * 990),
}
CASES = {
    **{title: partial(accepted_file, text) for title, text in ACCEPTED.items()},
    **{title: partial(refused_file, text) for title, text in REFUSED.items()},
    **{
        f"a game of {actions:,} actions": partial(long_game, actions)
        for actions in (USUAL_MATCH, 10 * USUAL_MATCH, 430_000, 850_000)
    },
    **{f"rules: {title}": partial(slowest_moves, title) for title in CHANGES},
    "a game of a million": too_long_a_game,
    **{f"a save with {title}": partial(forged, *how) for title, how in FORGED.items()},
}


def capped(case):
    """Whether it ended well."""
    sys.stdout.flush()
    if not (child := os.fork()):
        resource.setrlimit(resource.RLIMIT_AS, (MEGABYTES << 20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS,) * 2)
        try:
            case()
        except BaseException:
            traceback.print_exc()
            os._exit(1)
        sys.stdout.flush()
        os._exit(0)
    _, status, usage = os.wait4(child, 0)
    print(f"  peak {usage.ru_maxrss // 1024} MB" if status == 0 else "  FAILED")
    return status == 0


def main(wanted=""):
    print(f"{'milliseconds; the first of a process':<42}", end="")
    variant = timed("load", parse_variant, ACCEPTED["a typical file"])
    timed("open", Game.from_json, Game(variant, 2).to_json())
    timed("explain", describe, variant, "ru")
    print()
    failures = 0
    for title in (title for title in CASES if wanted in title):
        print(f"{title:<42}", end="")
        failures += not capped(CASES[title])
    return failures


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
