"""House rules among the hits. They are few and differ by table, so they are matched without an index."""

from collections.abc import Sequence
from typing import Any

from kg.graph.index import Index
from kg.layers.layer import HouseRule, described
from kg.search.results.hits import heading
from kg.search.words import stems

Json = dict[str, Any]

ENOUGH = 0.6
"""The share of a query's words that a house rule must have."""
MOST_LEADING = 3
"""More that fit are put after the book's best, so that a common word does not bury it."""


def with_house_rules(found: Json, query: str, ours: Sequence[tuple[Index, HouseRule]], limit: int) -> Json:
    """A hit gains the house rules of its clause, and a house rule that fits brings its clause forward."""
    hits = {hit["ref"]: hit for hit in found["hits"]}
    wanted = set(stems(found["searched_for"] or query)), set(stems(query))
    scored = [(max(_share(words, rule) for words in wanted), index, rule) for index, rule in ours]
    fitting: dict[str, Json] = {}
    for share, index, rule in sorted(scored, key=lambda each: -each[0]):
        if share >= ENOUGH and not found["lookup"]:
            ref = f"{index.id}:{rule.clause}"
            fitting.setdefault(ref, _hit(index, rule))
    named = [hit for hit in hits.values() if hit["matched"] in ("id", "term")]
    fresh = [hit for ref, hit in fitting.items() if hits.get(ref) not in named]
    rest = [hit for ref, hit in hits.items() if hit not in named and ref not in fitting]
    merged = [*named, *fresh[:MOST_LEADING], *rest[:1], *fresh[MOST_LEADING:], *rest[1:]][:limit]
    for hit in merged:
        if beside := [described(r, i.id) for i, r in ours if f"{i.id}:{r.clause}" == hit["ref"]]:
            hit["house_rules"] = beside
    answered: Json = {"notice": None, "elsewhere": [], "needs": []} if fresh and not found["needs"] else {}
    return found | {"hits": merged} | answered


def _share(words: set[str], rule: HouseRule) -> float:
    """Its label counts only together with a word of its text, or when it is all that was asked for."""
    own, label = set(stems(rule.in_full)), set(stems(f"{rule.noun} {rule.layer} {rule.layer_title}"))
    if not words or not (words & own or (len(words) > 1 and words <= label) or words == {*stems(rule.layer)}):
        return 0
    return len(words & (own | label)) / len(words)


def _hit(index: Index, rule: HouseRule) -> Json:
    return heading(index, rule.clause) | {
        "ruleset": index.id,
        "book": index.manifest.short or index.rulebook.title,
        "matched": "words",
        "snippet": f"{rule.label}: {rule.in_full}",
        "highlights": [],
        "source": "house-rule",
        "trail": [heading(index, id) for id in index.ancestors(rule.clause)],
        "excepted_by": [],
        "exception_to": [],
        "changed_by": [],
    }
