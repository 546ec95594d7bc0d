"""The moves of High Frontier, 3rd edition: one kind of move a file."""
