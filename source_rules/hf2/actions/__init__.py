"""The moves of High Frontier Colonization, 2nd edition, in the order of its chapters."""
