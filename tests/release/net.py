"""Plays the release beside the working tree, and fails at the first difference.

    cd tests && python -m release.net [GENERATED [GAMES [LENGTH [SEED]]]]

Every built-in variant, with and without outside plugins, and GENERATED rule sets are each played
GAMES times for up to LENGTH steps, with leaving and undo. The release's saves and pickles are
opened on the way, and play on beside the live game.
"""

import copy
import pickle
import sys
import tempfile
from collections import Counter
from itertools import zip_longest

import stoodno
from release import checkout
from release.corrections import CORRECTIONS, Parted
from release.observing import numbering, observe, take
from support.released_plugins import PLUGINS

FULL = (600, 3, 150, 0)


def difference(old, new, path=""):
    """Where the new value lacks something of the old one. It may have new keys."""
    if old == new:
        return None
    if isinstance(old, dict) and isinstance(new, dict):
        parts = [(key, old[key], new.get(key, "<missing>")) for key in old]
    elif isinstance(old, list) and isinstance(new, list) and not all(map(_is_text, old + new)):
        parts = [(place, *pair) for place, pair in enumerate(zip_longest(old, new))]
    else:
        return f"{path}: was {old}, is {new}"
    return next(filter(None, (difference(a, b, f"{path}/{key}") for key, a, b in parts)), None)


def _is_text(value):
    return isinstance(value, str)


def glance(game):
    view = game.view(game.current_player)
    seen = view.waiting, view.ordered_suit, view.ordered_rank, view.exposed, view.benched
    return game.hands, game.stock, game.scores, view.legal_actions, view.notes, seen


class Replay:
    """One transcript on the working tree."""

    def __init__(self, tally, rules, players, seed):
        self.tally = tally
        text, uses_plugins = rules
        self.plugins = PLUGINS if uses_plugins else ()  # one of them has a built-in effect's name
        variant = stoodno.parse_variant(text, plugins=self.plugins)
        self.game = stoodno.Game(variant, players, seed=seed)
        self.opened = []  # games from the release's saves and pickles
        self.is_corrected = False  # whether the latest step differs, by a named correction
        self.story = [text, f"game = Game(variant, {players}, seed={seed})"]

    def require(self, fault):
        assert not fault, "\n".join([*self.story, fault])

    def compare(self, old, new):
        self.is_corrected = bool(difference(old, new))
        if self.is_corrected:
            old = copy.deepcopy(old)
            for name, correction in CORRECTIONS.items():
                try:
                    self.tally[name] += correction(self.game, old, new)
                except Parted:
                    self.tally[name] += 1
                    raise
            self.require(difference(old, new))

    def step(self, seat, move, seen):
        since = 0
        if move:
            self.story.append(f"take(game, {seat}, {move!r})")
            if move == "undo":  # a save without its history has nothing to undo
                start = self.game.events(None)[:1]
                self.opened = [game for game in self.opened if game.events(None)[:1] == start]
            since = take(self.game, seat, move)
            for game in self.opened:
                take(game, seat, move)
        self.compare(seen, observe(self.game, since))
        self.check_opened()
        self.tally["steps"] += 1

    def check_opened(self):
        live = glance(self.game)
        for game in self.opened:
            self.require(difference(live, glance(game), "opened game"))

    def open(self, save, pickled):
        game, view, events, actions, refusal = pickle.loads(pickled)
        saved = stoodno.Game.from_json(save, plugins=self.plugins)
        self.tally["saves and pickles"] += 1
        if self.is_corrected:  # they hold the release's position, which need not be the live one
            return
        live = self.game.view(view.seat)
        now = live.to_dict()
        del now["pending"]  # the same position may be held in other frames
        self.require(difference(now, view.to_dict(), "pickled view"))
        self.require(difference(now, view.sample(0).view(view.seat).to_dict(), "sample"))
        if len(game.events(None)) == len(self.game.events(None)):
            recounted = [(one.figures, one.standings) for one in (self.game, game)]
            self.require(difference(*recounted, "figures and standings"))
        self.require(not all(map(stoodno.describe, (*events, *actions))) and "a value has no text")
        self.require(refusal != self.game.why_not("catch 0") and "the pickled refusal differs")
        self.opened = [*self.opened[-2:], game, saved]
        self.check_opened()


def follow(tally, rules, players, seed, numbers, steps):
    replay = Replay(tally, rules, players, seed)
    replay.require(numbers != numbering(replay.game.variant, players) and "RL numbers differ")
    tally["games"] += 1
    try:
        for seat, move, seen, kept in steps:
            # The step before was compared, so only a correction can have taken a move away.
            if move not in (None, "undo", "resign") and replay.game.why_not(move, seat):
                raise Parted
            replay.step(seat, move, seen)
            if kept:
                replay.open(*kept)
    except Parted:
        tally["games cut short by a correction"] += 1


def run(*sizes):
    tally = Counter()
    with tempfile.TemporaryDirectory() as folder:
        with checkout.start(checkout.unpack(folder), "release.recording", *sizes) as release:
            try:
                while release.stdout.peek(1):
                    follow(tally, *pickle.load(release.stdout))
            except BaseException:
                release.kill()
                raise
        assert release.returncode == 0, "the release failed"
    return tally


if __name__ == "__main__":
    given = tuple(map(int, sys.argv[1:]))
    counts = run(*given, *FULL[len(given) :])
    print(f"No other difference from {checkout.RELEASE}.")
    for name in [name for name in counts if name not in CORRECTIONS] + list(CORRECTIONS):
        print(f"{counts[name]:9,}  {'correction: ' * (name in CORRECTIONS)}{name}")
