"""Clear away what printing added: page numbers, running heads, footnote marks and doubled passages."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from kg.model import Line, Noise
from kg.parse.cleanup.page_marks import page_marks, without_shadow
from kg.parse.numbering import Numbering
from kg.parse.wording import ends_sentence, squash

FOOTNOTE_MARK = re.compile(r"\^\[(\w{1,3})\]|(?<=.)\[\^(\w{1,8})\]")
RULED_LINE = re.compile(r"[-=_*~─═ ]{3,}")
PAGE_LABEL = re.compile(
    r"page \d{1,4}(?: ?(?:of|/) ?\d{1,4})?|[-–—]{1,3} ?\d{1,4} ?[-–—]{1,3}", re.IGNORECASE
)
PAGE_OF_PAGES = re.compile(r"(?<![\w.])([0-9]{1,4}) of ([0-9]{1,4})$")
BARE_NUMBER = re.compile(r"[0-9]{1,4}")
DIGITS = re.compile(r"[0-9]{1,4}")
PUNCTUATION = re.compile(r"[.,:;()]")
SHORTEST_PAGE = 8
"""In lines. Numbers closer together than this are a list or a table."""
LONGEST_HEAD = 100
SHORTEST_REPEAT = 150
REPEAT_WINDOW = 40


@dataclass(slots=True)
class Sheet:
    """The lines of a book as the parser works on them. One that is set aside becomes noise."""

    lines: list[Line]
    noise: list[Noise] = field(default_factory=list)
    marks: dict[str, int] = field(default_factory=dict)
    """Each footnote mark, and the number of the line that first bears it."""

    def set_aside(self, index: int, reason: str) -> None:
        line = self.lines[index]
        if line.kind != "noise":
            self.lines[index] = replace(line, kind="noise")
            self.noise.append(Noise(line.number, reason))


def cleared(lines: Sequence[Line], numbering: Numbering) -> Sheet:
    sheet = Sheet([])
    for line in _with_strips_unwrapped(lines, numbering):
        _add(sheet, line, numbering)
    marks = dict(page_marks(sheet.lines)) if numbering.is_revised else {}
    printed = [index for index, line in enumerate(sheet.lines) if line.text]
    texts = [sheet.lines[index].text for index in printed]
    breaks = dict(_page_breaks(texts, [sheet.lines[index] for index in printed]))
    breaks |= {at: marks[index] for at, index in enumerate(printed) if index in marks}
    # A form feed falls between two lines, and counts as a break on both.
    feeds = (bisect(printed, at) for at, line in enumerate(lines) if line.kind == "noise" and not line.text)
    edges = {at + step for at in feeds for step in (-1, 0)}
    edges |= {0, len(texts) - 1} if edges else set()
    breaks |= {at: "page number" for at in edges if 0 < at < len(texts) and _is_folio(texts, at)}
    heads = dict(_running_heads(texts, breaks, edges))
    # A head or a foot may have several lines, and each lays bare the next.
    heads |= _running_heads(texts, breaks | heads, edges) if heads else ()
    for at, reason in (breaks | heads | dict(_repeats(texts))).items():
        sheet.set_aside(printed[at], reason)
    return sheet


def _with_strips_unwrapped(lines: Sequence[Line], numbering: Numbering) -> list[Line]:
    """Where a wrap cuts text that is to be left out, its end moves up to its beginning."""
    result = list(lines)
    for pattern in numbering.strip:
        for at in range(len(result) - 1):
            line, after = result[at], result[at + 1]
            if line.text and after.text and not line.whole and line.kind == after.kind == "text":
                text = f"{line.text} {after.text}"
                cut = (m.end() for m in pattern.finditer(text) if m.start() < len(line.text) < m.end() - 1)
                if end := next(cut, 0):
                    result[at : at + 2] = replace(line, text=text[:end]), replace(after, text=text[end:])
    return result


def _add(sheet: Sheet, line: Line, numbering: Numbering) -> None:
    text = line.text
    if "^" in text:
        for mark in FOOTNOTE_MARK.finditer(text):
            sheet.marks.setdefault(mark[1] or mark[2], line.number)
        text = FOOTNOTE_MARK.sub("", text)
    for pattern in numbering.strip:
        text = pattern.sub("", text)
    text = text.strip(" ")
    if line.text and (line.kind == "noise" or not text):
        sheet.noise.append(Noise(line.number, "running head or page number" if text else "editor's mark"))
    if numbering.is_revised and line.kind in ("text", "heading") and (single := without_shadow(text)) != text:
        sheet.noise.append(Noise(line.number, "repeat"))
        text = single
    if text != line.text:
        line = replace(line, text=text, bold=max(0, line.bold - len(line.text) + len(text)))
    sheet.lines.append(line)


def _page_breaks(texts: list[str], lines: list[Line]) -> Iterator[tuple[int, str]]:
    ruled = {at for at, text in enumerate(texts) if RULED_LINE.fullmatch(text)}
    yield from ((at, "ruled line") for at in ruled)
    yield from ((at, "page number") for at, text in enumerate(texts) if PAGE_LABEL.fullmatch(text))
    yield from ((at, "running head") for at in _counting_pages(texts))
    bare = [at for at, line in enumerate(lines) if line.kind == "text" and _is_folio(texts, at)]
    yield from ((at, "page number") for at in bare if at - 1 in ruled or at + 1 in ruled)
    counted = _counting_up([(at, int(texts[at])) for at in bare])
    # Where each number stands after a sentence and before a capital, they may be the rules' own.
    splits_text = any(not ends_sentence(texts[at - 1]) or texts[at + 1][0].islower() for at in counted[1:-1])
    if splits_text or len(texts) > 3 * SHORTEST_PAGE * len(counted):
        yield from ((at, "page number") for at in counted)


def _counting_pages(texts: list[str]) -> Iterator[int]:
    """Lines that end in "4 of 90", "5 of 90" and so on, whichever chapter they name before it."""
    by_total = defaultdict(list)
    for at, text in enumerate(texts):
        if len(text) <= LONGEST_HEAD and (page := PAGE_OF_PAGES.search(text)):
            by_total[page[2]].append((at, int(page[1])))
    for pages in by_total.values():
        yield from _counting_up(pages)


def _is_folio(texts: list[str], at: int) -> bool:
    return bool(BARE_NUMBER.fullmatch(texts[at])) and not _heads_a_chapter(texts, at)


def _heads_a_chapter(texts: list[str], at: int) -> bool:
    """A 4 on its own line, with a title below it and then 4.1."""
    title, *after = texts[at + 1 : at + 4] or [""]
    firsts = (f"{texts[at]}.1", f"{texts[at]}.1.1")
    return title[:1].isupper() and any(text.partition(" ")[0].rstrip(".") in firsts for text in after)


def _counting_up(numbers: list[tuple[int, int]]) -> list[int]:
    """The places of those numbers that rise by one from page to page."""
    chains: dict[int, list[int]] = {}
    for at, number in numbers:
        before = next((n for n in (number - 1, number - 2) if n in chains), None)
        if before is not None and at - chains[before][-1] >= SHORTEST_PAGE:
            chains[number] = chains.pop(before)
            chains[number].append(at)
        else:
            chains.setdefault(number, [at])
    return sorted(at for chain in chains.values() if len(chain) >= 3 for at in chain)


def _running_heads(texts: list[str], breaks: dict[int, str], edges: set[int]) -> Iterator[tuple[int, str]]:
    """Short lines that come back at page breaks, or come back with a page number in them."""
    places = defaultdict(list)
    for at, text in enumerate(texts):
        is_short = len(text) <= LONGEST_HEAD and at not in breaks
        if is_short and (at in edges or ("\t" not in text and not ends_sentence(text))):
            places[text if text.isdigit() else DIGITS.sub("#", text)].append(at)
    for pattern, found in places.items():
        at_break = [at for at in found if at in edges or any(at + step in breaks for step in (-2, -1, 1, 2))]
        if len(found) < 3 or (" " not in pattern and len(at_break) < len(found) - 1):
            continue
        cuts_in = [at for at in found if _cuts_a_sentence(texts, at)]
        if len({texts[at] for at in found}) == 1:
            if len(at_break) >= max(3, len(found) / 2):
                yield from ((at, "running head") for at in {*at_break, *cuts_in} if at > 1)
            elif len(cuts_in) > len(found) / 4 + 1 and not edges:
                yield from ((at, "running head") for at in found if at > 1)
        elif at_break == found if edges else cuts_in or (pattern[0] != "#" and len(pattern.split()) > 2):
            counted = _counting_up(_varying_numbers(texts, found))
            yield from ((at, "running head") for at in counted if len(counted) >= len(found) - 1)


def _cuts_a_sentence(texts: list[str], at: int) -> bool:
    if not 0 < at < len(texts) - 1:
        return False
    before, after = texts[at - 1], texts[at + 1]
    return (
        before[-1].islower()
        and after[0].islower()
        and not texts[at][0].islower()
        and len(texts[at]) < len(before) - 8
    )


def _varying_numbers(texts: list[str], found: list[int]) -> list[tuple[int, int]]:
    columns = list(zip(*(DIGITS.findall(texts[at]) for at in found), strict=False))
    varying = [column for column in columns if len(set(column)) > 1]
    return list(zip(found, map(int, varying[0]), strict=True)) if len(varying) == 1 else []


def _repeats(texts: list[str]) -> Iterator[tuple[int, str]]:
    """A PDF's hidden text layer can give a passage again, stripped of its punctuation."""
    for is_bare, group in groupby(range(len(texts)), key=lambda at: not PUNCTUATION.search(texts[at])):
        run = list(group)
        if is_bare and sum(len(texts[at]) for at in run) >= SHORTEST_REPEAT:
            earlier = " ".join(texts[max(0, run[0] - REPEAT_WINDOW) : run[0]])
            letters = squash(earlier)
            for is_again, part in groupby(run, key=lambda at: squash(texts[at]) in letters):
                again = list(part)
                passage = " ".join(texts[at] for at in again)
                is_stripped = is_again and squash(passage) in letters and passage not in earlier
                if is_stripped and len(passage) >= SHORTEST_REPEAT:
                    yield from ((at, "repeat") for at in again)
