"""Glories, Ventures, Futures, and the end of the game (chapters M, N and P)."""
