"""All that a program can tell about a game. Both versions run this, on the released API alone."""

import stoodno
from stoodno import Action

TRIED = [Action(kind) for kind in ("draw", "pass", "accept", "call", "deal")]
TRIED += [Action("catch", seat=0), Action("choose", option="H")]


def take(game, seat, move):
    """Returns where the events of this step begin."""
    since = len(game.events(None))
    if move == "undo":
        game.undo()
    elif move == "resign":
        game.resign(seat)
    else:
        game.apply(move, seat)
    return min(since, len(game.events(None)) - 1)


def _refusals(game, seat):
    cards = (*game.hands[seat], *game.stock[:1]) if seat == game.current_player else game.pile[-1:]
    tried = [*TRIED, *(Action("play", card) for card in cards)]
    return {str(move): getattr(game.why_not(move, seat), "code", None) for move in tried}


def observe(game, since):
    seats = range(len(game.scores))
    mover = game.current_player
    onlooker = game.step % len(seats)
    watchers = dict.fromkeys([mover, onlooker, None])
    seen = {
        "legal": [[str(action) for action in game.legal_actions(seat)] for seat in seats],
        "events": [[event.to_dict() for event in game.events(w, since)] for w in watchers],
        "views": [game.view(watcher).to_dict() for watcher in watchers],
        "refusals": [_refusals(game, watcher) for watcher in watchers if watcher is not None],
        "cards": [[str(card) for card in cards] for cards in (*game.hands, game.stock)],
    }
    if mover is not None:
        bot = stoodno.make_bot("heuristic", seed=game.step)
        seen["default"] = str(game.default_action())
        seen["heuristic"] = str(bot.choose(game.view(mover)))
    return seen


def numbering(variant, players):
    """The action numbers and observation slices that trained agents depend on."""
    try:
        from stoodno.rl import Env
    except ImportError:
        return None
    env = Env(variant, players)
    return [str(action) for action in env.actions], repr(env.features)
