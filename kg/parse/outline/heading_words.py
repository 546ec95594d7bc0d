"""A heading, and what the words of a line say about whether it is one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from kg.model import Line
from kg.parse.outline.titles import VERBS
from kg.parse.wording import BRACKET, BULLET, WORD, is_title_case

STEP = re.compile(r"\(?(?:[0-9]{1,2}(?:\.[a-z0-9]{1,2})?|[A-Za-z]|[IVX]{2,4})(?:[.)]{1,2}| [-–—]) (?=\S)")
"""A number that counts only within its section: "2. Trade", "b) By Sea"."""
ORNAMENT = re.compile(r"^[=*~#@&_>■◆❖★\s-]{1,40}(?<![-*] )|[=*~#_<■◆❖★\s-]{2,40}$")
SPACED_OUT = re.compile(r"[A-Z](?: [A-Z]){3,40}")
LOOSE_END = re.compile(r"(?:^| )(?:and|or|of|the|for|to|with|in|a|an|by|from|&|/)$", re.IGNORECASE)
ASIDE = re.compile(
    r"(?:(?:\w{1,12}(?:['’]s)? )?(?:examples?|notes?|tips?)|exceptions?|important|remember|reminder|hint"
    r"|warning|for example|caution|attention|clarifications?|n\.?b|q|a)(?: \w{1,2})?(?:[:.!]|$)",
    re.IGNORECASE,
)
CAPTION = re.compile(
    r"(?:illustration|illus\.|figure|fig\.|diagram|picture|photo|page|table) \w{1,3}\b|see |by |©|copyright "
    r"|.{0,80}(?:www\.|://|@\w|\. \. \.|\bcontinued\b)",
    re.IGNORECASE,
)
QUESTION = re.compile(r"(?:how|what|when|who|where|why|which) ", re.IGNORECASE)
SENTENCE_OPENING = re.compile(
    r"(?:if|each|all|it|this|these|there|then|you|we|he|she|they|but|and|or) ", re.I
)
TITLE_AND_TEXT = re.compile(
    r"(?P<title>[^\W\d_][^.:–—]{2,45}?)(?: ?[.:]| ?[–—]| -{1,2}) ?(?P<rest>[\"“(]?[A-Z0-9].*)"
)
PART = re.compile(
    r"(?:\w{1,20} ){0,3}(?:scenarios?|variants?|appendix|appendices|faq"
    r"|cards? (?:list|notes|clarifications))\b"
    r"|(?:optional|advanced|solo|solitaire|tournament|campaign) (?:rules|game|play)\b|list of ",
    re.IGNORECASE,
)
"""Headings of what is no part of the rule above, however they are set."""
LONGEST = 80
MOST_WORDS = 9
MOST_PHRASE_WORDS = 7


# Levels. Those that a format marks come first, and then each way to set a heading is weaker than the last.
BY_SIZE, BY_TYPE, BY_LAYOUT, RUN_IN = 10, 20, 30, 40


@dataclass(frozen=True, slots=True)
class Heading:
    index: int
    """Of its first line."""
    last: int
    """Of its last line."""
    title: str
    level: float
    rest: str = ""
    """The text that a run-in heading opens."""

    @classmethod
    def of(cls, line: Line, index: int, level: float) -> "Heading":
        return cls(index, index, line.text if line.text.endswith("..") else line.text.rstrip(".: "), level)

    @property
    def is_marked(self) -> bool:
        """Whether the format shows it, and not just the layout."""
        return self.level < BY_LAYOUT


class Wording(IntEnum):
    """From the strongest sign of a heading to the weakest."""

    CAPITALS = 1
    TITLE = 2
    PHRASE = 3


def may_be_heading(text: str, is_marked: bool = False) -> bool:
    """Short, and neither a caption, the label of an example, nor a sentence."""
    if len(text) > LONGEST or text[-1] in ",;" or BULLET.match(text) or CAPTION.match(text):
        return False
    text = without_step(without_ornaments(text))
    words = WORD.findall(text)
    letters = sum(map(str.isalpha, text))
    if (
        not 0 < len(words) <= MOST_WORDS + 3 * is_marked
        or letters < max(2, len(text) / 2)
        or ASIDE.match(text)
    ):
        return False
    if text.rstrip('"”’)').endswith(".") and not (
        is_title_case(text) and (is_marked or text.isupper()) and len(words) < 6
    ):
        return False
    return is_marked or (not text[0].islower() and text.count("(") == text.count(")"))


def wording_of(text: str) -> Wording | None:
    if not may_be_heading(text):
        return None
    text = without_step(without_ornaments(text))
    bare = BRACKET.sub("", text)
    if ". " in bare.replace("vs. ", "") or not (
        text[0].isalpha() or text[0] in '“"' or is_title_case(text[1:])
    ):
        return None
    if bare.isupper():
        return Wording.CAPITALS if max(map(len, WORD.findall(bare)), default=0) > 2 else None
    if is_title_case(text) and bare.count(",") < 3 and not re.match(r"[0-9]+x? ", text):
        return Wording.TITLE
    is_question = bool(QUESTION.match(text))
    is_sentence = not is_question and (VERBS.search(bare) or SENTENCE_OPENING.match(text))
    is_open = (
        text[-1] in "!-"
        or (text[-1] == ":" and len(bare.split()) > 4)
        or LOOSE_END.search(text)
        or "," in bare
        or (text[-1] == "?" and not is_question)
    )
    is_short = len(WORD.findall(bare)) <= MOST_PHRASE_WORDS + 2 * is_question
    return Wording.PHRASE if is_short and text[0].isalpha() and not (is_sentence or is_open) else None


def is_prose(text: str) -> bool:
    """Whether it reads like a sentence, or the start of one."""
    words = text[:200].split()
    small = sum(word[0].islower() for word in words)
    if text.rstrip("\"”’')").endswith((".", "!", ":")):
        return small > 0 or len(words) > MOST_WORDS
    return len(words) >= 5 and small >= max(2, len(words) / 3) and not is_title_case(text)


def printed_lines(lines: Sequence[Line], start: int, end: int) -> Iterator[int]:
    return (index for index in range(start, end) if lines[index].text and lines[index].kind != "noise")


def has_prose(lines: Sequence[Line], printed: Sequence[int]) -> bool:
    return any(is_prose(lines[index].text) for index in printed)


def run_in_heading(line: Line) -> tuple[str, str] | None:
    """The title and the text of a paragraph that opens with "SETUP: Deal five", or with a bold title."""
    found = TITLE_AND_TEXT.fullmatch(line.text)
    if not found or ASIDE.match(line.text) or CAPTION.match(found["title"]) or found["rest"].isupper():
        return None
    title = found["title"].strip()
    is_bold = len(title) <= line.bold <= found.start("rest")
    is_set_off = is_bold or (title.isupper() and len(title) > 3) or (line.whole and is_title_case(title))
    is_title = is_set_off and len(title.split()) <= 6 and is_prose(found["rest"])
    return (title, found["rest"]) if is_title else None


def without_ornaments(title: str) -> str:
    if SPACED_OUT.fullmatch(title) and list(title[::2]) != sorted(title[::2]):
        return title.replace(" ", "")
    bare = title[1:-1] if title[0] + title[-1] == "[]" else title
    return ORNAMENT.sub("", bare) or title


def without_step(text: str) -> str:
    return text[step.end() :] if (step := STEP.match(text)) else text
