"""Lines for the formats that mark their paragraphs. They are numbered last, by `numbered`."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile
from typing import Literal, NamedTuple

from kg.model import Line
from kg.read.characters import SOFT_HYPHEN, tidy
from kg.read.markers import BULLET, is_label

Kind = Literal["text", "heading", "item", "row", "noise"]
BREAK = Line(0, "")
PAGE_TURN = Line(0, "", "noise")
LONGEST_HEADING = 150


class Run(NamedTuple):
    text: str
    bold: bool = False
    size: float = 0
    stressed: bool = False


def paragraph(runs: list[Run], kind: Kind = "text", depth: int = 0, label: str = "") -> Line:
    """`label` is a number that the format supplies. A bullet that was typed makes an item too."""
    typed = "".join(run.text for run in runs).rstrip()
    # At the end of a line a soft hyphen shows.
    text = tidy(typed) + "-" * typed.endswith(SOFT_HYPHEN)
    bold = len(tidy("".join(run.text for run in _bold_opening(runs))))
    if kind != "heading" and not label and (bullet := BULLET.match(text)):
        kind, text, bold = "item", text[bullet.end() :], max(bold - bullet.end(), 0)
    if label:
        text, bold = f"{label} {text}".rstrip(), bold and bold + len(label) + 1
    if not text:
        return BREAK
    worded = [run for run in runs if run.text.strip(" .:\t\n\xa0")]
    size = max(worded, key=lambda run: len(run.text)).size if worded else 0
    stressed = bool(worded) and all(run.stressed for run in worded)
    return Line(0, text, kind, depth, whole=True, bold=bold, size=size, stressed=stressed)


def _bold_opening(runs: list[Run]) -> list[Run]:
    """The number before a bold title counts as part of it, whatever its own weight."""
    light = list(takewhile(lambda run: not run.bold, runs))
    before = tidy("".join(run.text for run in light))
    if len(light) == len(runs) or (before and not is_label(before)):
        return []
    return light + list(takewhile(lambda run: run.bold or not run.text.strip(), runs[len(light) :]))


def joined(lines: list[Line], text: str | None = None) -> Line:
    """One paragraph from its wrapped lines. A bold title may run over the first of them."""
    text = " ".join(line.text for line in lines) if text is None else text
    bold = 0
    for line in lines:
        bold += line.bold
        if line.bold < len(line.text):
            break
        bold += 1
    return replace(
        lines[0], text=text, bold=len(text[:bold].rstrip()), stressed=all(line.stressed for line in lines)
    )


def numbered(lines: Iterable[Line]) -> list[Line]:
    """Rising numbers, which keep those that a file gave, and no two breaks in a row."""
    result: list[Line] = []
    for line in lines:
        if line.text or line.kind == "noise" or (result and result[-1].text):
            number = max(line.number, result[-1].number + 1 if result else 1)
            result.append(replace(line, number=number))
    return result
