"""Rearrange lines so that each label opens one, and is written in one piece."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from kg.model import Line
from kg.parse import ids
from kg.parse.links.patterns import KEYWORDS
from kg.parse.outline.labels import DEMANDS_A_NUMBER, LABEL
from kg.parse.outline.step_costs import step_cost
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
BROKEN_ID = re.compile(r"([0-9]{1,3})(?:\. | \.|,)([0-9]{1,3}(?:\.[0-9]{1,3}){0,6})(?=\.? [A-Z])")
CLOSING_ID = re.compile(r"(.{2,90}) [(\[]([A-Z]?[0-9]{1,3}(?:\.[0-9]{1,3}){1,6})[)\]]:?")
REVISED_RULE = re.compile(r"(Rule [0-9]{1,4})/[0-9]{1,3}(?: (\([^()]{1,60}\)))?")


def one_label_a_line(lines: Sequence[Line]) -> list[Line]:
    """`4. (a) Text` opens two clauses, so it becomes two lines."""
    split = []
    lines = _with_ids_first(_with_revisions_moved(_with_keywords_joined(lines)))
    for line in _with_run_ins_split(_with_ids_mended(_with_prefixes_closed(lines))):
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


def _with_revisions_moved(lines: list[Line]) -> list[Line]:
    """`Rule 217/3 (Power=2)` is rule 217, whose title is on the next line. The rest goes below that."""
    moved = list(lines)
    for at, (line, title) in enumerate(pairwise(lines)):
        if (rule := REVISED_RULE.fullmatch(line.text)) and title.text and title.kind == "text":
            revision = line.text[rule.end(1) + 1 :]
            moved[at] = replace(line, text=f"{rule[1]} {title.text}", kind="heading")
            moved[at + 1] = replace(title, text=f"Revision {revision}", whole=True)
    return moved


def _with_ids_first(lines: list[Line]) -> list[Line]:
    """Where more headings count on as `Supply (4.2)` than lines open with an ID, each is `4.2 Supply`."""
    found = ((at, CLOSING_ID.fullmatch(line.text)) for at, line in enumerate(lines) if line.kind != "noise")
    closing = {at: match for at, match in found if match and is_title_case(match[1])}
    counts = sum(_is_next(last[2], match[2]) for last, match in pairwise(closing.values()))
    if counts < FEWEST_SPACED or counts < 2 * sum("." in _opening_id(line) for line in lines):
        return lines
    return [
        replace(line, text=f"{closing[at][2]} {closing[at][1]}") if at in closing else line
        for at, line in enumerate(lines)
    ]


def _with_ids_mended(lines: list[Line]) -> list[Line]:
    """Kerning and OCR make `4. 2` or `4,2` of 4.2. It is mended if it is next, and opens no other line."""
    openings = [_opening_id(line) for line in lines]
    printed = set(openings)
    mended = list(lines)
    last = ""
    for at, line in enumerate(lines):
        broken = BROKEN_ID.match(line.text) if last and line.kind != "noise" else None
        if broken and (id := f"{broken[1]}.{broken[2]}") not in printed and _is_next(last, id):
            bold = max(0, line.bold - broken.end() + len(id))
            mended[at], last = replace(line, text=id + line.text[broken.end() :], bold=bold), id
        elif "." in openings[at]:
            last = openings[at]
    return mended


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
