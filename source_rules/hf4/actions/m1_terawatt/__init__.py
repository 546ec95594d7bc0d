"""Module 1, Terawatt and Futures."""
