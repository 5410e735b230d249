"""Attacks: cards to draw and turns to miss."""
