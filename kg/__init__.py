"""Rulebooks as graphs: reading, parsing, searching, ruling and exporting. Knows no game."""
