"""Hands and Stacks (E)."""
