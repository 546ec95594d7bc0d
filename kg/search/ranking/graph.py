"""What a book's structure adds to the scores of its clauses, and to their order."""

from collections.abc import Sequence

from kg.graph.index import Index
from kg.search.keyword.corpus import Scores

# A clause gains a share of its best neighbour's score: a question's words are often spread over a section.
FAMILY_WEIGHT = 0.15
SECTION_WEIGHT = 0.0
# A general rule goes before its exception when it scores at least this share of it.
GENERAL_SHARE = 0.8
SAME_FAMILY = 1.0


class Graph:
    """Clauses are named by their places in the book."""

    def __init__(self, index: Index, places: dict[str, int]) -> None:
        self._parents = [places.get(clause.parent or "") for clause in index.rulebook.clauses]
        self._roots = [places[(index.ancestors(id) or (id,))[0]] for id in places]
        self._generals = [[places[to] for to in index.exception_to(id) if to in places] for id in places]

    def supported(self, scores: Scores) -> Scores:
        best = list(scores)
        for place, parent in enumerate(self._parents):
            if parent is not None and scores[place] > best[parent]:
                best[parent] = scores[place]
        family = [best[at if up is None else up] for at, up in enumerate(self._parents)]
        roots = {}
        for at, root in enumerate(self._roots):
            roots.setdefault(root, []).append(scores[at])
        roots = {r: sum(sorted(v)[-3:]) / min(3, len(v)) for r, v in roots.items()}
        return [
            s and s + FAMILY_WEIGHT * (f - s) + SECTION_WEIGHT * (roots[r] - s)
            for s, f, r in zip(scores, family, self._roots, strict=True)
        ]

    def ordered(self, ranked: Sequence[tuple[float, int]]) -> list[tuple[float, int]]:
        ranked = list(ranked)
        out = []
        while ranked:
            s, p = ranked.pop(0)
            out.append((s, p))
            ranked = sorted(
                [
                    (t * (SAME_FAMILY if self._parents[q] == p or self._parents[p] == q else 1), q)
                    for t, q in ranked
                ],
                key=lambda e: -e[0],
            )
        sc = {p: s for s, p in out}
        for s, p in out:
            for g in self._generals[p]:
                if g in sc and GENERAL_SHARE * s <= sc[g] <= s:
                    sc[g] = s + 1e-9
        return sorted([(s, p) for p, s in sc.items()], key=lambda e: -e[0])
