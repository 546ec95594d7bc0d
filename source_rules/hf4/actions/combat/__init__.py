"""Battles, weapons and dropstones, and what they do."""
