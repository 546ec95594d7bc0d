"""Components (B)."""
