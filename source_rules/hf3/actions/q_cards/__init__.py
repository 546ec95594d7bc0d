"""Privileges and printed abilities (chapter Q)."""
