"""Chapter 14: what Colonization changes in the base game."""
