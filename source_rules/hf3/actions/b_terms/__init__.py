"""Adjacency, the map and felonies, as moves of their own (chapter B)."""
