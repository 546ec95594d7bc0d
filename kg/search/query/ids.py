"""Clause IDs in a query, however they are typed."""

import re
import unicodedata
from functools import cached_property

from kg.graph.index import Index

CUE = r"(?:\b(?:rules?|clause|section|chapter|paragraph|para|item|see)\b\.?|[§#])"
ALONE = re.compile(rf"[\s\"'“‘]*(?:{CUE}\s*)*(.+?)[\s\"'”’?!,;:]*", re.IGNORECASE)
IN_A_SENTENCE = re.compile(rf"({CUE}\s*)?((?:[\w-]+:)?\w[\w.~]*(?:\(\w+\))*)", re.IGNORECASE)
# "section 4.4, paragraph 10", and "paragraph 10 of section 4.4".
INNER = r"(?:paragraph|para|item|point|part|subsection|rule|¶)\b\.?\s*"
THEN_INNER = re.compile(rf"(?<=\w)[,\s]+{INNER}\(?(\d+|[a-z])\b\)?", re.IGNORECASE)
INNER_FIRST = re.compile(
    rf"\b{INNER}\(?(\d+|[a-z])\)?\s+(?:of|in)\s+(?:{CUE}\s*)?(\w[\w.]*\w|\w)", re.IGNORECASE
)
LEADING_CUES = re.compile(rf"^(?:{CUE}\s*)+", re.IGNORECASE)
PART = re.compile(r"\d+|[^\W\d_]+")
OTHER_SEPARATORS = re.compile(r"[-–,_/]")
LAST_ITEM = re.compile(r"(?<=\d)[. ]?\(?[a-z]\)?\.?$", re.IGNORECASE)
# "L2", "3D" and "2.5" mean other things at a table, so amid words an ID needs three parts or a cue.
UNMISTAKABLE_PARTS = 3
LONGEST_ID = 60
FEW_WORDS = 3
SET_APART = re.compile(r"[()\[\]]|(?<=^[A-Za-z]) | (?=\(?[A-Za-z]\)?$)")
DIGIT = re.compile(r"\d")
ID_LIKE = re.compile(r"(?:[\w-]+:)?((?=.*\d)(?=.*\D)\w{1,5}(?:\.\w{1,3})*)\.?")


def id_like(query: str) -> str | None:
    """What the query says, if that has the look of some book's ID."""
    alone = len(query) <= LONGEST_ID and ALONE.fullmatch(query)
    bare = ID_LIKE.fullmatch(SET_APART.sub("", alone[1])) if alone else None
    return bare[1] if bare else None


class Ids:
    def __init__(self, index: Index) -> None:
        self._index = index

    def whole(self, query: str) -> str | None:
        """The clause that the query names, if it says nothing else."""
        # Words with no digit among them can be an ID only as "see chapter H" is, in a few.
        if len(query) > LONGEST_ID or (query.count(" ") > FEW_WORDS and not DIGIT.search(query)):
            return None
        if not (alone := ALONE.fullmatch(unicodedata.normalize("NFKC", query))):
            return None
        return self._index.find(query) or self._find(alone[1]) or self._spelled_out(query)

    def is_number(self, id: str) -> bool:
        """Whether it is printed. One made from a heading, such as `setup`, is a word to look for too."""
        if not id.islower():
            return True
        from kg.parse.ids import is_named

        return not is_named(id)

    def _spelled_out(self, query: str) -> str | None:
        joined = INNER_FIRST.sub(r"\2.\1", THEN_INNER.sub(r".\1", query))
        return self._find(alone[1]) if joined != query and (alone := ALONE.fullmatch(joined)) else None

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
            text = LEADING_CUES.sub("", rest)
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
