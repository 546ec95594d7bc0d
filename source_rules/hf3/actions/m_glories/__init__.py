"""Glories and Ventures (chapter M)."""
