"""High Frontier Colonization, 2nd edition."""
