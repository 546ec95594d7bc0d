"""Variants, setup and changes to the other books (3A)."""
