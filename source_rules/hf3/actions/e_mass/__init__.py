"""Mass and fuel (chapter E)."""
