"""The moves of High Frontier Colonization, 2nd edition: one kind of move a file."""
