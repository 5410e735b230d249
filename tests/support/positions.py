"""Short ways to set up a position under some rules, and to look at it."""

from stoodno import Game, parse_variant


def after(rules, hands, pile, moves="", *, plugins=(), **position):
    """`hands` are parted by `|`, and `moves` by commas. A move may start with its seat."""
    variant = parse_variant(rules, plugins=plugins)
    game = Game.from_position(variant, hands=hands.split("|"), pile=pile, seed=0, **position)
    for move in filter(None, moves.split(", ")):
        seat, _, action = move.rpartition(": ")
        game.apply(action, int(seat) if seat else game.current_player)
    return game


def legal(game, *seat):
    return ", ".join(map(str, game.legal_actions(*seat)))
