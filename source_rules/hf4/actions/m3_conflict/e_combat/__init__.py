"""Battles (3E)."""
