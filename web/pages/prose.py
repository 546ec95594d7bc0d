"""A book's text for the site: the export's spans, with links to pages and to glossary terms."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote

from kg.export.book import Body, Span, Text
from kg.export.typesetter import Typesetter
from kg.export.usage import BRACKETED, WORD, Words, words
from kg.graph.index import Index
from kg.model import Block, Clause, Link, Term
from kg.modules import Setup
from web.pages.layout import clause_path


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


class Prose(Typesetter):
    """A span's target is a path on the site."""

    def __init__(self, index: Index, setup: Setup | None) -> None:
        super().__init__(index, setup)
        self.index, self.setup = index, setup
        self.places, self.anchors = self.anchors, {id: self.path(id) for id in self.anchors}
        self.terms = {term.name: term for term in index.rulebook.terms if self.allows(term.condition)}
        self._phrases: dict[str, list[tuple[Words, str]]] = defaultdict(list)
        for term in self.terms.values():
            for phrase in filter(
                None, (words(BRACKETED.sub("", name)) for name in (term.name, *term.aliases))
            ):
                self._phrases[phrase[0]].append((phrase, term.name))
        for phrases in self._phrases.values():
            phrases.sort(key=lambda pair: -len(pair[0]))

    def path(self, id: str) -> str:
        return clause_path(f"{self.index.id}:{id}")

    def term_path(self, name: str) -> str:
        return f"/{self.index.id}/glossary/{quote(name, safe='')}"

    def allows(self, condition: str | None) -> bool:
        return self.setup is None or self.setup.allows(condition)

    def entry(self, id: str) -> Entry:
        """A clause that is out of play is given whole."""
        index, clause = self.index, self.index.rulebook.by_id[id]
        if not index.in_play(id, self.setup):
            whole = prose_of(index, None).entry(id)
            return whole._replace(in_play=False, modules=self.worded(index.condition(id)))
        notes = (note for note in clause.notes if self.allows(note.block.condition))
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
        )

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
            for group in self.body(block for block in blocks if self.allows(block.condition))
        )

    def _defined_by(self, clause: Clause) -> set[str]:
        return {name for name, term in self.terms.items() if clause.id in term.defined_in}

    def _with_terms(self, span: Span, seen: set[str]) -> Iterator[Span]:
        found = [] if span.target or span.gloss else list(WORD.finditer(span.text))
        said = tuple(words(word[0])[0] for word in found)
        at = done = 0
        while at < len(said):
            fitting = (p for p in self._phrases.get(said[at], ()) if said[at : at + len(p[0])] == p[0])
            phrase, name = next(fitting, ((said[at],), None))
            if name and name not in seen:
                seen.add(name)
                start, end = found[at].start(), found[at + len(phrase) - 1].end()
                yield from (Span(span.text[done:start]), Span(span.text[start:end], self.term_path(name)))
                done = end
            at += len(phrase)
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
