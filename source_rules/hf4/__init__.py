"""High Frontier 4 All, Module 3: Conflict."""
