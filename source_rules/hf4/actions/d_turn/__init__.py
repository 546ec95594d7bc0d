"""The year and the Turn (D)."""
