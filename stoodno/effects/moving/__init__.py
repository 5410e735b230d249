"""Changing who moves next."""
