"""Chapter 19: the Bernal Module."""
