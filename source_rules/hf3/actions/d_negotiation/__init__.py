"""Deals between players (chapter D)."""
