"""Chapter 24: the Interstellar solitaire."""
