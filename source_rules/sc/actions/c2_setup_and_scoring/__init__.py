"""The board, winning and setting up (2)."""
