"""Peak memory of `simulate` at some number of matches, and at ten times as many. Unix only.

Run: python tests/benchmarks/lab_memory.py [GAMES]
"""

import resource
import subprocess
import sys

import stoodno


def peak(who):
    return resource.getrusage(who).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def measure(games):
    stoodno.simulate("prsi", games=games, players=2, seed=1, bots="random", jobs=2)
    parent, worker = peak(resource.RUSAGE_SELF), peak(resource.RUSAGE_CHILDREN)
    print(f"{games:>7,} matches: parent {parent:.1f} MB, largest worker {worker:.1f} MB")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--once"]:
        measure(int(sys.argv[2]))
    else:
        games = int(sys.argv[1]) if sys.argv[1:] else 1000
        # A peak never falls, so each size gets a process of its own.
        for size in (games, 10 * games):
            subprocess.run([sys.executable, __file__, "--once", str(size)], check=True)
