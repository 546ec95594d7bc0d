"""Mass, thrust and flight (chapters E and H), with the exceptions that other chapters make to them."""
