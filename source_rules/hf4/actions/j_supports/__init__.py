"""Supports (J)."""
