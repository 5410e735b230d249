"""How long variant files take to load, or to be refused: `python tests/benchmarks/loading.py`.

Times are processor time, the median of several runs, for a file that is read from disk.
"""

import re
import statistics
import tempfile
import time
from pathlib import Path

from stoodno import Overview, VariantError, load_variant

CLASSIC = (Path(__file__).parents[2] / "variants" / "101-classic.yaml").read_text("utf-8")
TYPICAL = re.sub("house_rules: .*\n", "", CLASSIC)
RANKS = range(1, 251)
CARDS = [f"{rank}-{suit}" for rank in RANKS for suit in "CDHS"]
BIG_DECK = f"players: 2-16\ndeck: {{ranks: {list(RANKS)}}}\n"


def grown(times):
    """The typical file, with more ranks, lines and examples until it is `times` the size."""
    text, ranks = TYPICAL, ["6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    while len(text) + 4 * len(ranks) < times * len(TYPICAL):
        ranks.append(rank := str(len(ranks) + 2))
        lines = f"  {rank}: [draw: 2, skip, answer: [{rank}, 6]]\n  {rank}S: [wild, order_suit]\n"
        text = text.replace("\ncards:\n", "\ncards:\n" + lines)
        text += f"  - name: a new attack\n    hands: [{rank}H 8C, 6S JD]\n    pile: 9H\n"
        text += f"    moves: [play {rank}H, accept]\n    expect: {{hand_sizes: [1, 4]}}\n"
    return text.replace("deck: 36 ", f"deck: {{ranks: [{', '.join(ranks)}]}}")


def a_line_for_each_card():
    lines = [f"  {c}: [draw: {n}, skip, order_suit, answer: any]\n" for n, c in enumerate(CARDS, 1)]
    values = [f"    {card}: {n}\n" for n, card in enumerate(CARDS)]
    return BIG_DECK + "cards:\n" + "".join(lines) + "scoring:\n  values:\n" + "".join(values)


def table_sizes(setting):
    return "with_players:\n" + "".join(f"  {n}: {setting(n)}\n" for n in range(2, 17))


def bomb(form):
    lines = [f"a{n + 1}: &a{n + 1} " + form.format(",".join([f"*a{n}"] * 9)) for n in range(9)]
    return "a0: &a0 {x: 1}\n" + "\n".join(lines)


LOADED = {
    "a typical file (101-classic)": TYPICAL,
    "ten times its size": grown(10),
    "a short house rule": "extends: 101-house\ncards: {J: [draw: 1, skip]}\nmatch: {limit: 121}",
    "five house rules ticked": "extends: uno-style\n"
    "use: [stack_twos, four_on_two, challenge, seven_zero, jump_in]",
    "100 house rules in use on 1,000 cards": BIG_DECK
    + "house_rules:\n"
    + "".join(f"  r{n}: {{cards: {{any: {{add: skip}}}}}}\n" for n in range(100))
    + f"use: [{', '.join(f'r{n}' for n in range(100))}]",
    "1,000 cards, 2,000 lines": a_line_for_each_card(),
    "the same, 15 table sizes": a_line_for_each_card() + table_sizes(lambda n: {"hand_size": n}),
    "the same, 15 different decks": a_line_for_each_card()
    + table_sizes(lambda n: {"deck": {"copies": {n: 0}}}),
    "19,000 runs of ranks": BIG_DECK
    + f"lay_together: [{','.join(f'{n % 100 + 1}-{250 - n // 150}' for n in range(19_000))}]",
    "256 KB of blank lines": "hand_size: 5".ljust(256 * 1024, "\n"),
}
REFUSED = {
    "10 MB": "#" * 10_000_000,
    "100,000 levels of nesting": "[" * 100_000,
    "100,000 nodes": f"lay_together: [{'7,' * 100_000}]",
    "an alias bomb": bomb("[{}]"),
    "a merge bomb": bomb("{{<<: [{}]}}"),
    "17 levels of extends": "extends: 16.yaml",
    "25 million cards": f"deck: {{ranks: {list(range(5000))}, suits: {list(range(5000))}}}",
    "17 players": "players: 17",
    "5,000 misspelt cards": BIG_DECK
    + "cards:\n"
    + "".join(f"  the sevven of spaids number {n}: skip\n" for n in range(5000)),
}


def milliseconds(path, refused):
    start = time.process_time()
    try:
        load_variant(path)
    except VariantError:
        if not refused:
            raise
    else:
        assert not refused, path.read_text()[:100]
    return 1000 * (time.process_time() - start)


def main(folder):
    for n in range(1, 17):
        (folder / f"{n}.yaml").write_text(f"extends: {n - 1}.yaml" if n > 1 else "extends: makao")
    path = folder / "timed.yaml"
    path.write_text(TYPICAL, "utf-8")
    print(f"{'the first load of a process':<50}{milliseconds(path, False):9.1f} ms")
    print(f"{'a built-in game, with its catalogue':<50}{milliseconds('uno-style', False):9.1f} ms")
    start = time.process_time()
    Overview("uno-style").to_dict()
    print(f"{'its settings screen':<50}{1000 * (time.process_time() - start):9.1f} ms")
    for verb, files in (("loads", LOADED), ("refuses", REFUSED)):
        for title, text in files.items():
            path.write_text(text, "utf-8")
            runs = [milliseconds(path, files is REFUSED) for _ in range(3 if text[20_000:] else 21)]
            size = f"{path.stat().st_size / 1024:.1f} KB"
            print(f"{f'{verb} {title}':<40}{size:>10}{statistics.median(runs):9.1f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
