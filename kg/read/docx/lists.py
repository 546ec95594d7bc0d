"""Automatic numbering. A Word file holds only the recipe, so the numbers are counted as Word counts them."""

import re
from collections import defaultdict
from typing import NamedTuple

from kg.read.docx.package import Element, attribute, integer, is_on, settings
from kg.read.markers import spell

STYLES = {"decimalZero": "01", "lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
COUNTER = re.compile(r"%([1-9])")
LONGEST_PATTERN = 60

Levels = dict[int, dict[str, str]]


class Item(NamedTuple):
    label: str
    """Empty for a bullet."""
    level: int


class _List(NamedTuple):
    family: str | None
    """Lists that share a definition count on from each other."""
    levels: Levels
    restarts: dict[int, int]
    """The number at which a level starts again, the first time that this list uses it."""


class Lists:
    def __init__(self, root: Element) -> None:
        families = {attribute(one, "abstractNumId"): one for one in root.iterfind("{*}abstractNum")}
        by_style = {settings(one).get("styleLink"): id for id, one in families.items()}
        levels = {id: _levels(one) for id, one in families.items()}
        links = {id: settings(one).get("numStyleLink") for id, one in families.items()}
        self._lists: dict[str | None, _List] = {}
        self._counts: dict[str | None, dict[int, int]] = defaultdict(dict)
        for num in root.iterfind("{*}num"):
            family = settings(num).get("abstractNumId")
            family = by_style.get(links[family]) if links.get(family) else family
            own, restarts = dict(levels.get(family, {})), {}
            for override in num.iterfind("{*}lvlOverride"):
                own |= _levels(override)
                if start := settings(override).get("startOverride"):
                    restarts[integer(attribute(override, "ilvl"), 0)] = integer(start, 1)
            self._lists[attribute(num, "numId")] = _List(family, own, restarts)

    def count(self, paragraph: dict[str, str]) -> Item | None:
        """The next item, given the settings of its paragraph. None for a paragraph that is in no list."""
        if (found := self._lists.get(paragraph.get("numId", ""))) is None:
            return None
        style = paragraph.get("pStyle", "")
        tied = next((at for at, level in found.levels.items() if level.get("pStyle") == style), 0)
        at = integer(paragraph.get("ilvl"), tied)
        if at not in found.levels:
            return None
        counts = self._counts[found.family]
        for above in range(at):
            counts.setdefault(above, _start(found, above))
        counts[at] = found.restarts.pop(at, counts[at] + 1 if at in counts else _start(found, at))
        for below in [below for below in counts if below > at]:
            if at < integer(found.levels.get(below, {}).get("lvlRestart"), below):
                del counts[below]
        return Item(_label(found, at, counts), at)


def _levels(holder: Element) -> Levels:
    return {min(integer(attribute(one, "ilvl"), 0), 8): settings(one) for one in holder.iterfind("{*}lvl")}


def _start(found: _List, at: int) -> int:
    return integer(found.levels.get(at, {}).get("start"), 0)


def _label(found: _List, at: int, counts: dict[int, int]) -> str:
    own = found.levels[at]

    def spelled(counter: re.Match[str]) -> str:
        level = int(counter[1]) - 1
        form = found.levels.get(level, {}).get("numFmt", "")
        style = "1" if is_on(own, "isLgl") else STYLES.get(form, "1")
        number = counts.get(level, _start(found, level))
        if style in "aA" and 0 < number < 200:
            # After z, Word counts aa, bb.
            return spell((number - 1) % 26 + 1, style) * ((number - 1) // 26 + 1)
        return "" if form == "none" else spell(number, style)

    if own.get("numFmt") == "bullet":
        return ""
    return COUNTER.sub(spelled, own.get("lvlText", "")[:LONGEST_PATTERN]).strip()
