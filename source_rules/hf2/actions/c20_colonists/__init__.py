"""Chapter 20: the Colonist Module."""
