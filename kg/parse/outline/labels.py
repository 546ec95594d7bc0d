"""The numbers that open lines, each with how much it looks like the start of a clause."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from kg.errors import TooLarge
from kg.model import Line
from kg.parse import ids
from kg.parse.links.patterns import BEFORE_UNIT, KEYWORDS
from kg.parse.outline.step_costs import step_cost
from kg.parse.wording import ends_sentence, is_title_case

MAX_LABELS = 100_000

FIRST_PART = r"[0-9]{1,4}(?![0-9])|[A-Z]{1,7}(?![A-Za-z])|[a-z]{1,5}(?![a-z])"
LATER_PART = (
    r"[.-]?[0-9]{1,4}(?![0-9])"
    r"|(?:(?<=\.[0-9])|(?<=\.[0-9]{2}))/[0-9]{1,2}(?![0-9])|(?<=[0-9]):[0-9]{1,2}(?![0-9])"
    r"|(?<=[0-9])[A-Z]{1,2}(?![A-Z]|[a-z]{2})"
    r"|(?<=[0-9A-Z])(?!st|nd|rd|th)[a-z]{1,2}(?![a-z])"
    # In `2.3.1.If` and `2.3.1.A player`, the sentence has begun.
    r"|\.(?!If\b)[IVXL]{1,6}(?![A-Z]|[a-z]{2}|[i-z])|\.[A-Z](?![A-Za-z]| [a-z])|\.[a-z]{1,4}(?![a-z])"
    r"|\([0-9A-Za-z]{1,5}\)|(?<![ (]\d)(?<!^\d)\+{1,12}(?=\) )"
)
NUMBER_WORDS = (
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
)  # fmt: skip
LABEL = re.compile(
    r"(?:[•◦▪●○■*>#!\uf000-\uf0ff-]{1,3} |(?:o |[*†])(?=[0-9]{1,4}\.[0-9]))?"
    rf"(?:(?P<keyword>(?i:{KEYWORDS}|title|book|schedule|guidelines?|art\.|sec\.)|§)"
    r"(?: (?i:no\.|number) ?| |(?=[0-9])|(?<=[a-z§])(?=[A-Z])))?"
    r"(?P<open>[\[(<])?"
    rf"(?:(?P<word>(?i:{'|'.join(NUMBER_WORDS)})\b)|(?P<id>(?>{FIRST_PART})(?>{LATER_PART}){{0,400}}+))"
    r"(?P<repeat>~[0-9]{1,4})?"
    r"(?P<close>[)\]>][.:]?|\.\)|[.:])?(?:[*†](?= [A-Z]))?"
    r"(?:$|\s?[–—]\s?|\s-\s|\s+|(?<=[0-9.)\]])(?=[A-Z][a-z]|[“\"]|\[[A-Z])|(?<=[0-9]\.)(?=A )"
    r"|(?:(?<=\.[0-9])|(?<=\.[0-9]{2}))(?=[A-Z]{4}))"
)
FIGURE = re.compile(r"[^\sA-Za-z]{0,8}(?:[A-Z]{1,2}|x)?[^\sA-Za-z]{0,8}")
"""A cell of a chart, such as 2.5, -1, DR or 3/1."""
CELL = re.compile(r"[0-9]{1,4}(?:[.-][0-9]{1,2})?")
TITLE_AND_PAGE = re.compile(r"[^\t]{3,130}\t[0-9]{1,4}")
TITLE_END = re.compile(r"[.:?] |[.?]$")
DEMANDS_A_NUMBER = re.compile(
    rf"(?:\b(?:(?P<pointer>(?:{KEYWORDS})s?|see|per)|in|of|under|through|to|by|also)|[(§])$", re.IGNORECASE
)
APPENDICES = frozenset({"Appendix", "Annex", "Schedule"})
LONG_LINE = 45
NO_CLAUSE = -10.0
ODD_BRACKET = 4.5
FRAGMENT = 1.5


class Reading(NamedTuple):
    """One way to count a label of one part: `(i)` is the ninth of `(a)`, or the first of `(i)`."""

    style: str
    value: int


@dataclass(frozen=True, slots=True)
class Label:
    index: int
    """Of its line."""
    id: str
    rest: str
    weight: float
    titled: bool
    depth: int
    keyword: str = ""
    readings: tuple[Reading, ...] = ()
    """Empty for an ID of several parts."""
    is_heading: bool = False
    is_repeat: bool = False
    """Marked `~2`, as in our own exports."""
    bracket: str = ""
    """The one that closes it."""
    is_step: bool = False
    """It counts in a list inside a rule, so it may be an item but no chapter."""

    @property
    def rank(self) -> int:
        """How it is set: 0 as text, 1 in capitals, and from 2 as a heading. Siblings are set alike."""
        return 2 + self.depth if self.is_heading else int(self.titled and self.rest.isupper())


@dataclass(frozen=True, slots=True)
class Head:
    """Where a clause opens."""

    id: str
    parent: str | None
    label: Label
    printed: str | None = None
    """What the book prints, where that is a misprint for the ID."""
    text_at: int | None = None
    """For a clause with no number: the last line of its heading, whose title is the label's `rest`."""
    opening: str = ""
    """What follows the heading on that line."""


