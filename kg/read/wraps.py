"""Telling a line that was wrapped from one that was ended, and mending the words cut by a wrap."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from kg.model import Line
from kg.read.flow import BREAK, joined
from kg.read.markers import OPENING_MARKER, is_label

SENTENCE_END = re.compile(r"(?:[.:;!?]|; (?:and|or))[)\]\"'”’]{0,3}$")
LEADS_ON = re.compile(
    r"(?:[(–&]|\b(?:see|per|rules?|sections?|cases?|chapter|in|of|to|by|under|from|with|the|through|than"
    r"|also|at|as|on|e\.g\.|i\.e\.|cf\.)|(?<![;,] )\b(?:and|or)|\d\w{0,3}\)?,(?: and| or)?)$",
    re.I,
)
"""Words after which a number is a reference or an amount."""
OPEN_REFERENCE = re.compile(r"[a-z] \d[\w.]{0,12}(?:\(\w{1,4}\)){1,4}$")
"""A wrap may cut 4.2(b)(1) before a bracket."""
WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
CUT_WORD = re.compile(r"([^\W\d_]+(?:-[^\W\d_]+)*)-$")
TIGHT_END = re.compile(r"\S[-–—/]$")
TAIL = 40
"""How much of a line's end the patterns above need."""
NARROWEST, WIDEST = 30, 160
"""The widths, in characters, at which text is wrapped."""


def ends_sentence(text: str) -> bool:
    return bool(SENTENCE_END.search(text[-TAIL:]))


def opens_rule(before: str, text: str) -> bool:
    """Whether a line may open a rule or an item. In doubt it does, since the parser checks the sequence."""
    marker = OPENING_MARKER.match(text)
    if not marker or LEADS_ON.search(before[-TAIL:]):
        return False
    label, rest = marker[0].strip(), text[marker.end() :]
    if label.endswith((")", ").")) and "(" not in label and before.rfind("(") > before.rfind(")"):
        return False
    if label.startswith("(") and OPEN_REFERENCE.search(before[-TAIL:]):
        return False
    if rest[:1].islower():
        return is_label(label) and (ends_sentence(before) or label.endswith((".", ")")))
    return is_label(label) or ends_sentence(before)


def runs_on(before: str, text: str) -> bool:
    """Whether the words alone show that a line goes on with the sentence before it."""
    if ends_sentence(before) and not LEADS_ON.search(before[-TAIL:]):
        return False
    return (text[:1].islower() or bool(LEADS_ON.search(before[-TAIL:]))) and not opens_rule(before, text)


def unwrapped(lines: Sequence[Line]) -> list[Line]:
    """The lines of one marked paragraph. Authors also put a rule on each line, and those stay apart."""
    width = max((len(line.text) for line in lines), default=0)
    if all(ends_sentence(line.text) for line in lines[:-1]):
        width = 0
    groups = [[line] for line in lines[:1]]
    for before, line in pairwise(lines):
        if line.kind == "text" and _is_wrap(before, line, width):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [joined(group, _mended([line.text for line in group])) for group in groups]


def _mended(texts: Sequence[str]) -> str:
    return Hyphens(texts).join(texts) if any(text.endswith("-") for text in texts[:-1]) else " ".join(texts)


def rewrapped(lines: Sequence[Line]) -> list[Line]:
    """Joins the lines that a break within a paragraph only wrapped."""
    result: list[Line] = []
    pending: list[Line] = []
    for line in [*lines, BREAK]:
        if line.whole and line.kind in ("text", "item"):
            pending.append(line)
        else:
            result += [*unwrapped(pending), line]
            pending = []
    return result


def _is_wrap(before: Line, line: Line, width: int) -> bool:
    if before.text.isdigit() or line.text.isdigit():
        # It may be a page number, which the parser can tell only while it stands alone.
        return False
    if runs_on(before.text, line.text):
        return True
    is_title = before.bold == len(before.text) or (line.bold and ends_sentence(before.text))
    if is_title or opens_rule(before.text, line.text) or not NARROWEST <= width <= WIDEST:
        return False
    return len(before.text) + len(line.text.partition(" ")[0]) >= 0.85 * width


class Hyphens:
    """The book is its own dictionary: it shows elsewhere whether a word has a hyphen."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._words: Counter[str] = Counter()
        cuts = []
        for before, text in pairwise(["", *lines]):
            words = WORD.findall(text.lower())
            if words and (cut := CUT_WORD.search(before[-TAIL:])):
                cuts.append((cut[1].lower(), words.pop(0)))
            self._words.update(words[:-1] if text.endswith("-") else words)
        closed = sum(head + tail in self._words for head, tail in cuts)
        hyphenated = sum(f"{head}-{tail}" in self._words for head, tail in cuts)
        self._hyphenates = closed >= hyphenated / 2

    def join(self, lines: Sequence[str]) -> str:
        ended = (self.ending(before, text) for before, text in pairwise(lines))
        return "".join([*ended, *lines[-1:]])

    def ending(self, before: str, text: str) -> str:
        """A line as it stands in front of the next: with a space, with its hyphen, or with neither."""
        if not TIGHT_END.search(before[-2:]) or text.startswith(("and ", "or ")):
            return before + " "
        head, tail = CUT_WORD.search(before[-TAIL:]), WORD.match(text)
        return before[:-1] if head and tail and self._is_one_word(head[1], tail[0]) else before

    def _is_one_word(self, head: str, tail: str) -> bool:
        if tail[0].isupper() and not (head.isupper() and tail.isupper()):
            return False
        head, tail = head.lower(), tail.lower()
        closed, hyphenated = self._words[head + tail], self._words[f"{head}-{tail}"]
        if closed or hyphenated:
            return closed >= hyphenated
        halves = (head.rpartition("-")[2], tail.partition("-")[0])
        return self._hyphenates and not all(len(half) > 2 and half in self._words for half in halves)


def is_printed_lines(lines: Sequence[Line]) -> bool:
    """Whether the paragraphs are really the lines of a printed page, as converters from PDF write them."""
    texts = [line.text for line in lines if line.text and line.kind == "text"]
    long = sum(len(text) > WIDEST for text in texts)
    wraps = sum(len(before) >= NARROWEST and runs_on(before, text) for before, text in pairwise(texts))
    return wraps >= max(2, len(texts) / 10) and long <= wraps / 2


def as_printed(lines: Sequence[Line], has_breaks: bool = False) -> list[Line]:
    """Leaves it to the parser to find the paragraphs, as it does in plain text."""
    return _with_words_mended([replace(line, whole=False) for line in lines if line.text or has_breaks])


def _with_words_mended(lines: Sequence[Line]) -> list[Line]:
    """Printed lines, where the end of each cut word has moved up to its beginning."""
    result = list(lines)
    places = [place for place, line in enumerate(lines) if line.text and line.kind != "noise"]
    hyphens = Hyphens([lines[place].text for place in places])
    for first, second in pairwise(places):
        before, line = result[first], result[second]
        if CUT_WORD.search(before.text[-TAIL:]) and line.kind == "text" and line.text[0].islower():
            tail, _, rest = line.text.partition(" ")
            result[first] = replace(before, text=hyphens.ending(before.text, line.text) + tail)
            result[second] = replace(line, text=rest, bold=max(line.bold - len(tail) - 1, 0))
    return [new for new, old in zip(result, lines, strict=True) if new.text or not old.text]
