"""Words of one family that the stemmer leaves apart: defend, defender, defense and defensive."""

import re
from collections import defaultdict
from collections.abc import Iterable

ENDING = re.compile(r"(?<=\w{4})(?:e?r|or|ion|ment|al|ur|ag|ist|[ie])$")
LAST_SOUND = re.compile(r"(?<=\w{3}n)[ds]$")
DOUBLED = re.compile(r"(\w)\1$")


class Relatives:
    def __init__(self, stems: Iterable[str]) -> None:
        self._families: dict[str, list[str]] = defaultdict(list)
        for stem in filter(str.isalpha, stems):
            self._families[_root(stem)].append(stem)

    def of(self, stem: str) -> list[str]:
        """The book's other stems with the same root."""
        return [other for other in self._families.get(_root(stem), ()) if other != stem]


def _root(stem: str) -> str:
    return LAST_SOUND.sub("d", DOUBLED.sub(r"\1", ENDING.sub("", stem)))
