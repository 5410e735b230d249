"""Covers, and other demands on what one seat lays next."""
