"""Words on a page, and the phrases and lines that they make. Distances are in points; y runs down."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median
from typing import NamedTuple

PHRASE_GAP = 0.8
"""In ems. A wider gap is a tab, or lies between cells or columns."""
LOOSEST_SPACE = 3.0
"""In ems: how far a justified line may stretch its spaces."""
SAME_LINE = 0.45
"""In ems: how far a baseline may shift within a line."""


class Word(NamedTuple):
    text: str
    left: float
    right: float
    y: float
    size: float
    bold: bool = False
    angle: int = 0
    spaced: bool = False
    """A space character follows, and not just a gap."""


@dataclass(frozen=True, slots=True)
class Phrase:
    """Words that follow each other on a line with no more than a space between them."""

    order: int
    """Its place in the order in which the page is drawn, which is usually the order of reading."""
    words: Sequence[Word]
    text: str
    left: float
    right: float
    y: float
    size: float


def phrases(words: Sequence[Word]) -> list[Phrase]:
    groups = [group for run in _runs(words) for group in _split(run)]
    return [_phrase(order, group) for order, group in enumerate(groups)]


def _phrase(order: int, words: list[Word]) -> Phrase:
    main = max(words, key=lambda word: len(word.text))
    text = " ".join(word.text for word in words)
    return Phrase(order, words, text, words[0].left, words[-1].right, main.y, main.size)


def _runs(words: Sequence[Word]) -> list[list[Word]]:
    """Words that are drawn from left to right on one line. Those drawn twice, for a shadow, count once."""
    runs: list[list[Word]] = []
    seen = set()
    for word in words:
        key = (word.text, round(word.left), round(word.y))
        if key in seen:
            continue
        seen.add(key)
        last = runs[-1][-1] if runs else None
        if last and word.left > last.left and abs(word.y - last.y) < SAME_LINE * max(word.size, last.size):
            runs[-1].append(word)
        else:
            runs.append([word])
    return runs


def _split(run: list[Word]) -> list[list[Word]]:
    gaps = [word.left - last.right for last, word in pairwise(run)]
    usual = median(gaps) if gaps else 0
    groups = [[run[0]]]
    for (last, word), gap in zip(pairwise(run), gaps, strict=True):
        is_stretched = last.spaced and len(gaps) > 1 and gap < min(1.2 * usual, LOOSEST_SPACE * word.size)
        if gap < PHRASE_GAP * word.size or is_stretched:
            groups[-1].append(word)
        else:
            groups.append([word])
    return groups


def lines_of(page: Iterable[Phrase]) -> list[list[Phrase]]:
    """Phrases by baseline, from the top, and each line from the left."""
    lines: list[list[Phrase]] = []
    for phrase in sorted(page, key=lambda phrase: phrase.y):
        if lines and phrase.y - lines[-1][0].y < SAME_LINE * max(phrase.size, lines[-1][0].size):
            lines[-1].append(phrase)
        else:
            lines.append([phrase])
    return [sorted(line, key=lambda phrase: phrase.left) for line in lines]


def usual_size(words: Iterable[Word | Phrase]) -> float:
    """The size of most of the characters."""
    sizes: Counter[float] = Counter()
    for word in words:
        sizes[max(round(word.size, 1), 0.1)] += len(word.text)
    return sizes.most_common(1)[0][0]
