"""Moving spacecraft, and their thrust and fuel."""
