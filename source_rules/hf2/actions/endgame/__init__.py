"""Futures, scoring and the Werner's Star solitaire."""
