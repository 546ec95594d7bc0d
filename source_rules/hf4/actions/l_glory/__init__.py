"""Glory and heroism (L)."""
