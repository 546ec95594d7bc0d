"""The moves of Module 3, one kind of move a file."""
