"""The production turn: growth, emigration, building and research (6)."""
