"""The operations, and what they all need."""
