"""The end of the game, and scoring (M)."""
