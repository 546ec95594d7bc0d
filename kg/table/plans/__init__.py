"""Answers that help to plan a move. Each is found by ruling on moves, and never by a sum of its own."""
