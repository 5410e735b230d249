"""Runs on the release: plays games at random, and writes a transcript of each to the output."""

import pickle
import sys
from contextlib import suppress
from random import Random

from hypothesis import HealthCheck, Phase, given, seed, settings

import stoodno
from release.observing import numbering, observe, take
from stoodno.testing import variants
from support.released_plugins import LINES, PLUGINS, with_every_plugin


def rule_sets(generated, dice):
    for name in stoodno.list_variants():
        yield stoodno.load_variant(name)
        yield with_every_plugin(name)
    found = []

    @seed(dice.random())
    @settings(
        max_examples=generated,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(variants())
    def collect(variant):
        found.append(variant)

    collect()
    for variant in found:
        ranks = dice.sample(variant.deck.ranks, dice.choice((0, 0, 1, 3)))
        lines = [*LINES, ["last_word", {"cover": 0}]]
        changes = {"cards": {rank: dice.choice(lines) for rank in ranks}} if ranks else None
        with suppress(stoodno.VariantError):  # a card that needs covering cannot be an answer
            variant = stoodno.load_variant(variant, overrides=changes, plugins=PLUGINS)
        yield variant


def next_move(game, dice, eagerness, can_undo):
    luck, seat = dice.random(), dice.choice(game.active)
    rare_phase = game.view(None).waiting.reason != "turn"
    if luck < 0.03 and can_undo:
        return None, "undo"
    if luck > (0.985 if rare_phase else 0.997):
        return dice.choice((seat, game.current_player)), "resign"
    if luck > 0.4 or not game.legal_actions(seat):
        seat = game.current_player
    legal = game.legal_actions(seat)
    plays = [action for action in legal if action.kind == "play"]
    return seat, str(dice.choice(plays if plays and dice.random() < eagerness else legal))


def stored(game, dice):
    """What a user may have kept of this moment."""
    view = game.view(game.current_player if dice.random() < 0.5 else None)
    kept = game, view, game.events(0)[-9:], game.legal_actions(), game.why_not("catch 0")
    return game.to_json(history=dice.random() < 0.5), pickle.dumps(kept)


def transcript(variant, length, dice):
    players = dice.randint(variant.players.min, min(variant.players.max, 6 + variant.players.min))
    number, eagerness = dice.randrange(10**6), dice.choice((0.9, 0.7, 0.3))
    game = stoodno.Game(variant, players, seed=number)
    steps, made = [(None, None, observe(game, 0), stored(game, dice))], 0
    while len(steps) < length and not game.is_over:
        seat, move = next_move(game, dice, eagerness, made > 0)
        seen = observe(game, take(game, seat, move))
        made += -1 if move == "undo" else 1
        waiting = game.view(None).waiting
        keep = dice.random() < (0.03 if waiting and waiting.reason == "turn" else 0.2)
        steps.append((seat, move, seen, keep and stored(game, dice)))
    rules = variant.to_yaml(), bool(variant._plugins)
    return rules, players, number, numbering(variant, players), steps


def main(generated, games, length, number):
    dice = Random(number)
    for variant in rule_sets(generated, dice):
        for _ in range(games):
            pickle.dump(transcript(variant, length, dice), sys.stdout.buffer)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
