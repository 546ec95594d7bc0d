"""From the scores of keywords and meaning to the order of a book's clauses."""
