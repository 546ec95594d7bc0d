"""Turns, movement and exploration (3)."""
