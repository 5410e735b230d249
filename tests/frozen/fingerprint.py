"""Print a digest of many games for each variant and bot, to compare two builds."""

from hashlib import sha256

import stoodno

for name in stoodno.list_variants():
    players = stoodno.load_variant(name).players
    for bot_name, budget in ("random", {}), ("heuristic", {}), ("search", {"playouts": 4}):
        digest = sha256()
        for count in range(players.min, players.max + 1):
            game = stoodno.Game(name, count, seed=count)
            bot = stoodno.make_bot(bot_name, seed=count, **budget)
            while not game.is_over and game.step < (40 if budget else 1000):
                game.apply(bot.choose(game.view(game.current_player)))
            digest.update(game.to_json().encode())
        print(name, bot_name, digest.hexdigest())
