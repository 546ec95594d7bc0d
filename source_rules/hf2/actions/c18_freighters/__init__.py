"""Chapter 18: the Freighter Module."""
