"""IDs for the clauses that have a heading and no number.

Each is made from its own title, so that it stays when a later version adds, drops or moves a section.
"""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from kg.parse import ids
from kg.parse.outline.heading_words import without_step

LONGEST = 26
LONGEST_PREFIX = 16
WORD = re.compile(r"[a-z0-9]+")
FILLERS = frozenset({"a", "an", "and", "at", "for", "in", "of", "on", "or", "the", "to", "with", "your"})
COMMON = re.compile(
    r"(?:general|overview|introduction|summary|procedure|examples?|notes?|exceptions?|restrictions|effects?"
    r"|costs?|set-?up|components|(?:special-|general-)?rules?|victory(?:-conditions)?|scoring)"
)
"""Titles that any chapter may have. Under one they always take its name, in case another gains the same."""
PAGES = frozenset({
    "actions", "aid", "ask", "check", "clauses", "compare", "coverage", "diff", "editions", "export",
    "faults", "glossary", "house-rules", "index", "lint", "parameters", "rules", "search", "table",
    "versions",
})  # fmt: skip
"""What may follow a ruleset's name in an address, as a clause's ID does."""


def section_ids(titles: Sequence[str], parents: Sequence[int | None]) -> list[str]:
    """`parents` holds the place of each one's parent, which comes before it.

    Of two with one title, the one nearer the top keeps the plain ID, and the other takes its parent's too.
    """
    names = [_name(title) for title in titles]
    depths: list[int] = []
    for parent in parents:
        depths.append(0 if parent is None else depths[parent] + 1)
    found = [""] * len(titles)
    taken: set[str] = set()
    uses: Counter[str] = Counter()
    for at in sorted(range(len(titles)), key=depths.__getitem__):
        id, parent = names[at], parents[at]
        if parent is not None and (id in taken or COMMON.fullmatch(id)):
            id = f"{_cut(names[parent], LONGEST_PREFIX)}.{id}"
        found[at] = f"{id}-section" if id in PAGES else id
        while found[at] in taken:
            uses[id] += 1
            found[at] = f"{id}-{uses[id] + 1}"
        taken |= {id, found[at]}
    return found


def _name(title: str) -> str:
    """`end-of-the-game`. A long title loses its small words, and then its end for a digest of the whole."""
    title = without_step(title)
    words = _words(title)
    words = words[len(words) > 1 and words[0] in ("the", "a", "an") :]
    if words and not ids.is_named("-".join(words)):
        words = ["part", *words]
    name, shorter = "-".join(words), "-".join(word for word in words if word not in FILLERS)
    name = shorter if len(name) > LONGEST and ids.is_named(shorter) else name
    is_whole = all(map(str.isascii, filter(str.isalpha, unicodedata.normalize("NFKD", title))))
    if name and len(name) <= LONGEST and is_whole:
        return name
    digest = hashlib.sha256(title.casefold().encode()).hexdigest()[:3]
    return f"{_cut(name, LONGEST - 4) or 'part'}-{digest}"


def _cut(name: str, length: int) -> str:
    """At the end of a word, if there is one."""
    return name if len(name) <= length else name[: length + 1].rpartition("-")[0] or name[:length]


def _words(title: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", title.casefold().replace("'", "").replace("’", ""))
    return WORD.findall("".join(c for c in plain if not unicodedata.combining(c)))
