"""Saving a game and opening it again. `format` is the way in."""
