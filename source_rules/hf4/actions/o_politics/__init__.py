"""Module 0, politics (O)."""
