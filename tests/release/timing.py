"""Runs on either version: plays the games that each input line asks for, and prints their speed."""

import os
import random
import subprocess
import sys
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from time import process_time

import stoodno
from stoodno.cli import main

GAMES = 40
LENGTH = 193  # as in benchmarks/speed.py
HOOKED = stoodno.Card("7", "C")


class Acts(stoodno.Effect):
    name = "acts"

    def act(self, table):
        pass

    def describe(self, lang):
        return "Nothing."


class Vetoes(stoodno.Effect):
    name = "vetoes"

    def vetoes(self, table):
        return False

    def describe(self, lang):
        return "Nothing."


def with_hook(plugin):
    changes = {"cards": {str(HOOKED): plugin.name}}
    return stoodno.load_variant("101-classic", overrides=changes, plugins=[plugin])


VARIANTS = {name: stoodno.load_variant(name) for name in stoodno.list_variants()}
VARIANTS["openspiel"] = stoodno.load_variant(Path(__file__).parents[1] / "peers/openspiel.yaml")
VARIANTS |= {plugin.name: with_hook(plugin) for plugin in (Acts, Vetoes)}


def speed(variant, lengths, record):
    """Decisions a second, the deals included."""
    steps, start = 0, process_time()
    for seed, length, dice in lengths:
        game = stoodno.Game(variant, 2, seed=seed, record=record)
        for _ in range(length):
            if not (legal := game.legal_actions()):
                break
            game.apply(legal[int(dice() * len(legal))])
        steps += game.step
    return steps / (process_time() - start)


def until_held(variant, seed):
    """How long this game goes before the hooked card is in a hand or on the pile."""
    game, dice = stoodno.Game(variant, 2, seed=seed), random.Random(seed).random
    while HOOKED in game.stock and not game.is_over:
        legal = game.legal_actions()
        game.apply(legal[int(dice() * len(legal))])
    return max(0, game.step - 1)


def first_speed(name, seed):
    """Decisions a second over the first 3,000 of recorded games, on rules that have seen none."""
    variant = stoodno.load_variant(name, overrides={"name": f"unshared-{seed}"})
    stoodno.Game(variant, 2)
    dice, steps, start = random.Random(seed).random, 0, process_time()
    while steps < 3000:
        game = stoodno.Game(variant, 2, seed=f"{seed}/{steps}")
        while game.step < LENGTH and (legal := game.legal_actions()):
            game.apply(legal[int(dice() * len(legal))])
        steps += game.step
    return steps / (process_time() - start)


def dict_speed(variant, seed):
    """`to_dict` calls a second, on the mover's views of a four-player game."""
    game, bot, views = stoodno.Game(variant, 4, seed=seed), stoodno.make_bot("random", seed=1), []
    while not game.is_over and len(views) < 400:
        views.append(game.view(game.current_player))
        game.apply(bot.choose(views[-1]))
    start = process_time()
    for view in views:
        view.to_dict()
    return len(views) / (process_time() - start)


def lab_speed(name, seed):
    """Runs a second of `simulate`, on rules that are loaded afresh as the command's are."""
    start = process_time()
    stoodno.simulate(stoodno.load_variant({"extends": name}), seed=seed)
    return 1 / (process_time() - start)


def check_speed(name):
    """The same for the `check` of a file that changes a card."""
    start = process_time()
    with redirect_stdout(StringIO()):
        assert main(["check", typical_file(name)]) == 0
    return 1 / (process_time() - start)


def typical_file(name):
    Path("typical.yaml").write_text(f"extends: {name}\ncards:\n  10D: reverse\n")
    return "typical.yaml"


def command_speed(*arguments):
    """Runs a second of the whole command, from the start of its process."""
    before = sum(os.times()[2:4])
    subprocess.run([sys.executable, "-m", "stoodno", *arguments], check=True, capture_output=True)
    return 1 / (sum(os.times()[2:4]) - before)


def sample(name, how, number):
    if how == "first":
        return first_speed(name, number)
    if how == "to_dict":
        return dict_speed(VARIANTS[name], number)
    if how == "simulate":
        return lab_speed(name, number)
    if how == "check":
        return check_speed(name)
    if how == "start":
        return command_speed("export", name)
    if how == "others":
        seeds = range(200 * number, 200 * number + 200)
        lengths = {seed: until_held(VARIANTS[name], seed) for seed in seeds}
    else:
        lengths = dict.fromkeys(range(GAMES * number, GAMES * number + GAMES), LENGTH)
    games = [(seed, n, random.Random(seed).random) for seed, n in lengths.items() if n >= 20]
    return speed(VARIANTS[name], games, how == "record")


if __name__ == "__main__":
    sys.stdin.reconfigure(errors="replace")  # as `main` will, which it cannot after a read
    for line in sys.stdin:
        name, how, number = line.split()
        print(sample(name, how, int(number)), flush=True)
