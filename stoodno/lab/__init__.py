"""Simulation and reports."""
