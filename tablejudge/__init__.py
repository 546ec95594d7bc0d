"""A rules reference and referee for heavy board games."""
