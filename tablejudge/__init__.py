"""A rules reference and referee for heavy board games. This package is the only public import."""

from kg.errors import BadInput, Busy, NotFound, TablejudgeError, TooLarge
from kg.library import Library

__all__ = ["BadInput", "Busy", "Library", "NotFound", "TablejudgeError", "TooLarge"]
