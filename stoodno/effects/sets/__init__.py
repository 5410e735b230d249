"""Laying several cards of one rank in one turn."""
