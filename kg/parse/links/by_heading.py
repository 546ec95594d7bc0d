"""References to the clauses that have no number, which a book can only make by their headings."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from kg.model import Clause
from kg.parse import ids
from kg.parse.outline.heading_words import without_step
from kg.parse.outline.titles import without_bracket
from kg.parse.wording import squash

CUE = re.compile(
    r"\b(?:(?P<pointer>see(?: also)?:?|refer to|cf\.|(?:described|explained|detailed|listed) (?:in|under))"
    r"|under|in|per)(?: the)?(?P<kind> (?:section|chapter|rules?)(?: on| for| about)?)?"
    r" (?P<quote>[\"“‘'])?(?=\w)",
    re.IGNORECASE,
)
WORD = re.compile(r"[\w'’&/-]*\w")
NAMES_ITS_KIND = re.compile(r"[\"”’']? (?:section|chapter|rules?|above|below|on page|page|p\.)(?!\w)")
ENDS_TITLE = re.compile(r"$|[.,;:)\]\"”’']| \(| (?:for|and|or|in|on|to)\b")
NEXT_TITLE = re.compile(r"[\"”’']?(?:,? (?:and|or)|,)(?: the)? [\"“‘']?(?=[A-Z])")
LONGEST = 120
"""Of a title, in characters."""
MOST_NAMESAKES = 50


class Titles:
    def __init__(self, clauses: Sequence[Clause]) -> None:
        self._clauses: dict[str, list[Clause]] = defaultdict(list)
        for clause in (clause for clause in clauses if ids.is_named(clause.id)):
            title = without_step(clause.title)
            # "Appendix 2: Terrain" is cited by either half.
            spellings = (title, without_bracket(title)[0], *title.split(": ", 1))
            for name in {squash(one.removeprefix("The ").removeprefix("THE ")) for one in spellings} - {""}:
                self._clauses[name].append(clause)

    def cited(self, text: str, source: Clause) -> Iterator[tuple[int, int, str | None]]:
        """The start, the end and the target of each reference."""
        for cue in CUE.finditer(text) if self._clauses else ():
            start = cue.end()
            while found := self._longest(text, start):
                end, namesakes = found
                is_plain = cue["quote"] or cue["kind"] or NAMES_ITS_KIND.match(text, end)
                # "You can see cards" and "in Combat" name no section.
                is_pointed = cue["pointer"] and ENDS_TITLE.match(text, end)
                is_pointed = is_pointed and (text[start].isupper() or text[: cue.start()][-1:] in ("", "("))
                if not (is_plain or is_pointed or (cue[0] == "under " and text[start].isupper())):
                    break
                yield start, end, _nearest(namesakes, source)
                if not (joint := NEXT_TITLE.match(text, end)):
                    break
                start = joint.end()

    def _longest(self, text: str, start: int) -> tuple[int, list[Clause]] | None:
        ends = [word.end() for word in WORD.finditer(text, start, start + LONGEST)]
        names = ((end, squash(text[start:end].removeprefix("The "))) for end in reversed(ends))
        return next(((end, self._clauses[name]) for end, name in names if name in self._clauses), None)


def _nearest(namesakes: Sequence[Clause], source: Clause) -> str | None:
    """Of several with one title: the one in the same chapter, or else the only one that is a chapter."""
    few = namesakes[:MOST_NAMESAKES]
    near = [clause for clause in few if clause.parent and clause.parent in (source.id, source.parent)]
    chapters = [clause for clause in few if clause.parent is None]
    return next((found[0].id for found in (few, near, chapters) if len(found) == 1), None)
