"""Bernals, their Colonists and their Space Elevators."""
