"""Search by meaning, with an optional model. Nothing else in search needs numpy."""
