"""High Frontier, 3rd edition."""