def labels_in(lines: Sequence[Line], with_strokes: bool) -> list[Label]:
    """`with_strokes` allows the IDs 4.1/2 and 4:1."""
    found = []
    for label in _labels(lines):
        if with_strokes or not ("/" in label.id or ":" in label.id):
            found.append(label)
        if len(found) > MAX_LABELS:
            raise TooLarge(f"More than {MAX_LABELS:,} lines open with a number, which is past the limit.")
    # A reference alone on its line may stand just above the rule that it names.
    lone = {
        a.index
        for a, b in pairwise(found)
        if a.id == b.id and not (a.rest or a.readings) and b.index <= a.index + 2
    }
    found = [label for label in found if label.index not in lone]
    return list(_with_odd_brackets_doubted(_with_fragments_trusted(list(_without_articles(found, lines)))))


def _with_fragments_trusted(labels: Sequence[Label]) -> list[Label]:
    """Siblings that each go on with their parent's sentence look like wrapped references, but they count."""
    whole = [label for label in labels if not label.readings]
    pairs = ((a, b) for a, b in pairwise(whole) if a.rest[:1].islower() and b.rest[:1].islower())
    counting = {
        label.index
        for a, b in pairs
        if ids.shape(a.id) == ids.shape(b.id) and not step_cost(ids.key(a.id), ids.key(b.id))
        for label in (a, b)
        if label.weight > -1
    }
    return [
        replace(one, weight=max(one.weight, FRAGMENT)) if one.index in counting else one for one in labels
    ]


def _with_odd_brackets_doubted(labels: Sequence[Label]) -> Iterator[Label]:
    """Where clauses open with a plain 4.2, a line that opens with (4.2) or Rule 4.2 holds a reference."""
    strong = [label for label in labels if not label.readings and label.weight > 3]
    uses = Counter(label.bracket for label in strong)
    plain = {label.id for label in strong if not label.keyword}
    for label in labels:
        is_odd = label.bracket and not (label.readings or label.is_heading or label.id.endswith(")"))
        is_odd = is_odd and uses[label.bracket] < uses.total() / 4
        is_odd = is_odd or bool(label.keyword and label.id in plain and len(plain) > len(strong) / 2)
        yield replace(label, weight=label.weight - ODD_BRACKET) if is_odd else label


def _without_articles(labels: Sequence[Label], lines: Sequence[Line]) -> Iterator[Label]:
    """A bare "a" before a capital is a word, unless a bare "b" follows, or the book is full of such items."""
    seconds = [Reading("a", 2) in label.readings for label in labels]
    is_habit = sum(seconds) >= 3
    for at, label in enumerate(labels):
        if label.readings != (Reading("a", 1),) or label.is_heading or any(seconds[at + 1 : at + 4]):
            yield label
        elif is_habit:
            above = [line.text for line in lines[max(0, label.index - 4) : label.index] if line.text]
            if lines[label.index].whole or (above and ends_sentence(above[-1])):
                yield label


def _labels(lines: Sequence[Line]) -> Iterator[Label]:
    before: Line | None = None
    apart = True
    for index, line in enumerate(lines):
        if not line.text or line.kind == "noise":
            apart = True
            continue
        if (match := LABEL.match(line.text)) and (label := _label(index, line, match)):
            if line.kind == "text" and CELL.fullmatch(line.text):
                label = replace(label, weight=label.weight - _charted(lines, index))
            if not label.rest:
                label = replace(label, titled=_opens_with_title(_next_text(lines, index)))
            yield replace(label, weight=label.weight + label.titled + _setting(before, line, apart))
        before, apart = line, False


