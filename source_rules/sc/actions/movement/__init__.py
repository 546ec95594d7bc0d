"""Moving ships: the board, range, destinations and counters."""
