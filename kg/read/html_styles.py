"""How an HTML element is set: whether it is read at all, and its weight, size and place."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from kg.read.html_lists import COMMENT
from kg.read.html_pages import Place, place_of

HEADING = re.compile(r"h([1-6])")
UNREAD = re.compile(
    r"script|style|title|template|noscript|nav|svg|iframe|object|button|select|textarea|canvas|del|video|audio"
)
SITE_PARTS = re.compile(
    r"navigation|nav|navbar|banner|contentinfo|search|breadcrumbs?|toc|headerlink|mw-editsection|sr-only"
    r"|skip-link|cookie-banner|site-header|site-footer"
)
"""Roles, IDs and classes. What is merely hidden is read: pages fold their chapters away."""
HEADING_NAME = re.compile(r"(?:[\w-]{0,20}[-_]|sub|section)?(?:head(?:ing|line)?|title)[-_]?[1-6]?")
BOLD_STYLE = re.compile(r"font-weight: ?(?:bold|[6-9]00)|font-family:[^;]{0,60}bold")
LIGHT_STYLE = re.compile(r"font-weight: ?(?:normal|[1-4]00)")
UNDERLINE_STYLE = re.compile(r"text-decoration(?:-line)?: ?underline")
FONT_SIZE = re.compile(r"font-size: ?([0-9]{1,3}(?:\.[0-9]{1,9})?|\.[0-9]{1,9})(pt|px|em|rem|%)")
FONT_STEP = re.compile(r"[+-]?[0-9]")
SIMPLE_SELECTOR = re.compile(r"\w{0,12}(\.[\w-]{1,60})|(\w{1,12})")
USUAL_SIZE = 12.0
"""In points, as are all sizes here."""
FONT_STEPS = (7.5, 10.0, 12.0, 13.5, 18.0, 24.0, 36.0)
"""What the sizes 1 to 7 of a `<font>` stand for."""
LONGEST_RULE = 1000


@dataclass(frozen=True, slots=True)
class Style:
    """What an open element passes down to its content."""

    unread: bool = False
    bold: bool = False
    raised: bool = False
    preformatted: bool = False
    heading: int = 0
    place: Place | None = None
    size: float = USUAL_SIZE
    stressed: bool = False


class Styles:
    """A page's own rules for a tag or a class. No cascade is worked out."""

    def __init__(self) -> None:
        self._rules: dict[str, str] = {}

    def add(self, css: str) -> None:
        for rule in " ".join(COMMENT.sub("", css).lower().split()).split("}"):
            selectors, _, body = rule.rpartition("{")
            for selector in selectors.split(","):
                if simple := SIMPLE_SELECTOR.fullmatch(selector.strip()):
                    name = simple[1] or simple[2]
                    self._rules[name] = f"{body};{self._rules.get(name, '')}"[:LONGEST_RULE]

    def of(self, tag: str, attributes: Mapping[str, str], outer: Style) -> Style:
        css = attributes.get("style", "").lower()
        if tag == "text":
            # A printed line in the XML that pdftohtml writes.
            css = "; ".join(f"{side}:{attributes.get(side, '')}" for side in ("top", "left"))
        classes = attributes.get("class", "").lower().split()
        names = [*classes, *f"{attributes.get('role', '')} {attributes.get('id', '')}".lower().split()]
        is_site = tag not in ("html", "body", "main") and any(map(SITE_PARTS.fullmatch, names))
        is_bold = outer.bold or tag in ("b", "strong", "dt") or BOLD_STYLE.search(css)
        selectors = (*(f".{name}" for name in classes), tag)
        rules = ";".join([css, *(self._rules.get(selector, "") for selector in selectors)])
        is_stressed = (
            tag in ("u", "summary")
            or any(map(HEADING_NAME.fullmatch, names))
            or (tag != "a" and (BOLD_STYLE.search(rules) or UNDERLINE_STYLE.search(rules)))
        )
        heading = HEADING.fullmatch(tag)
        return Style(
            unread=is_site or bool(UNREAD.fullmatch(tag)),
            bold=bool(is_bold and not LIGHT_STYLE.search(css)),
            raised=outer.raised or tag == "sup",
            preformatted=outer.preformatted or tag == "pre",
            heading=int(heading[1]) if heading else outer.heading,
            place=place_of(css) or outer.place,
            size=_size(tag, attributes, rules, outer.size),
            stressed=outer.stressed or bool(is_stressed),
        )


def _size(tag: str, attributes: Mapping[str, str], rules: str, outer: float) -> float:
    if size := FONT_SIZE.search(rules):
        unit = {"pt": 1, "px": 0.75, "em": outer, "rem": USUAL_SIZE, "%": outer / 100}[size[2]]
        return min(float(size[1]) * unit, 999)
    if tag == "font" and FONT_STEP.fullmatch(step := attributes.get("size", "").strip()):
        return FONT_STEPS[min(max(int(step) + 3 * (step[0] in "+-"), 1), 7) - 1]
    return min(outer * 1.2, 999) if tag == "big" else outer
