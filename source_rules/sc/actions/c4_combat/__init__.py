"""Battles, attacks on colonies, and conquest (4)."""
