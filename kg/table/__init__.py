"""A game in progress: its file, what it tells a move, and what a move does to it. See docs/table.md."""
