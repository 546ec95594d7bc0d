"""Make blocks of lines, undoing hard wraps, hyphenation and page breaks."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from kg.model import Block, Line
from kg.parse.outline.labels import LABEL
from kg.parse.outline.notes import NOTE
from kg.parse.wording import BULLET, WORD, ends_sentence, is_heading, is_title_case

RUN_IN = re.compile(r"((?:[^.:]|\.(?=\w)){2,70})[.:](?: |$)")
BRACKETED_RUN_IN = re.compile(r"\([A-Z][^()]{2,70}\)[.:] [A-Z]")
BROKEN_WORD = re.compile(r"([^\W\d_]{1,40})-$")
NEIGHBOURS = 8
WIDEST_WRAP = 135
NARROWEST_WRAP = 28


class Paragraphs:
    """Knows whether, and how wide, a book's lines are wrapped."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = lines
        printed = [line for line in lines if line.text and line.kind != "noise"]
        loose = [(a, b) for a, b in pairwise(printed) if not a.whole and a.kind in ("text", "item")]
        broken = [len(a.text) for a, b in loose if _breaks_mid_sentence(a.text, b.text)]
        self.is_wrapped = len(broken) > len(printed) / 25
        self.widest = max(WIDEST_WRAP, sorted(broken)[len(broken) * 9 // 10] + 10 if broken else 0)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for line in self.lines for word in WORD.findall(line.text.casefold()))

    def blocks(self, indices: Iterable[int], opening: str | None = None) -> list[Block]:
        """`opening` stands for the text of the first line, which has lost its label or its title."""
        groups: list[tuple[Line, list[str]]] = []
        last: int | None = None
        for index in indices:
            line = self.lines[index]
            text, is_opening = (line.text, False) if opening is None else (opening, True)
            opening = None
            if not text or line.kind == "noise":
                continue
            if last is not None and self.continues(last, index):
                self._append(groups[-1][1], text)
            else:
                if is_opening:
                    line = replace(line, kind="row" if "\t" in text else "text", text="")
                groups.append((line, [text]))
            last = index
        return _ranked([_block(line, "".join(pieces)) for line, pieces in groups])

    def continues(self, last: int, index: int) -> bool:
        """Whether a line goes on with the paragraph of an earlier one."""
        before, line = self.lines[last], self.lines[index]
        if line.kind != "text" or before.kind not in ("text", "item") or BULLET.match(line.text):
            return False
        between = self.lines[last + 1 : index]
        turns_page = any(gap.kind == "noise" for gap in between)
        is_cut = _breaks_mid_sentence(before.text, line.text)
        if before.whole or line.whole or not self.is_wrapped or (between and not turns_page):
            return is_cut and (turns_page or (not before.whole and (self.is_wrapped or not between)))
        if _opens_list_item(line.text) and (ends_sentence(before.text) or not self._is_full(last, index)):
            return False
        if not ends_sentence(before.text):
            is_scrap = len(before.text) < 4 or (len(line.text) < 4 and not is_heading(before))
            return (
                is_scrap
                or not line.text[0].isupper()
                or (self._is_full(last, index) and not NOTE.match(line.text))
            )
        if line.text[0].islower():
            return before.text[-1] != ":" or self._is_full(last, index)
        is_new = NOTE.match(line.text) or _has_run_in(line) or before.text[-1] == ":" or is_heading(line)
        return not is_new and not turns_page and self._is_full(last, index)

    def _is_full(self, last: int, index: int) -> bool:
        """Whether the next line's first word would not have fitted on this one."""
        before = self.lines[last]
        nearby = self.lines[max(0, last - NEIGHBOURS) : last + NEIGHBOURS]
        widths = sorted(len(line.text) + line.depth for line in nearby if line.kind != "noise")
        width, own = widths[-1], len(before.text) + before.depth
        if not ends_sentence(before.text):
            width = max(width for width in widths if width <= max(own, self.widest))
            return own >= max(NARROWEST_WRAP, 0.75 * width - len(self.lines[index].text.split()[0]))
        return (
            NARROWEST_WRAP <= width <= self.widest
            and own + 1 + len(self.lines[index].text.split()[0]) >= 0.95 * width
        )

    def _append(self, pieces: list[str], text: str) -> None:
        broken = BROKEN_WORD.search(pieces[-1][-42:])
        ending = WORD.match(text)
        if broken and ending and text[0].islower() and (broken[1] + ending[0]).casefold() in self.words:
            pieces[-1] = pieces[-1][:-1]
        is_hyphened = (
            pieces[-1][-1:] in "-/" and pieces[-1][-2:-1].isalnum() and not text.startswith(("and ", "or "))
        )
        pieces.append(text if is_hyphened or (broken and not pieces[-1].endswith("-")) else " " + text)


def _breaks_mid_sentence(before: str, after: str) -> bool:
    is_open = before[-1].isalnum() or before[-1] in ",-"
    return is_open and after[0].islower() and len(before) >= NARROWEST_WRAP and not _opens_list_item(after)


def _opens_list_item(text: str) -> bool:
    label = LABEL.match(text)
    return bool(
        label
        and label["id"]
        and label.end() < len(text)
        and (label["close"] or text[label.end()] in "(" or text[label.end()].isupper())
    )


def _has_run_in(line: Line) -> bool:
    run_in = RUN_IN.match(line.text)
    return bool(line.bold or BRACKETED_RUN_IN.match(line.text) or (run_in and is_title_case(run_in[1])))


def _block(line: Line, text: str) -> Block:
    if line.kind in ("heading", "row"):
        return Block(text, "heading" if line.kind == "heading" else "row", line=line.number)
    bullet = BULLET.match(text) if line.text else None
    if bullet and bullet.end() < len(text):
        return Block(text[bullet.end() :], "item", line.depth, line=line.number)
    return (
        Block(text, "item", line.depth, line=line.number)
        if line.kind == "item"
        else Block(text, line=line.number)
    )


def _ranked(blocks: list[Block]) -> list[Block]:
    """An item's depth becomes its level within this clause, counted from 0."""
    levels = {
        depth: level for level, depth in enumerate(sorted({b.depth for b in blocks if b.kind == "item"}))
    }
    return [
        replace(b, depth=levels[b.depth]) if b.kind == "item" and levels[b.depth] != b.depth else b
        for b in blocks
    ]
