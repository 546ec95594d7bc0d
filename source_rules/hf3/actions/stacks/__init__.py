"""Stacks and what befalls their cards: decommissions (chapter C) and free actions (chapter G)."""
