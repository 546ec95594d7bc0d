"""Movement (chapter H)."""
