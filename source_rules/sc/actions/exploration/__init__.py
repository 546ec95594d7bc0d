"""Exploring stars, and what is hidden until then."""
