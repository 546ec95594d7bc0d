"""Turning an evaluation into what a player reads: citations, questions, assumptions and remedies."""
