"""Chapter 16: the operations."""
