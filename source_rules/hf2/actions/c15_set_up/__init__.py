"""Chapter 15: setting up."""
