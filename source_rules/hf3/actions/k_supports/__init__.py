"""Supports and cooling (chapter K)."""
