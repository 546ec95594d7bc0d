"""A short stretch of a paragraph around the words that matched, with their offsets."""

import re
from array import array
from collections.abc import Container, Sequence
from functools import lru_cache

from kg.search.words import STOP_WORDS, WORD, fold, stem

LENGTH = 200
WHOLE_LENGTH = 2500
LEAD = 40
# A module's tag, then a few words before a colon, or capitalised words before a full stop.
LABEL = re.compile(r"(?:• )?(?:\[[^]]+\] )?(?:(?:\S+ ){0,3}\S+: |(?:[A-Z][\w-]+ ){0,3}[A-Z][\w-]+\. )?")
REMEMBERED_PARAGRAPHS = 8192
ELLIPSIS = "…"

Span = tuple[int, int]


def snippet(
    text: str, wanted: Container[str], phrase: tuple[str, ...] | None, whole: bool
) -> tuple[str, list[list[int]]]:
    """Plain text, and the start and end in it of each word with a wanted stem, or of the phrase."""
    stems, starts, ends = stemmed(text)
    marks = [(starts[at], ends[at], stem) for at, stem in enumerate(stems) if stem in wanted]
    if exact := phrase and phrase_in(text, phrase):
        marks = sorted([(*exact, ""), *(m for m in marks if m[1] <= exact[0] or m[0] >= exact[1])])
    length = WHOLE_LENGTH if whole else LENGTH
    start, end = _window(text, [(*exact, "")] if exact else marks, length)
    opening = _label(text, start) + ELLIPSIS if start and text[start - 1] != "\n" else ""
    shift = len(opening) - start
    shown = opening + text[start:end] + (ELLIPSIS if end < len(text) else "")
    highlights = [[a + shift, min(b, end) + shift] for a, b, _ in marks if start <= a < end]
    return shown if whole else shown.replace("\t", " ").replace("\n", " "), highlights


def _label(text: str, start: int) -> str:
    """That of the paragraph which is cut at `start`. Without "Exception:" it would read as the rule."""
    label = LABEL.match(text, text.rfind("\n", 0, start) + 1, start)
    return label[0] if label else ""


def phrase_in(text: str, phrase: tuple[str, ...]) -> Span | None:
    """Where these words stand in this order, whatever their case and the punctuation between them."""
    found = list(WORD.finditer(text))
    said = tuple([fold(word[0]) for word in found])
    for at, word in enumerate(said):
        if word == phrase[0] and said[at : at + len(phrase)] == phrase:
            return found[at].start(), found[at + len(phrase) - 1].end()
    return None


def _window(text: str, marks: list[tuple[int, int, str]], length: int) -> Span:
    """The stretch with the most different matches, from the start of a sentence or else of a word."""
    if len(text) <= length:
        return 0, len(text)
    first, most = 0, 0
    for at, (opens, _, _) in enumerate(marks):
        reach = max(opens - LEAD, 0) + length
        if (different := len({stem for _, end, stem in marks[at : at + 12] if end <= reach})) > most:
            first, most = opens, different
    start = 0
    if first > LEAD and marks[-1][1] > length:
        sentence = text.rfind(". ", first - LEAD, first)
        start = sentence + 2 if sentence >= 0 else text.find(" ", first - LEAD, first) + 1 or first
    if start + length >= len(text):
        return start, len(text)
    end = text.rfind(" ", start + length // 2, start + length)
    return start, end if end > 0 else start + length


@lru_cache(maxsize=REMEMBERED_PARAGRAPHS)
def stemmed(text: str) -> tuple[tuple[str, ...], Sequence[int], Sequence[int]]:
    """A paragraph's stems, where each starts and where each ends. Arrays keep a whole library's small."""
    found = [word for word in WORD.finditer(text) if fold(word[0]) not in STOP_WORDS]
    starts, ends = array("I", [word.start() for word in found]), array("I", [word.end() for word in found])
    return tuple([stem(fold(word[0])) for word in found]), starts, ends
