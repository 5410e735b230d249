"""Variant files at the limits and past them, for the benchmark and the tests of those."""

import re
from pathlib import Path
from random import Random

CLASSIC = (Path(__file__).parents[2] / "variants" / "101-classic.yaml").read_text("utf-8")
TYPICAL = re.sub("house_rules: .*\n", "", CLASSIC)
RANKS = range(1, 251)
CARDS = [f"{rank}-{suit}" for rank in RANKS for suit in "CDHS"]
BIG_DECK = f"players: 2-16\ndeck: {{ranks: {list(RANKS)}}}\n"
ONE_SUIT = f"deck: {{ranks: {list(range(1, 1001))}, suits: [S]}}\n"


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


def answered_by_runs(lines):
    runs = [f"  {n}: [draw: 2, answer: {n}-1000]\n" for n in range(1, lines + 1)]
    return ONE_SUIT + "cards:\n" + "".join(runs)


def table_sizes(setting):
    return "with_players:\n" + "".join(f"  {n}: {setting(n)}\n" for n in range(2, 17))


def house_rules(rule, ticked):
    rules = "".join(f"  r{n}: {rule(n)}\n" for n in range(100))
    return f"house_rules:\n{rules}use: [{', '.join(f'r{n}' for n in range(ticked))}]\n"


def conditions(count):
    return ", ".join(f"draw: {{cards: 1, if: {{hand: {n}+}}}}" for n in range(count))


def edited_crosswise():
    ranks = [f"  {rank}: {{add: [draw: {rank}, answer: {rank}]}}\n" for rank in RANKS]
    suits = [
        f"  {suit}: {{add: [skip: {n}, not_on: {n}-200, order_suit, penalty: {{points: 1}}]}}\n"
        for n, suit in enumerate(["clubs", "diamonds", "hearts", "spades"], 1)
    ]
    return BIG_DECK + "cards:\n" + "".join(ranks + suits)


def special_lines(count):
    """The cards are scattered, so that no short name stands for them in an export."""
    cards = Random(0).sample(CARDS, count)
    lines = [
        f"  {c}: [draw: {n}, answer: special, not_on: special]\n" for n, c in enumerate(cards, 1)
    ]
    return BIG_DECK + "cards:\n" + "".join(lines)


def bomb(form):
    lines = [f"a{n + 1}: &a{n + 1} " + form.format(",".join([f"*a{n}"] * 9)) for n in range(9)]
    return "a0: &a0 {x: 1}\n" + "\n".join(lines)


def lines(count, effects):
    return BIG_DECK + "cards:\n" + "".join(f"  {n}: [{effects(n)}]\n" for n in RANKS[:count])


HAND_SIZES = table_sizes(lambda n: {"hand_size": n})
DECKS = table_sizes(lambda n: {"deck": {"copies": {n: 0}}})
SKIPS = {"cards": {"any": {"add": "skip"}}}
RUNS = [f"{n % 100 + 1}-{250 - n // 150}" for n in range(19_000)]
ACCEPTED = {
    "a typical file": TYPICAL,
    "ten times its size": grown(10),
    "1,000 ranks, 20 long runs": answered_by_runs(20),
    "1,000 ranks, 300 long runs": answered_by_runs(300),
    "1,000 cards with a line each": a_line_for_each_card(),
    "100 lines at 15 table sizes": lines(100, lambda n: f"draw: {n}, answer: {n}-250") + HAND_SIZES,
    "15 decks of 1,000 cards": BIG_DECK + DECKS,
    "100 house rules on 1,000 cards": BIG_DECK + house_rules(lambda n: SKIPS, 100),
    "130 conditions on a line": f"cards: {{7: [{conditions(130)}]}}",
    "8 conditions on 100 lines": lines(100, lambda n: f"skip: {n}, {conditions(8)}"),
    "500 cards and 500 jokers": "deck: {ranks: [1-100, 101], jokers: 500}\nhand_size: 220",
    "990 different jokers": f"deck: {{ranks: 2, jokers: { {f'j{n}x': 1 for n in range(990)} }}}",
    "19,000 runs of ranks": BIG_DECK + f"lay_together: [{','.join(RUNS)}]",
    "19,000 sizes of hand": f"match: {{hand_size_by_round: {[1 + n % 9 for n in range(19_000)]}}}",
    "256 KB of blank lines": "hand_size: 5".ljust(256 * 1024, "\n"),
}
REFUSED = {
    "10 MB": "#" * 10_000_000,
    "100,000 levels of nesting": "[" * 100_000,
    "100,000 values": f"lay_together: [{'7,' * 100_000}]",
    "an alias bomb": bomb("[{}]"),
    "a merge bomb": bomb("{{<<: [{}]}}"),
    "25 million cards": f"deck: {{ranks: {list(range(5000))}, suits: {list(range(5000))}}}",
    "5,000 misspelt cards": BIG_DECK
    + "cards:\n"
    + "".join(f"  the sevven of spaids number {n}: skip\n" for n in range(5000)),
    "1,000 ranks, 999 long runs": answered_by_runs(999),
    "1,000 lines at 15 table sizes": a_line_for_each_card() + HAND_SIZES,
    "1,000 lines on 15 decks": a_line_for_each_card() + DECKS,
    "1,000 lines made by edits": edited_crosswise(),
    "100 decks of 1,000 on offer": BIG_DECK
    + house_rules(lambda n: {"deck": {"copies": {n + 1: 0}}}, 1),
    "100 house rules at 15 sizes": BIG_DECK + HAND_SIZES + house_rules(lambda n: SKIPS, 100),
    "500 lines that name `special`": special_lines(500),
    "200 conditions on a line": f"cards: {{7: [{conditions(200)}]}}",
}
