"""Combat (chapter J)."""
