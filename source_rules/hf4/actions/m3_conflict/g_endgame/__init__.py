"""Scoring (3G)."""
