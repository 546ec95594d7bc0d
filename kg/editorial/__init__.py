"""Tools for those who write rules: a book's faults, its editions and its versions. See docs/editorial.md."""

from kg.editorial.editions import Counterpart, counterparts
from kg.editorial.faults import likely_fix, lint
from kg.editorial.versions import Change, diff

__all__ = ["Change", "Counterpart", "counterparts", "diff", "likely_fix", "lint"]
