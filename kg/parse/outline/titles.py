"""Where a clause's title ends and its text begins."""

import re
from typing import NamedTuple

from kg.model import Line
from kg.parse.wording import BRACKET, LONGEST_TITLE, WORD, is_title_case

# A stop outside brackets that is no abbreviation's.
STOP = re.compile(
    r"\([^()]{0,120}\)|(?P<stop>(?<!\b(?i:vs|no|st|mr|dr))(?<!\b[A-Za-z]\.[A-Za-z])\.|[:?!]| [–—-])(?= |$)"
)
CLOSING_BRACKET = re.compile(r" ?(\([^()]{1,120}\))\**$")
VERBS = re.compile(
    r"\b(?:is|are|was|be|may|must|can|cannot|can['’]t|shall|should|will|has|have|does|do|means|you|he|she)\b"
)
ASIDE = re.compile(r"see\b|exceptions?:|examples?:|notes?:|none\b", re.IGNORECASE)
NOT_A_TITLE = re.compile(
    rf"{ASIDE.pattern}|(?:the|a|an|if|when|each|all|it|this|there) (?-i:[a-z])", re.IGNORECASE
)
LONGEST_HEADING = 200


class Opening(NamedTuple):
    title: str
    rest: str
    is_sure: bool = True
    """False for a short phrase in sentence case, which is a title only in a book that is full of titles."""


def split_title(text: str, line: Line, stands_alone: bool) -> Opening:
    """`text` is what follows the label on `line`. It stands alone if no wrapped line goes on with it."""
    if line.kind == "heading" and len(text) <= LONGEST_HEADING:
        return Opening(
            text.removesuffix(":") if text.endswith(("..", "Inc.", " Co.", " Ltd.")) else text.rstrip(".:"),
            "",
        )
    bold = line.bold - (len(line.text) - len(text)) if line.text.endswith(text) else 0
    if (
        1 < bold <= LONGEST_TITLE
        and (bold < len(text) or stands_alone)
        and (found := _bold_title(text, bold))
    ):
        return found
    if NOT_A_TITLE.match(text):
        return Opening("", text)
    return _run_in_title(text, stands_alone) or Opening("", text)


def without_bracket(title: str) -> tuple[str, str]:
    """A title and the bracket that ends it."""
    bracket = CLOSING_BRACKET.search(title)
    return (
        (title[: bracket.start()].rstrip(". "), bracket[1])
        if bracket and bracket.start()
        else (title.rstrip("*"), "")
    )


def _bold_title(text: str, bold: int) -> Opening | None:
    title, rest = text[:bold].strip(), text[bold:].lstrip()
    if title.endswith((".", ":")) or rest[:1] in (".", ":", "–", "—", "") or rest[0].isupper():
        is_sentence = not rest and title.endswith(".") and not is_title_case(title)
        is_headline = bool(rest) and title.endswith(".") and not ASIDE.match(title)
        if not is_sentence and (is_headline or not NOT_A_TITLE.match(title)):
            return Opening(title.rstrip(".:"), rest.lstrip(".:–— "))
    return None


def _run_in_title(text: str, stands_alone: bool) -> Opening | None:
    stops = [stop for stop in STOP.finditer(text, 0, LONGEST_TITLE + 2) if stop["stop"]]
    stops = [stop for stop in stops if text[stop.end() : stop.end() + 1] in (" ", "")]
    full_stop = next((stop for stop in stops if stop[0] in ".?!"), None)
    whole_line = stands_alone and len(text) <= LONGEST_TITLE and text[-1:] not in ",;:"
    if whole_line and (not full_stop or BRACKET.fullmatch(text, full_stop.end())) and is_title_case(text):
        return Opening(text, "")
    for stop in filter(None, (full_stop, *stops[:1])):
        title, rest = text[: stop.start() + (stop[0] in "?!")], text[stop.end() :].lstrip()
        if is_title_case(title) and (stop[0] in ".?!" or rest or len(title.split()) < 4):
            return Opening(title, rest)
    if whole_line and not stops and _is_phrase(text, 9):
        return Opening(text, "")
    if stops and stops[0][0] in ".:" and _is_phrase(text[: stops[0].start()], 5):
        return Opening(text[: stops[0].start()], text[stops[0].end() :].lstrip(), is_sure=False)
    return None


def _is_phrase(text: str, most_words: int) -> bool:
    bare = BRACKET.sub("", text)
    words = WORD.findall(bare)
    has_capitals = any(not word.islower() for word in words)
    return (
        0 < len(words) <= most_words
        and has_capitals
        and not VERBS.search(bare)
        and words[-1] not in ("and", "or")
    )
