"""The numbers that a browser puts before the items of a list."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kg.read.markers import spell

STYLES = {
    "decimal-leading-zero": "01",
    "decimal": "1",
    "lower-alpha": "a",
    "lower-latin": "a",
    "upper-alpha": "A",
    "upper-latin": "A",
    "lower-roman": "i",
    "upper-roman": "I",
    "none": "",
    "disc": "",
    "circle": "",
    "square": "",
}
LIST_STYLE = re.compile(rf"list-style(?:-type)? ?: ?({'|'.join(STYLES)})")
DOTTED = re.compile(r"content ?: ?[^;]{0,20}counters\(")
"""The usual way to have nested lists show 1.2.3."""
COMMENT = re.compile(r"/\*[^*]{0,2000}\*/")
CLASS_SELECTOR = re.compile(r"(?:^|[ >])(?:ol)?\.([\w-]+)(?: ?>? ?li)?$")
NESTED_SELECTOR = re.compile(r"(?:^|[ >])ol\b")
INTEGER = re.compile(r"-?[0-9]{1,9}")


@dataclass
class Counter:
    style: str
    """One of the styles of `spell`, or empty for bullets."""
    number: int = 0
    prefix: str = ""

    def label(self, item: Mapping[str, str]) -> str:
        self.number = _integer(item.get("value"), self.number + 1)
        style = _own_style(item)
        style = self.style if style is None else style
        return f"{self.prefix}{spell(self.number, style)}." if style else ""


class ListStyles:
    """What a page's own style sheets say of lists, by class or by depth. No cascade is worked out."""

    def __init__(self) -> None:
        self._by_class: dict[str, str] = {}
        self._by_depth: dict[int, str] = {}
        self._dotted = False

    def add(self, css: str) -> None:
        for rule in " ".join(COMMENT.sub("", css).split()).split("}"):
            selectors, _, body = rule.rpartition("{")
            self._dotted = self._dotted or bool(DOTTED.search(body))
            if style := LIST_STYLE.search(body):
                for selector in selectors.split(","):
                    self._add_selector(selector.strip()[-200:], STYLES[style[1]])

    def _add_selector(self, selector: str, style: str) -> None:
        # A sheet that hides the numbers nearly always draws them again by other means.
        if not style:
            return
        if named := CLASS_SELECTOR.search(selector):
            self._by_class[named[1]] = style
        elif depth := len(NESTED_SELECTOR.findall(selector)):
            self._by_depth[min(depth, 10)] = style

    def counter(self, tag: str, attributes: Mapping[str, str], outer: Sequence[Counter]) -> Counter:
        if tag == "ul":
            return Counter("")
        numbered = [counter for counter in outer if counter.style]
        start = _integer(attributes.get("start"), 1) - 1
        style = _own_style(attributes)
        if style is None and self._dotted and numbered:
            parent = numbered[-1]
            return Counter("1", start, f"{parent.prefix}{spell(parent.number, parent.style)}.")
        return Counter(self._sheet_style(attributes, len(numbered) + 1) if style is None else style, start)

    def _sheet_style(self, attributes: Mapping[str, str], depth: int) -> str:
        for name in attributes.get("class", "").split():
            if name in self._by_class:
                return self._by_class[name]
        return self._by_depth.get(max((key for key in self._by_depth if key <= depth), default=0), "1")


def _own_style(attributes: Mapping[str, str]) -> str | None:
    if style := LIST_STYLE.search(attributes.get("style", "").lower()):
        return STYLES[style[1]]
    return attributes["type"] if attributes.get("type") in ("1", "a", "A", "i", "I") else None


def _integer(text: str | None, default: int) -> int:
    return int(text) if text and INTEGER.fullmatch(text.strip()) else default
