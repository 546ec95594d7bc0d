"""The production turn: growth, emigration, building and research."""
