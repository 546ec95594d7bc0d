"""What a paragraph or a run inherits from its style."""

from functools import cache

from kg.read import limits
from kg.read.docx.package import Element, attribute, integer, settings


class Styles:
    def __init__(self, root: Element) -> None:
        self._styles = {attribute(style, "styleId"): style for style in root.iterfind("{*}style")}
        self.inherited = cache(self._inherited)
        defaults = root.find("{*}docDefaults/{*}rPrDefault")
        values = ({} if defaults is None else settings(defaults, "rPr")) | self.inherited("Normal", "rPr")
        self.usual_size = integer(values.get("sz"), 20)
        """In half points."""

    def name(self, id: str | None) -> str:
        """In lower case. Word translates the IDs of its own styles, but keeps their names in English."""
        style = self._styles.get(id)
        return (id or "").lower() if style is None else settings(style).get("name", "").lower()

    def _inherited(self, id: str | None, group: str) -> dict[str, str]:
        values: dict[str, str] = {}
        # Bounded, since styles can be based on each other in a ring.
        for _ in range(limits.MAX_NESTING):
            if id is None or (style := self._styles.get(id)) is None:
                break
            values = settings(style, group) | values
            id = settings(style).get("basedOn")
        return values
