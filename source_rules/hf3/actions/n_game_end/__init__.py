"""The end of the game, and scoring (chapter N)."""
