"""The moves, in the order of the books."""
