"""Module 2, Colonization."""
