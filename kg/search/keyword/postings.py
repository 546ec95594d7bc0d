"""Which passages hold a word or a phrase."""

from collections import defaultdict
from collections.abc import Sequence

Stems = tuple[str, ...]


class Postings:
    def __init__(self, passages: Sequence[Stems]) -> None:
        self._passages = passages
        rows: dict[str, list[int]] = defaultdict(list)
        for row, stems in enumerate(passages):
            for stem in stems:
                rows[stem].append(row)
        self.by_stem = dict(rows)

    def rows(self, stems: Stems) -> Sequence[int]:
        """In order. A passage is listed once for each use of a word, and once for a phrase."""
        first, *others = (self.by_stem.get(stem, ()) for stem in stems)
        if not others:
            return first
        phrase = f" {' '.join(stems)} "
        with_all = sorted(set(first).intersection(*others))
        return [row for row in with_all if phrase in f" {' '.join(self._passages[row])} "]
