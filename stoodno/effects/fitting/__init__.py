"""Changing where a card may be laid."""
