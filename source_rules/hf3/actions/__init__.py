"""The moves of High Frontier, 3rd edition, in the order of the book's chapters."""
