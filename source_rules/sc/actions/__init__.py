"""The moves of Stellar Conquest: one kind of move a file."""
