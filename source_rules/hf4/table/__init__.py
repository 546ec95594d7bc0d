"""The things on the table, each declared once for the core book and every module."""
