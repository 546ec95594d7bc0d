"""Lines that only mark a place: a converter's page breaks, a head with its page number, a reserved number."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from kg.model import Line

PAGE_MARK = re.compile(
    r"[-=*#~_·•|<!\[( ]{0,12}(?:(?:pdf )?page \d{1,4}(?: of \d{1,4})?|page break)[-=*#~_·•|>\]) ]{0,12}"
    r"|[·•|~] ?\d{1,3} ?[·•|~]",
    re.IGNORECASE,
)
RESERVED = re.compile(
    r"(?:§§|Sections|Rules) ?[\w.]{1,12} ?(?:[-–—]|to|through) ?[\w.]{1,12} [\[(]Reserved[\])]\.?", re.I
)
NUMBER_FIRST = re.compile(r"([0-9]{1,3})[ \t|•·]{1,3}(\D.{5,80})")
NUMBER_LAST = re.compile(r"(.{5,80}[^\d\s|•·])[ \t|•·]{1,3}([0-9]{1,3})")
FEWEST_PAGES = 3


def page_marks(lines: Sequence[Line]) -> Iterator[tuple[int, str]]:
    """The index of each such line, and what it is."""
    heads: dict[str, list[tuple[int, int, bool]]] = defaultdict(list)
    for index, line in enumerate(lines):
        if line.kind == "noise" or len(line.text) > 100:
            continue
        if PAGE_MARK.fullmatch(line.text):
            yield index, "page number"
        elif RESERVED.fullmatch(line.text):
            yield index, "reserved numbers"
        elif found := NUMBER_FIRST.fullmatch(line.text):
            heads[found[2]].append((index, int(found[1]), True))
        elif found := NUMBER_LAST.fullmatch(line.text):
            heads[found[1]].append((index, int(found[2]), False))
    for pages in heads.values():
        if len(pages) >= FEWEST_PAGES and _are_pages(pages):
            yield from ((index, "running head") for index, _, _ in pages)


def without_shadow(text: str) -> str:
    """A heading with a shadow is drawn twice, and is copied as "GameGame EndEnd" or "Game End Game End"."""
    words = text.split() if len(text) < 200 else []
    half = len(words) // 2
    if half > 1 and words[:half] == words[half:] and words[0].isalpha() and words[0] != words[1]:
        return " ".join(words[:half])
    halves = [word[: len(word) // 2] for word in words]
    is_doubled = [2 * one for one in halves] == words and any(
        len(one) > 3 and one.isalpha() for one in halves
    )
    return " ".join(halves) if is_doubled and text[0].isupper() else text


def _are_pages(pages: Sequence[tuple[int, int, bool]]) -> bool:
    """The numbers rise, and stand at the outer edge: first on the even pages, and last on the odd."""
    rises = all(a[1] < b[1] and b[0] - a[0] > 2 for a, b in pairwise(pages))
    is_outer = all(is_first == (number % 2 == 0) for _, number, is_first in pages)
    return rises and is_outer
