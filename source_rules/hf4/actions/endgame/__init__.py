"""Futures, the end of the game and scoring."""
