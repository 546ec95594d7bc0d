"""Free actions (G)."""
