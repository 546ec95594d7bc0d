"""Futures (chapter P)."""
