"""The shipped games and the user's books, behind one facade."""

from kg.library.facade import Library, shelf_of

__all__ = ["Library", "shelf_of"]
