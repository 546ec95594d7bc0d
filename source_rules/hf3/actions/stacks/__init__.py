"""Stacks and what befalls their cards: decommissions (C), free actions (G), supports (K) and events (L)."""
