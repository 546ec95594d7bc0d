"""The course of a game, and what passes between its players."""
