"""Ordering a suit or a rank."""
