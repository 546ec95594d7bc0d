"""The course of a game, and what passes between its players (chapters A, D and F)."""
