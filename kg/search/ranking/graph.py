"""What a book's structure adds to the scores of its clauses, and to their order."""

from collections.abc import Iterable, Mapping

from kg.graph.index import Index
from kg.search.keyword.corpus import Scores

# A question's words are often spread over a section, so a clause gains from the best of its parent and
# siblings, and from its best child.
FAMILY_WEIGHT = 0.25
CHILD_WEIGHT = 0.2
# A general rule goes before its exception where it scores this share of it, unless the exception holds
# this much more of the query: then the player has named the special case.
GENERAL_SHARE = 0.87
NAMED_CASE = 0.05


class Graph:
    """Clauses are named by their places in the book."""

    def __init__(self, index: Index, places: Mapping[str, int]) -> None:
        clauses = index.rulebook.clauses
        self._heads = [places.get(clause.parent or "", place) for place, clause in enumerate(clauses)]
        self._generals = [[places[to] for to in index.exception_to(c.id) if to in places] for c in clauses]

    def supported(self, scores: Scores) -> Scores:
        """Each score, drawn towards the best in its clause's family."""
        best = list(scores)
        for score, head in zip(scores, self._heads, strict=True):
            if score > best[head]:
                best[head] = score
        return [
            score and score + FAMILY_WEIGHT * (best[head] - score) + CHILD_WEIGHT * (own - score)
            for score, own, head in zip(scores, best, self._heads, strict=True)
        ]

    def generals_first(
        self, ranked: Iterable[tuple[float, int]], coverage: Scores
    ) -> list[tuple[float, int]]:
        """From scores and places, best first. A rule that moves up takes its exception's score."""
        scores = {place: score for score, place in ranked}
        ordered: dict[int, float] = {}
        for place, score in scores.items():
            near = (
                rule
                for rule in self._generals[place]
                if scores.get(rule, 0) >= GENERAL_SHARE * score
                and coverage[place] - coverage[rule] <= NAMED_CASE
            )
            if (general := max(near, key=scores.__getitem__, default=None)) is not None:
                ordered.setdefault(general, score)
            ordered.setdefault(place, score)
        return [(score, place) for place, score in ordered.items()]
