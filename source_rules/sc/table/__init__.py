"""The things on the table, each declared once with the rules that govern it."""
