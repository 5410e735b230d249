"""Answering an attack, which passes it on."""