def _label(index: int, line: Line, match: re.Match[str]) -> Label | None:
    keyword = (match["keyword"] or "").capitalize().rstrip(".")
    id = match["id"] or str(NUMBER_WORDS.index(match["word"].casefold()) + 1)
    rest, close = line.text[match.end() :].strip(), match["close"] or ""
    parts = ids.PART.findall(id)
    is_heading = line.kind == "heading"
    if (match["word"] and not keyword) or bool(match["open"]) > (close[:1] in (")", "]", ">")):
        return None
    if not (keyword or is_heading) and _is_figures(rest):
        return None
    if len(parts) > 1:
        readings: tuple[Reading, ...] = ()
        if parts[0].islower() or (len(parts[0]) > 4 and not ids.roman(parts[0])) or id in ("E.g", "I.e"):
            return None
        if line.kind == "row" and "\t" not in line.text[: match.end()]:
            return None
    else:
        is_bare_letter = len(id) == 1 and id.islower() and rest[:1].isupper()
        is_marked = bool(keyword or close or is_heading or id.isdigit() or is_bare_letter)
        readings = _readings(id, keyword, match["open"] or "", close[:1])
        if not is_marked or not readings:
            return None
        if line.kind == "row" and (not close or "\t" in rest):
            # No clause, but it may be part of a contents list.
            is_entry = TITLE_AND_PAGE.fullmatch(rest)
            return (
                Label(index, id, rest, NO_CLAUSE, False, line.depth, keyword, readings) if is_entry else None
            )
    weight = _own_weight(line, rest, is_whole=len(parts) > 1 or bool(keyword), is_closed=bool(close))
    weight -= 2 * bool(keyword and rest[:1].islower()) + 3 * bool(
        BEFORE_UNIT.match(line.text, match.end("id")) and not close and not is_heading
    )
    weight -= 3 * (match["keyword"] or "").islower()
    weight -= 3 * (match["open"] == "(" and len(parts) > 1 and not rest[:1].isupper())
    titled = _opens_with_title(rest)
    is_repeat, bracket = bool(match["repeat"]), close.strip(".:")
    return Label(
        index, id, rest, weight, titled, line.depth, keyword, readings, is_heading, is_repeat, bracket
    )


def _is_figures(text: str) -> bool:
    cells = text.split(maxsplit=30)
    return len(cells) > 1 and all(map(FIGURE.fullmatch, cells)) and not text.replace(" ", "").isalpha()


def _readings(part: str, keyword: str, open: str, close: str) -> tuple[Reading, ...]:
    counts = [("1", int(part))] if part.isdigit() else []
    if part.isalpha() and len(set(part)) == 1 and len(part) <= 2:
        counts.append(("A" if part.isupper() else "a", 26 * (len(part) - 1) + ord(part[0].lower()) - 96))
    if part.isalpha() and (value := ids.roman(part)):
        counts.append(("I" if part.isupper() else "i", value))
    if open == "[" and not part.isdigit():
        return ()
    style = f"{keyword} {{}}" if keyword else f"{open}{{}}{close}"
    return tuple(Reading(style.format(kind), value) for kind, value in counts)


def _own_weight(line: Line, rest: str, is_whole: bool, is_closed: bool) -> float:
    weight = 3.0 if is_whole else 2.0 if is_closed else 1.0
    if line.kind == "heading":
        return weight + 4
    runs_on = rest[:1].islower() and not is_closed
    return weight + bool(line.bold) - 2 * runs_on


def _setting(before: Line | None, line: Line, apart: bool) -> float:
    """A number that a hard wrap has pushed to the start of a line is a reference."""
    if before is None or line.whole or line.kind != "text" or before.kind == "heading":
        return 1
    text = before.text
    if (demand := DEMANDS_A_NUMBER.search(text, max(0, len(text) - 14))) and not is_title_case(text):
        return -4.5 if demand["pointer"] and len(text) > LONG_LINE else -1 if apart else -3
    if apart:
        return 1
    return -1.25 if len(text) > LONG_LINE and not ends_sentence(text) and not is_title_case(text) else 0


def _opens_with_title(rest: str) -> bool:
    end = TITLE_END.search(rest, 0, 120)
    return is_title_case(rest[: end.start()] if end else rest)


def _charted(lines: Sequence[Line], index: int) -> float:
    """Copied out of a PDF, a chart has each of its cells on a line."""
    sides = (lines[max(0, index - 4) : index][::-1], lines[index + 1 : index + 5])
    texts = ([line.text for line in side if line.text and line.kind != "noise"] for side in sides)
    above, below = (len(list(takewhile(FIGURE.fullmatch, side))) for side in texts)
    return 0 if above + below < 2 else -NO_CLAUSE if below else 2.5


def _next_text(lines: Sequence[Line], index: int) -> str:
    return next(
        (line.text for line in lines[index + 1 : index + 4] if line.text and line.kind != "noise"), ""
    )
