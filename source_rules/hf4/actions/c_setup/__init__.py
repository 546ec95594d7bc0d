"""Setup (C)."""
