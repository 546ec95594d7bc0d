"""What a decommission does (chapter C)."""
