"""The Interstellar solitaire."""
