"""The player's sentence: whether it is a dispute, and what became of each of its words."""

import re
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from web.pages.answers import Answers, Sentence, Span, spelled
from web.pages.judging import Ruled, rule

ABOUT_THE_BOOK = re.compile(
    r"(?:what|whats|where|when|why|which|who|how|define|explain|meaning|rules?"
    r"|is there|are there|tell me|show me)\b",
    re.I,
)
NUMBER = re.compile(r"(?<![\w.])\d+(?!\w|\.\d)")
"""One that stands alone, and so is no part of a clause's ID."""
SOMEONES = re.compile(r"\b(?:my|our|his|her|their|he|she)\b", re.I)
SOMEONE_ACTS = re.compile(
    r"\b(?:i|im|me|we|they|can|cant|could|may|must|is|are|does|do|did|legal|illegal|allowed|ok|says?|wants?)\b",
    re.I,
)
FEWEST_WORDS = 3
WORDS_OF_A_STATEMENT = 7
WORDS_OF_AN_ACCOUNT = 14


def is_dispute(text: str) -> bool:
    """A move at a table, as against an ID, a term, a quotation or a question about what a rule is."""
    words = len(text.split())
    if words < FEWEST_WORDS or (text[0] in '"“' and text[-1] in '"”'):
        return False
    if NUMBER.search(text) or words >= WORDS_OF_AN_ACCOUNT:
        return True
    if ABOUT_THE_BOOK.match(text):
        return bool(SOMEONES.search(text)) and words >= WORDS_OF_A_STATEMENT
    return bool(SOMEONES.search(text) or SOMEONE_ACTS.search(text)) or words >= WORDS_OF_A_STATEMENT


class Piece(NamedTuple):
    text: str
    kind: str
    """read, unread, withdrawn, or empty for the words between."""
    fact: str = ""
    """What a tap on it corrects."""


class Marks:
    def __init__(self, ruled: Ruled, sentence: Sentence) -> None:
        self._answers, self._sentence = ruled.answers, sentence
        read = ruled.reply["read"]
        self.corrected: set[str] = set()
        """The facts for which the player gave another value than was read."""
        if ruled.answers.texts:
            # Words that a reply has overruled stay marked, so that it can be changed again.
            first = rule(replace(ruled.answers, texts={}, skip=())).reply["read"]
            first = [one for one in first if one["fact"] in ruled.move.texts]
            heard = {one["fact"]: spelled(one["value"]) for one in first}
            differing = (path for path, text in ruled.answers.texts.items() if heard.get(path, text) != text)
            self.corrected = {path for path in differing if not ruled.answers.outermost_list(path)}
            read = [*first, *read]
        self._spans: dict[str, Span] = {one["fact"]: tuple(one["span"]) for one in read}
        self.unread: list[Span] = [tuple(one["span"]) for one in ruled.reply["unread"]]

    def pieces(self) -> list[Piece]:
        """Where the words of two facts overlap, the shorter run is marked."""
        text = self._sentence.text
        runs = [
            (span, "read", self._answers.outermost_list(path) or path) for path, span in self._spans.items()
        ]
        runs.sort(key=lambda run: run[0][0] - run[0][1])
        runs += [(span, "unread", "") for span in self.unread]
        runs += [(span, "withdrawn", "") for span in self._sentence.withdrawn]
        marks = [("", "")] * len(text)
        for (start, end), kind, fact in runs:
            marks[start:end] = [(kind, fact)] * (end - start)
        grouped = groupby(zip(text, marks, strict=False), key=lambda pair: pair[1])
        pieces = (Piece("".join(letter for letter, _ in run), *mark) for mark, run in grouped)
        return [piece if piece.text.strip() else Piece(piece.text, "") for piece in pieces]

    def not_ruled_on(self) -> list[str]:
        return [
            self._sentence.text[start:end] for start, end in sorted({*self.unread, *self._sentence.withdrawn})
        ]

    def words(self, path: str) -> str:
        """Those from which a fact, or the items of a list, were read."""
        return " … ".join(self._sentence.text[start:end] for start, end in self._behind(path))

    def withdrawing(self, path: str) -> Answers:
        """With those words struck out, and any reply that overruled them."""
        sentence = replace(self._sentence, withdrawn=(*self._sentence.withdrawn, *self._behind(path)))
        return replace(self._answers.with_texts({path: ""}), sentence=sentence)

    def restoring(self) -> Answers:
        return replace(self._answers, sentence=Sentence(self._sentence.text))

    def _behind(self, path: str) -> list[Span]:
        spans = {span for fact, span in self._spans.items() if f"{fact}.".startswith(f"{path}.")}
        inner = {a for a in spans for b in spans if a != b and b[0] <= a[0] and a[1] <= b[1]}
        return sorted(spans - inner)
