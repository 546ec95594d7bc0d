"""Ferry: an invented game that shows how a package adds one to Tablejudge."""
