"""Starting a game, and its past."""
