"""Running heads, feet and page numbers: what stands apart at the same height, page after page."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kg.read.pdf.words import Phrase, lines_of

INTEGER = re.compile(r"(?<![\w.])[0-9]{1,4}(?![\w.])")
PAGE_NUMBER = re.compile(
    r"[-–—\[ ]{0,2}(?:page )?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:of|/) ?\d{1,4})?[-–—\] ]{0,2}", re.I
)
DEEPEST = 3
"""How many lines a head or a foot may have."""
APART = 1.6
"""In ems between baselines: more than lies between the lines of a paragraph."""


class _Edge(NamedTuple):
    """A line near the top or the foot of a page."""

    page: int
    phrases: list[Phrase]
    apart: bool


def running_heads(pages: Sequence[Sequence[Phrase]], body_size: float) -> list[list[Phrase]]:
    """For each page, the phrases that are no part of the text."""
    found: list[list[Phrase]] = [[] for _ in pages]
    lines = [lines_of(page) for page in pages]
    for side in (lines, [page[::-1] for page in lines]):
        peeled = [0] * len(pages)
        for depth in range(DEEPEST):
            edges = [
                _edge(page, side[page], depth)
                for page, done in enumerate(peeled)
                if done == depth < len(side[page])
            ]
            for edge in _running(edges, len(pages), body_size, outermost=depth == 0):
                found[edge.page] += edge.phrases
                peeled[edge.page] += 1
    return [list({phrase.order: phrase for phrase in page}.values()) for page in found]


def _edge(page: int, lines: list[list[Phrase]], depth: int) -> _Edge:
    steps = [(lines[at][0], lines[at + 1][0]) for at in range(depth, min(DEEPEST, len(lines) - 1))]
    gaps = [abs(one.y - other.y) > APART * min(one.size, other.size) for one, other in steps]
    return _Edge(page, lines[depth], not gaps or gaps[0])


def _running(edges: list[_Edge], pages: int, body_size: float, outermost: bool) -> Iterator[_Edge]:
    for slot in _by_height(edges):
        keys = [_keys(edge, body_size, outermost) for edge in slot]
        counts = Counter(key for own in keys for key in own)
        repeats = [max(counts[key] for key in own) for own in keys]
        is_margin = (
            outermost
            and 2 * sum(count > 1 for count in repeats) >= len(slot) >= pages / 5
            and sum(edge.apart for edge in slot) >= 0.9 * len(slot)
        )
        for edge, count in zip(slot, repeats, strict=True):
            is_everywhere = count >= max(0.4 * pages, 2 if edge.apart else 3)
            is_number = edge.apart and PAGE_NUMBER.fullmatch(" ".join(one.text for one in edge.phrases))
            # In a margin, a head that names the chapter may be printed only once.
            is_small = edge.phrases[0].size < 1.15 * body_size
            if is_everywhere or (is_number and is_small) or (is_margin and (is_small or count > 1)):
                yield edge


def _by_height(edges: list[_Edge]) -> list[list[_Edge]]:
    slots: dict[float, list[_Edge]] = defaultdict(list)
    height = float("-inf")
    for edge in sorted(edges, key=lambda edge: edge.phrases[0].y):
        if edge.phrases[0].y - height > edge.phrases[0].size / 4:
            height = edge.phrases[0].y
        slots[height].append(edge)
    return list(slots.values())


def _keys(edge: _Edge, body_size: float, outermost: bool) -> set[object]:
    """What may come again: the line's words, or a number at either end that keeps step with the pages."""
    text = " ".join(phrase.text for phrase in edge.phrases)
    keys: set[object] = {text}
    if edge.phrases[0].size < 1.15 * body_size or text.isdigit():
        numbers = INTEGER.findall(text)
        # Rules are full of small numbers, so near the body the words must come again too.
        words = "" if outermost and edge.apart else INTEGER.sub("", text)
        keys |= {(words, int(number) - edge.page) for number in numbers[:1] + numbers[-2:]}
    return keys
