"""Module 3, Conflict. Its changes to another book's move are a set of rules named `MOVE_in_conflict`."""
