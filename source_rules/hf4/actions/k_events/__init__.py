"""Events (K)."""
