"""Fit `stoodno/bots/weights.json` by self-play, on the plain build.

    cd tests && OMP_NUM_THREADS=1 python -m training.train

It is a natural policy gradient: each step regresses how much better than expected a move turned out
on how its features differed from the expected move's, and adds the result to the weights.
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from stoodno import bots
from stoodno.bots.weights import CIRCUMSTANCES, UNIT
from training.self_play import FEATURES, play

SHIPPED = Path(bots.__file__).with_name("weights.json")
SHAPE = len(CIRCUMSTANCES), len(FEATURES)
HIDDEN = 200  # the critic is a ridge regression on so many random rectified units
TRACE = 0.8  # the lambda of generalised advantage estimation
SHARPNESS = 120  # at rest, a move better by 1% of a win is exp(1.2) times as likely
# As if so many more decisions had shown that a weight is 0, and that a circumstance adds nothing.
RIDGES = [60] + [200] * (len(CIRCUMSTANCES) - 1)
BATCH = 2000  # rounds


def _bits(masks):
    return masks[:, None] >> np.arange(len(CIRCUMSTANCES)) & 1


def _critic_units(circumstances, inputs):
    plain = np.hstack([_bits(circumstances), np.log1p(inputs), 1 / (1 + inputs)])
    lot = np.random.default_rng(0)
    mix = lot.normal(size=(plain.shape[1], HIDDEN)) * (lot.random((plain.shape[1], HIDDEN)) < 0.15)
    return np.hstack([plain, np.maximum((plain - 0.4) @ mix, 0) / 3])


def _advantages(values, rewards, lasts):
    surprises = (np.where(lasts, rewards, np.roll(values, -1)) - values).tolist()
    for place in np.flatnonzero(~lasts)[::-1].tolist():
        surprises[place] += TRACE * surprises[place + 1]
    return np.array(surprises)


def sums(table, critic, seed):
    """One batch's part of the two regressions, and of the features' scales."""
    circumstances, scores, inputs, rewards, lasts = play(table, seed, BATCH)
    units = _critic_units(circumstances, inputs)
    fit = units.T @ units, units.T @ rewards
    advantages = _advantages(
        units @ (_ridge(*fit, 1) if critic is None else critic), rewards, lasts
    )
    fisher, gradient = np.zeros(SHAPE * 2), np.zeros(SHAPE)
    holds = _bits(circumstances) > 0
    for one in range(SHAPE[0]):
        gradient[one] = advantages[holds[:, one]] @ scores[holds[:, one]]
        for other in range(one + 1):
            both = scores[holds[:, one] & holds[:, other]]
            fisher[one, :, other] = fisher[other, :, one] = both.T @ both
    return *fit, fisher, gradient, (scores.astype(float) ** 2).sum(0), (abs(scores) > 1e-3).sum(0)


def _ridge(square, vector, ridge):
    return np.linalg.solve(square + np.eye(len(vector)) * ridge, vector)


def as_table(weights):
    return dict(zip(FEATURES, np.rint(weights.T * UNIT).astype(int).tolist(), strict=True))


def train(steps, batches, jobs, weights):
    critic = scales = None
    with ProcessPoolExecutor(jobs) as pool:
        for step in range(steps):
            seeds = [f"{steps} {step} {batch}" for batch in range(batches)]
            parts = pool.map(partial(sums, as_table(weights), critic), seeds)
            square, vector, fisher, gradient, squares, counts = map(sum, zip(*parts, strict=True))
            critic = _ridge(square, vector, 1)
            if scales is None:
                scales = np.outer(RIDGES, (squares + 1) / (counts + 1)).ravel()
            fisher = fisher.reshape(gradient.size, -1)
            aim = SHARPNESS * _ridge(fisher, gradient.ravel(), scales).reshape(SHAPE)
            weights = weights + (aim - weights) * max(0.2 * (1 - step / steps), 0.02)
            yield weights


def write(weights, path):
    lines = [f"{json.dumps(name)}: {json.dumps(row)}" for name, row in as_table(weights).items()]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=30)
    parser.add_argument("--batches", type=int, default=12, help=f"of {BATCH} rounds, in each step")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--out", type=Path, default=SHIPPED)
    options = parser.parse_args()
    given = {"draws_instead": [-UNIT], "accepts": [-UNIT]}  # or the first rounds hardly end
    given = json.loads(options.start.read_text()) if options.start else given
    weights = np.zeros(SHAPE)
    for place, name in enumerate(FEATURES):
        weights[: len(given.get(name, ())), place] = np.array(given.get(name, ())) / UNIT
    for step, trained in enumerate(train(options.steps, options.batches, options.jobs, weights), 1):
        write(trained, options.out)
        print(f"step {step} of {options.steps}", flush=True)


if __name__ == "__main__":
    main()
