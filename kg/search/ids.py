"""Clause IDs in a query, however they are typed."""

import re
import unicodedata
from functools import cached_property

from kg.graph.index import Index

CUE = r"(?:\b(?:rules?|clause|section|chapter|paragraph|para|see)\b\.?|[§#])"
ALONE = re.compile(rf"[\s\"'“‘]*(?:{CUE}\s*)*(.+?)[\s\"'”’?!,;:]*", re.IGNORECASE)
IN_A_SENTENCE = re.compile(rf"({CUE}\s*)?((?:[\w-]+:)?\w[\w.~]*(?:\(\w+\))*)", re.IGNORECASE)
PART = re.compile(r"\d+|[^\W\d_]+")
OTHER_SEPARATORS = re.compile(r"[-–,_/]")
LAST_ITEM = re.compile(r"(?<=\d)[. ]?\(?[a-z]\)?\.?$", re.IGNORECASE)
# "L2", "3D" and "2.5" mean other things at a table, so amid words an ID needs three parts or a cue.
UNMISTAKABLE_PARTS = 3
LONGEST_ID = 60


class Ids:
    def __init__(self, index: Index) -> None:
        self._index = index

    def whole(self, query: str) -> str | None:
        """The clause that the query names, if it says nothing else."""
        if len(query) > LONGEST_ID or not (alone := ALONE.fullmatch(unicodedata.normalize("NFKC", query))):
            return None
        return self._index.find(query) or self._find(alone[1])

    def within(self, query: str) -> list[str]:
        found = (
            self._index.find(text)
            for cue, text in IN_A_SENTENCE.findall(query)
            if not text.isalpha() and (cue or len(PART.findall(text)) >= UNMISTAKABLE_PARTS)
        )
        return list(dict.fromkeys(filter(None, found)))

    def _find(self, text: str) -> str | None:
        opening, _, rest = text.partition(" ")
        if rest and opening.casefold() == self._index.id:
            text = rest
        dotted = OTHER_SEPARATORS.sub(".", text)
        # A chapter 14.0 is called 14, and an item that is not set apart is found in its clause.
        spellings = (text, dotted, dotted + ".0", LAST_ITEM.sub("", dotted))
        return next(filter(None, map(self._index.find, spellings)), None) or self._dotless.get(
            text.casefold()
        )

    @cached_property
    def _dotless(self) -> dict[str, str | None]:
        """H54 for H5.4, where no other ID could be meant. A bare number is left to be a number."""
        found: dict[str, str | None] = {}
        for id in self._index.rulebook.by_id:
            if not (bare := id.replace(".", "").casefold()).isdigit():
                found[bare] = None if bare in found else id
        return found
