"""A whole turn (chapter F)."""
