"""Setting up (chapter A)."""
