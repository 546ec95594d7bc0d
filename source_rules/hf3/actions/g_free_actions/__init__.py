"""Free actions (chapter G)."""
