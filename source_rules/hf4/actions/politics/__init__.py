"""Blocs, the assembly, petitions, and how War begins and ends."""
