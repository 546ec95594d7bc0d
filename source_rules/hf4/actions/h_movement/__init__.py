"""Movement (H)."""
