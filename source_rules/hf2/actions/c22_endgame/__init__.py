"""Chapter 22: Futures, scoring and the Werner's Star solitaire."""
