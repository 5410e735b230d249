"""Short ways to set up a game, move in it and read it."""

from collections import Counter
from contextlib import suppress
from functools import cache
from pathlib import Path

import yaml

from stoodno import Game, SetupError, load_variant

CASES = Path(__file__).parents[1] / "variants" / "cases"


@cache
def cases_of(variant):
    return read_yaml(CASES / f"{variant}.yaml")


def read_yaml(path):
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def changed(variant, lines):
    return load_variant(variant, overrides=yaml.safe_load(lines))


def play(game, moves):
    """Apply moves written as `play 7H, 2: catch 0, 1: resign`."""
    for move in filter(None, moves.split(", ")):
        seat, _, action = move.rpartition(": ")
        player = int(seat) if seat else game.current_player
        if action == "resign":
            game.resign(player)
        else:
            game.apply(action, player)
    return game


def position(variant, hands, pile, moves="", seed=0, **rest):
    """The game after `moves`, from hands written as `7H 8C | 6S`."""
    game = Game.from_position(variant, hands=hands.split(" | "), pile=pile, seed=seed, **rest)
    return play(game, moves)


def legal(game, *seat):
    return {str(action) for action in game.legal_actions(*seat)}


def sizes(game):
    return [len(hand) for hand in game.hands]


def names(cards):
    return [str(card) for card in cards]


def events(game, kind):
    return [event for event in game.events(None) if event.kind == kind]


def reason(game):
    return game.view(None).waiting.reason


def deck(game):
    return Counter(names(sum(game.hands, game.stock + game.pile)))


def pack(ranks, copies=1):
    return Counter({rank + suit: copies for rank in ranks.split() for suit in "CDHS"})


@cache
def _openings(variant, players, kinds):
    found = {}
    for seed in range(5000):
        game = Game(variant, players, seed=seed, dealer=0)
        found.setdefault(str(events(game, "turned_up")[0].card), game)
        if len(found) == kinds:
            break
    return found


def opened_on(variant, players, card):
    """A game dealt by seat 0, in which `card` was the first to be turned up."""
    kinds = len(deck(Game(variant, players, seed=0)))
    return _openings(variant, players, kinds)[card].copy()


def finish_round(game, winner=None):
    """Play the round out. With a `winner`, the others lay a card only when they must."""
    while not game.round_over:
        eager = winner in (None, game.current_player)
        laying = [action for action in game.legal_actions() if action.kind in ("call", "play")]
        calls = [action for action in laying if action.kind == "call"]
        game.apply((calls or laying)[0] if eager and laying else game.default_action())
    return game


def dealers(variant, players, rounds, seed=0):
    """Who deals the first rounds of a match that is too long to end in them."""
    game = Game(changed(variant, "match: {limit: 100000}"), players, seed=seed, dealer=0)
    seen = [game.dealer]
    while len(seen) < rounds:
        seen.append(play(finish_round(game), "deal").dealer)
    return seen


def table_sizes(variant):
    """The numbers of players that the variant deals for."""
    allowed = []
    for players in range(1, 13):
        with suppress(SetupError):
            Game(variant, players, seed=0)
            allowed.append(players)
    return allowed
