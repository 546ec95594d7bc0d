"""Propaganda, sales and gold (3B)."""
