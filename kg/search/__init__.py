"""Finding clauses from a player's words. docs/search.md is the guide."""

from kg.search.searcher import Searcher

__all__ = ["Searcher"]
