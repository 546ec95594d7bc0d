"""The glossary terms that a query asks about."""

from collections import defaultdict
from collections.abc import Iterable

from kg.model import Term
from kg.search.keyword.postings import Stems
from kg.search.query.parsing import Query
from kg.search.words import STOP_WORDS, stems, words

ASKING = frozenset(stems("define definition mean meaning explain term rule work stand how"))


class Glossary:
    def __init__(self, terms: Iterable[Term]) -> None:
        self._named: dict[Stems, list[tuple[str, bool, Term]]] = defaultdict(list)
        for term in terms:
            for name in (term.name, *term.aliases):
                self._named[stems(name)].append((_spelling(name), name != term.name, term))

    def asked(self, query: Query) -> list[Term]:
        """Those whose name is all that the query says, "what does ... mean" aside."""
        said = query.stems
        named = self._named.get(said) or self._named.get(tuple(s for s in said if s not in ASKING) or said)
        if not named:
            return []
        # "Operation" and "Operational" have one stem, and a term's own name beats another's alias.
        spelling = f" {_spelling(query.text)} "
        ranks = [(f" {name} " not in spelling, is_alias) for name, is_alias, _ in named]
        best = (term for rank, (_, _, term) in zip(ranks, named, strict=True) if rank == min(ranks))
        return list({term.name: term for term in best}.values())


def _spelling(text: str) -> str:
    return " ".join(word.removesuffix("s") for word in words(text) if word not in STOP_WORDS)
