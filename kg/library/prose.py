"""A book's text for the site: the export's spans, with links to pages and to glossary terms."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote

from kg.export.book import Body, Span, Text
from kg.export.typesetter import Typesetter
from kg.export.usage import glossary_of
from kg.graph.index import Index
from kg.layers.layer import HouseRule, rules_of
from kg.layers.setups import shown_layers
from kg.model import Block, Clause, Link, Term
from kg.modules import Setup
from kg.trimming import allows, changed_blocks, trimmed_blocks, trimmed_clause


def clause_path(ref: str) -> str:
    ruleset, _, id = ref.partition(":")
    return f"/{ruleset}/{quote(id, safe='')}"


class Remark(NamedTuple):
    kind: str
    text: Text
    modules: str


class Entry(NamedTuple):
    """A clause as it reads in one setup."""

    id: str
    title: str
    path: str
    anchor: str
    depth: int
    modules: str
    in_play: bool
    source: str
    body: Body
    notes: tuple[Remark, ...]
    house_rules: tuple[HouseRule, ...]


class Prose(Typesetter):
    """A span's target is a path on the site."""

    def __init__(self, index: Index, setup: Setup | None) -> None:
        super().__init__(index, setup)
        self.index, self.setup = index, setup
        self.places, self.anchors = self.anchors, {id: self.path(id) for id in self.anchors}
        self.terms = {term.name: term for term in index.rulebook.terms if self.allows(term.condition)}
        self._layers = shown_layers(index, setup)
        self._glossary = glossary_of(tuple(self.terms.values()))

    def path(self, id: str) -> str:
        return clause_path(f"{self.index.id}:{id}")

    def term_path(self, name: str) -> str:
        return f"/{self.index.id}/glossary/{quote(name, safe='')}"

    def allows(self, condition: str | None) -> bool:
        return allows(self.setup, condition)

    def entry(self, id: str) -> Entry:
        """A clause that is out of play is given whole."""
        index, clause = self.index, self.index.rulebook.by_id[id]
        if not index.in_play(id, self.setup):
            whole = prose_of(index, None).entry(id)
            return whole._replace(in_play=False, house_rules=(), modules=self.worded(index.condition(id)))
        notes = trimmed_clause(clause, self.setup).notes
        return Entry(
            id=id,
            title=clause.title,
            path=self.anchors[id],
            anchor=self.places[id],
            depth=index.depth(id, self.setup),
            modules=self.label(clause.condition),
            in_play=True,
            source=index.rulebook.source(clause),
            body=self.played(clause.blocks, self._defined_by(clause)),
            notes=tuple(Remark(n.kind, self.text(n.block), self.label(n.block.condition)) for n in notes),
            house_rules=tuple(rules_of(self._layers, id)),
        )

    def left_out(self, clause: Clause) -> Body:
        """The paragraphs of a clause in play that this setup removes or shortens, in full."""
        blocks = changed_blocks(clause.blocks, self.setup) if clause.id in self.anchors else ()
        return prose_of(self.index, None).body(blocks)

    def definition(self, term: Term) -> Body:
        return self.played(term.blocks, {term.name})

    def played(self, blocks: Iterable[Block], unlinked: Iterable[str] = ()) -> Body:
        """The blocks in play, with the first use of each term linked."""
        seen = set(unlinked)

        def linked(text: Text) -> Text:
            return tuple(part for span in text for part in self._with_terms(span, seen))

        return tuple(
            group._replace(
                passages=tuple(p._replace(cells=tuple(map(linked, p.cells))) for p in group.passages)
            )
            for group in self.body(trimmed_blocks(blocks, self.setup))
        )

    def _defined_by(self, clause: Clause) -> set[str]:
        return {name for name, term in self.terms.items() if clause.id in term.defined_in}

    def _with_terms(self, span: Span, seen: set[str]) -> Iterator[Span]:
        done = passed = 0
        for start, end, name in () if span.target or span.gloss else self._glossary.find(span.text):
            if start >= passed and name not in seen:
                seen.add(name)
                yield from (Span(span.text[done:start]), Span(span.text[start:end], self.term_path(name)))
                done = end
            passed = max(passed, end)
        yield span._replace(text=span.text[done:])

    def _cited(self, printed: str, links: Sequence[Link]) -> Span:
        """Unlike a printed book, the site has a page for a clause that is out, and for a companion's."""
        span, link = super()._cited(printed, links), links[0]
        if span.target is None and link.kind == "clause":
            return span._replace(target=self.path(link.target))
        if link.kind == "external" and (beyond := self.index.companion_ref(link.target)):
            return span._replace(target=clause_path(str(beyond)))
        return span


prose_of = lru_cache(maxsize=16)(Prose)
