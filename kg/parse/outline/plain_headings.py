"""Headings that nothing marks: short lines between the end of one paragraph and the start of the next."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from kg.model import Line
from kg.parse.outline.heading_words import BY_LAYOUT, LOOSE_END, STEP, Heading, Wording, is_prose, wording_of
from kg.parse.wording import BULLET, ends_sentence, opens_matter, squash

CAPITALS, ORDINARY, COUNTED = BY_LAYOUT + 1, BY_LAYOUT + 2, BY_LAYOUT + 4
"""Levels. Title Case and sentence case are one, since a heading of one word is in both."""
STRONG = (Wording.CAPITALS, Wording.TITLE)
AMOUNT = re.compile(r"[0-9]{1,3}(?: ?[x×])? [^\W\d_]")
"""As in a list of components: "60 roads"."""
USUAL = re.compile(
    r"(?=[A-Z])(?i:(?:the |game )?(?:components|equipment|materials?|pieces|set[- ]?up|preparation|overview"
    r"|object(?:ive)?|goal|aim|introduction|how to play|game ?play|scoring|winning)(?: of the game)?:?)"
)
MOST_REPEATS = 4
"""A line that comes more often is a running head, or a label such as "Cost"."""
LOOK_AHEAD = 6
FULL_LINE = 45
SHORT_LINE = 25
LATE_START = 5
"""Capitals that first come after so many other headings are the names of cards, and head no chapters."""


class PlainText:
    """Places, called `at`, count only the printed lines."""

    def __init__(
        self,
        lines: Sequence[Line],
        printed: Sequence[int],
        listed: frozenset[str],
        marked: Mapping[int, Heading],
    ) -> None:
        self.lines, self.printed, self.listed, self.marked = lines, printed, listed, marked
        self.own = [lines[index] for index in printed]
        self.wordings = [
            wording_of(line.text) if line.kind == "text" and index not in marked else None
            for index, line in zip(printed, self.own, strict=True)
        ]

    def headings(self, bare: set[int]) -> list[Heading]:
        """Outside the `bare` lines, only those that the contents name, or that open back matter."""
        found: dict[int, Heading] = {}
        for at in reversed(range(len(self.printed) - 1)):
            is_named = self._is_named(at)
            if not (is_named or (self.printed[at] in bare and self.wordings[at])):
                continue
            below = found.get(at + 1) or self.marked.get(self.printed[at + 1])
            if below and self._is_apart(at) and (is_named or self._heads_a_heading(at, at + 2 in found)):
                level = self._level(at)
                is_set_off = (
                    self._is_spaced(at + 1) and at + 2 < len(self.own) and not self._is_spaced(at + 2)
                )
                found[at] = Heading.of(self.own[at], self.printed[at], level - 0.5 * is_set_off)
            elif not below and self._is_apart(at) and self._opens_text(at, is_named):
                found[at] = Heading.of(self.own[at], self.printed[at], self._level(at))
        headings = seldom_repeated(list(found.values())[::-1])
        if any(heading.level < ORDINARY - 0.5 for heading in headings[: LATE_START + 1]):
            return headings
        return [replace(one, level=ORDINARY) if one.level < ORDINARY - 0.5 else one for one in headings]

    def _is_named(self, at: int) -> bool:
        line = self.own[at]
        if line.kind != "text" or self.printed[at] in self.marked or len(line.text) > 100:
            return False
        is_listed = squash(line.text) in self.listed and not line.text[0].islower()
        return (is_listed or opens_matter(line)) and bool(self.wordings[at] or not ends_sentence(line.text))

    def _level(self, at: int) -> float:
        text = self.own[at].text
        if STEP.match(text):
            return COUNTED + text.lstrip("(")[0].islower() - 3 * text.isupper()
        return CAPITALS if self.wordings[at] == Wording.CAPITALS else ORDINARY

    def _is_spaced(self, at: int) -> bool:
        return not at or self.printed[at - 1] + 1 < self.printed[at]

    def _is_apart(self, at: int) -> bool:
        """It does not go on with the line above, unless that is the first half of the same heading."""
        if not at or self.printed[at - 1] in self.marked or self.wordings[at - 1] in STRONG:
            return True
        return ends_paragraph(self.lines, self.printed[at - 1], self.printed[at])

    def _heads_a_heading(self, at: int, is_third: bool) -> bool:
        """Of several short lines in a row, the last two may be headings. More are a list."""
        in_list = at > 1 and self.wordings[at - 1] and not self._is_spaced(at)
        is_capitals = self.wordings[at] == Wording.CAPITALS
        return self.wordings[at] in STRONG and not in_list and (is_capitals or not is_third or not at)

    def _opens_text(self, at: int, is_named: bool) -> bool:
        """Whether a paragraph, a list or a table begins on the next line."""
        own, after, wording = self.own[at], self.own[at + 1], self.wordings[at]
        if opens_matter(own) or (USUAL.fullmatch(own.text) and self._is_above_a_list(at)):
            return True
        is_list = after.kind in ("item", "row") or bool(BULLET.match(after.text) or STEP.match(after.text))
        if not is_list and (after.text[0].islower() or after.text[0] in ")&,:;—–"):
            return False
        above = self.own[at - 1].text.rstrip("\"”’')") if at else "."
        is_free = own.whole or self._is_spaced(at) or above.endswith((".", "!", "?"))
        if not is_named and STEP.match(own.text) and self._is_in_a_list(at):
            return False
        if not is_named and wording == Wording.PHRASE:
            # The first line of a paragraph is about as long as its second.
            is_short = len(own.text) < max(0.7 * len(after.text), SHORT_LINE * self._is_spaced(at))
            if own.text[-1] == ":" and (is_list or not self._is_spaced(at) or own.whole):
                return False
            if not (is_short and (is_free or self.wordings[at - 1] in STRONG)) or above.endswith(":"):
                return False
        if is_list or is_prose(after.text):
            return True
        ahead = [line.text for line in self.own[at + 1 : at + 1 + LOOK_AHEAD]]
        if is_named or wording == Wording.CAPITALS:
            return is_free and not after.text.isupper() and (self._is_spaced(at) or any(map(is_prose, ahead)))
        is_counted = bool(AMOUNT.match(after.text)) and wording == Wording.TITLE
        is_text = self.wordings[at + 1] not in STRONG and is_prose(" ".join(ahead[:2]))
        return is_free and (is_counted or is_text)

    def _is_above_a_list(self, at: int) -> bool:
        """Of short lines, as the pieces in the box are. A contents list has more of the usual titles."""
        beside = (*self.own[max(0, at - 2) : at], *self.own[at + 1 : at + 4])
        return not self.own[at + 1].text[0].islower() and not any(USUAL.fullmatch(one.text) for one in beside)

    def _is_in_a_list(self, at: int) -> bool:
        """Whether a line that counts in the same way stands right above or below it."""
        beside = (line.text for line in (*self.own[max(0, at - 1) : at], self.own[at + 1]))
        return any(
            STEP.match(text) and text[0].isdigit() == self.own[at].text[0].isdigit() for text in beside
        )


def ends_paragraph(lines: Sequence[Line], last: int, index: int) -> bool:
    """Whether a line is no part of the sentence on the line before it."""
    before = lines[last]
    if before.whole or before.kind != "text" or ends_sentence(before.text):
        return True
    if LOOSE_END.search(before.text[-12:]) or before.text[-1] in ",-":
        return False
    is_louder = lines[index].text.isupper() and not before.text.isupper()
    return last + 1 < index or len(before.text) < FULL_LINE or bool(BULLET.match(before.text)) or is_louder


def seldom_repeated(headings: Sequence[Heading]) -> list[Heading]:
    uses = Counter(heading.title for heading in headings)
    return [heading for heading in headings if uses[heading.title] <= MOST_REPEATS]
