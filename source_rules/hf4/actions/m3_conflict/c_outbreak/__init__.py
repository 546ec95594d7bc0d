"""The outbreak of War (3C)."""
