"""A cache of the turn loop, for games that keep no record: search, RL and bare loops.

You can skip this folder. The turn loop in `engine/step.py` is always right and does not know of the
cache, a game that keeps its record never comes here, and a test holds the two to the same results.

Most actions do the same whatever cards the players hold: laying a seven on a quiet table always
leads to the same attack. So the cache is a graph. A node is a moment of play with the cards left
out, and a transition is what one action does there.

- `graph.py` has the nodes and transitions.
- `learning.py` finds a transition, by trying its action once on a copy of the game.
- `watching.py` stops that trial as soon as it looks at the cards.
- `cursor.py` plays a game along the graph, and falls back on the turn loop.
"""
