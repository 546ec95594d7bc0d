"""Printed lines into paragraphs, by their spacing, indentation, length and type."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from kg.model import Line
from kg.read.flow import BREAK, LONGEST_HEADING, Run, joined, paragraph
from kg.read.markers import MARKER, OPENING_MARKER
from kg.read.pdf.grids import Grid, with_grids
from kg.read.pdf.words import Phrase, lines_of, usual_size
from kg.read.tables import table
from kg.read.wraps import Hyphens, ends_sentence, opens_rule, runs_on

HEADING_SIZE = 1.12
"""Times the size of the body."""
RAGGED = 2.0
"""In ems: the room that a typesetter may leave on a line although the next word would fit."""
NARROWEST = 9
"""In ems. A line that is shorter was not wrapped, however narrow its region."""


@dataclass(frozen=True, slots=True)
class Printed:
    line: Line
    region: int
    y: float
    size: float
    indent: float
    hang: float | None
    """Where the words after its number or bullet begin."""
    tabbed: bool
    """Its number is set off by more than a space."""
    room: float
    """What is left of the line."""
    first_word: float
    """Its width."""


Piece = Printed | Grid | Line


def pieces(region: list[Phrase], number: int) -> Iterator[Printed | Grid]:
    left = min(phrase.left for phrase in region)
    right = max(left + NARROWEST * usual_size(region), *(phrase.right for phrase in region))
    for found in with_grids(lines_of(region)):
        yield found if isinstance(found, Grid) else _printed(found, number, left, right)


def _printed(phrases: list[Phrase], region: int, left: float, right: float) -> Printed:
    words = [word for phrase in phrases for word in phrase.words]
    line = paragraph([Run(word.text + " ", word.bold) for word in words])
    is_numbered = len(words) > 1 and bool(MARKER.fullmatch(words[0].text))
    has_label = is_numbered or (len(words) > 1 and line.kind == "item")
    size = usual_size(words)
    return Printed(
        line,
        region,
        y=max(phrases, key=lambda phrase: len(phrase.text)).y,
        size=size,
        indent=words[0].left - left,
        hang=words[1].left - left if has_label else None,
        tabbed=is_numbered and len(phrases[0].words) == 1,
        room=right - words[-1].right,
        first_word=words[0].right - words[0].left,
    )


class Typesetting:
    """What the whole book shows of its habits, and the paragraphs that follow from them."""

    def __init__(self, book: Sequence[Piece], body_size: float) -> None:
        printed = [piece for piece in book if isinstance(piece, Printed)]
        self._book = book
        self._body_size = body_size
        self._hyphens = Hyphens([one.line.text for one in printed])
        self._leading = _leading(printed)
        self._heading_sizes = sorted({round(one.size) for one in printed if self._is_large(one)})[::-1][:6]

    def lines(self) -> Iterator[Line]:
        """A running head that falls inside a paragraph comes after it."""
        current: list[Printed] = []
        noise: list[Line] = []
        for piece in self._book:
            if isinstance(piece, Line):
                noise.append(piece)
            elif isinstance(piece, Printed) and current and self._continues(current, piece):
                current.append(piece)
            else:
                yield from self._ended(current, noise)
                current, noise = [piece] if isinstance(piece, Printed) else [], []
                if isinstance(piece, Grid):
                    yield from table([list(map(self._cell, row)) for row in piece.rows])
        yield from self._ended(current, noise)

    def _cell(self, lines: list[str]) -> list[Line]:
        return [Line(0, self._hyphens.join(lines), whole=True)]

    def _ended(self, current: list[Printed], noise: list[Line]) -> Iterator[Line]:
        if current:
            lines = [one.line for one in current]
            line = joined(lines, self._hyphens.join([line.text for line in lines]))
            if self._is_large(current[0]) and len(line.text) <= LONGEST_HEADING and line.kind == "text":
                level = sum(size > round(current[0].size) for size in self._heading_sizes) + 1
                line = replace(line, kind="heading", depth=min(level, 6), bold=0)
            yield from (line, BREAK)
        yield from noise

    def _is_large(self, printed: Printed) -> bool:
        return printed.size > HEADING_SIZE * self._body_size

    def _continues(self, current: list[Printed], this: Printed) -> bool:
        last = current[-1]
        before, text = last.line.text, this.line.text
        is_below = last.region == this.region
        if len(current) == 1 and _is_lone_number(before) and not OPENING_MARKER.match(text):
            return True
        if abs(this.size - last.size) > 0.08 * last.size or this.line.kind == "item" or this.tabbed:
            return False
        if is_below and this.y - last.y > (self._leading + 0.17) * this.size:
            return False
        is_full = last.room < this.first_word + RAGGED * this.size
        hang = current[0].hang
        if is_below and is_full and hang is not None and abs(this.indent - hang) < 0.1 * this.size:
            # Under the words and not the number. A sub-rule may begin there too.
            return not (opens_rule(before, text) and (ends_sentence(before) or this.line.bold))
        if OPENING_MARKER.match(text) and (this.line.bold > last.line.bold == 0 or not is_full):
            return False
        if runs_on(before, text):
            return is_full or last.line.bold < len(before)
        return is_full and not opens_rule(before, text) and not _looks_new(current, this)


def _is_lone_number(text: str) -> bool:
    return bool(MARKER.fullmatch(text)) and not text.isdigit()


def _looks_new(current: list[Printed], this: Printed) -> bool:
    """After a full line: whether type or indentation shows that a paragraph begins."""
    last = current[-1]
    if last.line.bold == len(last.line.text):
        return not this.line.bold or last.region != this.region
    if last.region != this.region:
        return ends_sentence(last.line.text) or bool(this.line.bold)
    shift = (this.indent - last.indent) / this.size
    is_shifted = abs(shift) > 0.5 and len(current) > 1
    return ends_sentence(last.line.text) and (is_shifted or bool(this.line.bold))


def _leading(printed: Sequence[Printed]) -> float:
    """In ems: the step between lines that are plainly of one sentence."""
    steps = Counter(
        round((this.y - last.y) / this.size, 2)
        for last, this in pairwise(printed)
        if last.region == this.region and runs_on(last.line.text, this.line.text)
    )
    return steps.most_common(1)[0][0] if steps else 1.25
