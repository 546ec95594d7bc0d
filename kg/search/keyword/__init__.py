"""A book as passages, indexed by their stems and scored against a query. Pure Python."""
