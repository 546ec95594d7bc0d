"""Rearrange lines so that each label opens one, and is written in one piece."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from kg.model import Line
from kg.parse import ids
from kg.parse.citing import KEYWORDS
from kg.parse.labels import DEMANDS_A_NUMBER, LABEL
from kg.parse.sequence import step_cost
from kg.parse.wording import ends_sentence, is_title_case

LONE_KEYWORD = re.compile(rf"(?=[A-Z])(?i:{KEYWORDS})")
FIRST_ITEM = re.compile(r"\((?:a|1|i|A)\)(?: |$|(?=\())")
LEADING_ITEM = re.compile(r"\((?:[a-z]{1,4}|[0-9]{1,2})\)(?=\((?:a|1|i|A)\) )")
SPACED_ID = re.compile(r"\b([A-Z]{1,3}) ([0-9]{1,2}(?:\.[0-9]{1,2}){0,5})(?!\w|\.[0-9])")
FEWEST_SPACED = 5
ABBREVIATION = re.compile(
    r"\b(?:cf|e\.g|i\.e|art|sec|para|fig|no|vs?)\.$|\b(?:see|exception):$|;$", re.IGNORECASE
)
RUN_IN = re.compile(r"(?<= )\[?(?P<id>[A-Z]{0,2}[0-9]{1,4}(?:[.-][0-9]{1,3}){1,8}[a-z]?)[.\]]? (?=[A-Z“\"])")


def one_label_a_line(lines: Sequence[Line]) -> list[Line]:
    """`4. (a) Text` opens two clauses, so it becomes two lines."""
    split = []
    for line in _with_run_ins_split(_with_prefixes_closed(_with_keywords_joined(lines))):
        while line.kind in ("text", "item") and (end := _end_of_outer_label(line.text)):
            split.append(replace(line, text=line.text[:end].rstrip(" —–"), bold=0))
            line = replace(line, text=line.text[end:], depth=line.depth + 1, bold=max(0, line.bold - end))
        split.append(line)
    return split


def _with_keywords_joined(lines: Sequence[Line]) -> list[Line]:
    """A chapter's opening may have CHAPTER on one line and its number on the next."""
    joined = list(lines)
    printed = [at for at, line in enumerate(lines) if line.text and line.kind != "noise"]
    for above, at in pairwise(printed):
        if LONE_KEYWORD.fullmatch(lines[above].text):
            text = f"{lines[above].text} {lines[at].text}"
            if LABEL.fullmatch(text):
                joined[above], joined[at] = replace(lines[above], text=""), replace(lines[at], text=text)
    return joined


def _end_of_outer_label(text: str) -> int:
    if "(" not in text[:24]:
        return 0
    outer = LEADING_ITEM.match(text) or LABEL.match(text)
    is_label = outer and (outer.re is LEADING_ITEM or outer["close"] or outer["keyword"] or text[0].isdigit())
    return (
        outer.end() if outer and is_label and FIRST_ITEM.match(text, outer.end()) and len(text) < 9999 else 0
    )


def _with_prefixes_closed(lines: list[Line]) -> list[Line]:
    """Where rules open with `T 1.2`, that is T1.2, and so is each mention of it."""
    spaced = [match[0] for line in lines if (match := SPACED_ID.match(line.text))]
    opening = set(spaced)
    counts = sum("." in id and _is_next(last, id) for last, id in pairwise(spaced))
    plain = sum("." in _opening_id(line) for line in lines) if counts >= FEWEST_SPACED else 0
    if counts < max(FEWEST_SPACED, plain):
        return lines

    def closed(match: re.Match[str]) -> str:
        is_id = match[0] in opening and ("." in match[2] or not match.start())
        return match[1] + match[2] if is_id else match[0]

    return [
        replace(
            line,
            text=SPACED_ID.sub(closed, line.text),
            bold=max(0, line.bold - bool(SPACED_ID.match(line.text))),
        )
        for line in lines
    ]


def _with_run_ins_split(lines: Sequence[Line]) -> Iterator[Line]:
    """A converter may run rules together. An ID opens one in mid-line if it is next, and opens no line."""
    openings = [_opening_id(line) for line in lines]
    printed = set(openings)
    last = ""
    for line, id in zip(lines, openings, strict=True):
        last = id if len(ids.PART.findall(id)) > 1 else last
        start = 0
        for match in RUN_IN.finditer(line.text) if last and line.kind in ("text", "item") else ():
            if match["id"] not in printed and _is_next(last, match["id"]):
                before = line.text[start : match.start() - 1]
                if _may_end_a_rule(before):
                    yield replace(line, text=before, bold=0 if start else min(line.bold, len(before)))
                    start, last = match.start(), match["id"]
                    printed.add(last)
        yield replace(line, text=line.text[start:], bold=0) if start else line


def _opening_id(line: Line) -> str:
    label = LABEL.match(line.text) if line.kind != "noise" else None
    return (label and label["id"]) or ""


def _is_next(last: str, id: str) -> bool:
    levels: tuple[ids.Levels, ...] = ("parts", "decimal")
    return any(not step_cost(ids.path(last, way), ids.path(id, way)) for way in levels)


def _may_end_a_rule(text: str) -> bool:
    """It ends a sentence, or it is a label and its title."""
    if ends_sentence(text):
        return not ABBREVIATION.search(text[-12:])
    label = LABEL.match(text)
    return bool(label and is_title_case(text[label.end() :]) and not DEMANDS_A_NUMBER.search(text[-14:]))
