"""The Sunspot Cycle and its events (chapter L)."""
