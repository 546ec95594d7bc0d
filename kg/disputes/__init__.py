"""From a dispute in a player's own words to a move, and what to ask next. docs/words.md is the guide."""

from kg.disputes.conversation import Referee

__all__ = ["Referee"]
