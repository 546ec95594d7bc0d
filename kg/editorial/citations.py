"""References to nothing, and references whose words do not fit their target."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from kg.editorial.context import Context, Name, context_of
from kg.editorial.topics import Topics
from kg.graph.index import Index
from kg.model import Block, Fault, Link, Rulebook

POOR_FIT = 0.3
"""Up to this share of the words around a reference, its target says nothing of them."""
GOOD_FIT = 0.6
LEAD = 0.25
CLEAR_LEAD = 0.5
BESIDE = 3
LIKELY_FIT = 0.3
SIGNS = 3
"""How many of the five signs that a name belongs to another clause must agree."""


class Citation(NamedTuple):
    at: str
    line: int
    link: Link
    printed: str
    context: Context


def printed_blocks(book: Rulebook) -> Iterator[tuple[str, Block]]:
    """The book's own paragraphs. One outside the clauses counts as part of the first or the last."""
    for clause in book.clauses:
        if clause.id not in book.stand_ins and (clause.summary or not clause.questions):
            ours = [note.block for note in clause.summary.notes] if clause.summary else []
            notes = (
                note.block for note in clause.notes if note.kind != "footnote" and note.block not in ours
            )
            yield from ((clause.id, block) for block in (*clause.blocks, *notes))
    in_clauses = {block for clause in book.clauses for block in clause.blocks}
    entries = (block for term in book.terms for block in term.blocks if block not in in_clauses)
    yield from ((book.clauses[0].id, block) for block in book.front)
    for block in (*entries, *book.back):
        if all(link.origin != "curated" or link.misprint for link in block.links):
            yield book.clauses[-1].id, block


def citation_faults(index: Index) -> Iterator[Fault]:
    citations = list(_citations(index.rulebook))
    reader = _Reader(index, citations)
    found = (reader.dangling(c) if c.link.kind == "dangling" else reader.astray(c) for c in citations)
    yield from {(fault.line, fault.printed): fault for fault in found if fault}.values()


def _citations(book: Rulebook) -> Iterator[Citation]:
    for clause in book.clauses:
        for link in clause.cites:
            if link.kind == "dangling":
                yield Citation(clause.id, clause.line, link, link.target, Context())
    for at, block in printed_blocks(book):
        spans = Counter(link.start for link in block.links)
        for link in block.links:
            is_range = spans[link.start] > 1
            if link.origin == "printed" and link.kind != "external":
                printed = link.target if is_range else block.text[link.start : link.end]
                yield Citation(
                    at, block.line, link, printed, Context() if is_range else context_of(block, link)
                )


class _Reader:
    def __init__(self, index: Index, citations: list[Citation]) -> None:
        self.topics = Topics(index)
        self.clauses = index.rulebook.by_id
        self.usage: dict[Name, Counter[str]] = defaultdict(Counter)
        """Where the book sends the reader after each name."""
        for citation in citations:
            if citation.link.kind == "clause":
                for name in citation.context.names:
                    self.usage[name][citation.link.target] += 1

    def dangling(self, citation: Citation) -> Fault:
        named = next((id for _, id in self._named(citation)), None)
        fit, near = self._best_near(citation)
        meant = named or (near if fit >= LIKELY_FIT else None)
        detail = f"It cites {citation.link.target}, but the book has no such clause."
        return Fault(citation.at, "dangling", detail, meant, line=citation.line, printed=citation.printed)

    def astray(self, citation: Citation) -> Fault | None:
        target, context = citation.link.target, citation.context
        # A clause that points to one of its own parts means "more below", whatever words come before.
        if citation.at in self.topics.ancestors(target):
            return None
        # Our summary mends the book's misprints, so a reference that it repeats has been read and is right.
        summary = self.clauses[citation.at].summary
        if summary and any(link.target == target for link in summary.links()):
            return None
        if (
            context.title
            and self.topics.mentions(target, context.title_name)
            and not self._by_title(citation)
        ):
            return None
        ways = (self._by_title, self._by_name, self._by_sibling, self._by_words)
        meant = next(filter(None, (way(citation) for way in ways)), None)
        if meant is None:
            return None
        words = context.title or context.quote
        detail = f"It cites {self._called(target)} for “{words}”, which may fit {self._called(meant)} better."
        detail += " This is a guess from the words."
        return Fault(citation.at, "wrong-target", detail, meant, line=citation.line, printed=citation.printed)

    def _by_title(self, citation: Citation) -> str | None:
        """`See rule 7, "Combat"`, where another clause has that title."""
        title, target = citation.context.title_name, citation.link.target
        holders = self.topics.titled(title)
        if not holders or any(self.topics.related(target, id) for id in holders):
            return None
        return None if self.topics.is_about(target, title) else self.topics.closest(target, holders)

    def _by_name(self, citation: Citation) -> str | None:
        """`Dirtside (B5)`, where B4 has that title or is what the book cites for it elsewhere."""
        target, topics = citation.link.target, self.topics
        name, id = next(self._named(citation), ((), target))
        if (
            topics.related(target, id)
            or topics.related(citation.at, id)
            or any(topics.is_about(target, (word,)) for word in name[-1:])
        ):
            return None
        is_sibling, is_title, usage = (
            id in topics.siblings(target),
            id in topics.titled(name),
            self.usage[name],
        )
        if topics.mentions(target, name):
            is_sure = is_title and is_sibling and usage[id] >= 2 and usage[target] == 1
        else:
            is_near = is_sibling or id in topics.near(target)
            is_foreign = topics.fit(citation.context, target) <= POOR_FIT
            is_sure = sum((is_near, is_title, usage[id] > 0, len(name) > 1, is_foreign)) >= SIGNS
        return id if is_sure and not self._fits_its_title(citation) else None

    def _by_sibling(self, citation: Citation) -> str | None:
        """The words next to it are in a sibling's title, and the sentence has none from its target's."""
        target, topics, words = citation.link.target, self.topics, citation.context.words
        own = topics.title_words(target)
        if not own or not words:
            return None
        beside = set(words[:BESIDE])
        others = (id for id in topics.siblings(target) if not topics.related(id, citation.at))
        for id in sorted(others, key=lambda id: -len(beside & topics.title_words(id))):
            title = topics.title_words(id)
            said = (title - own) & beside
            if said and (own - title).isdisjoint(words) and len(title & beside) >= min(2, len(title) - 1):
                is_foreign = not any(topics.mentions(target, (word,)) for word in said)
                if (
                    is_foreign
                    and topics.fit(citation.context, id) > topics.fit(citation.context, target) + LEAD
                ):
                    return id
        return None

    def _by_words(self, citation: Citation) -> str | None:
        """The sentence has little in common with its target, and much with a sibling or a slip's ID."""
        own = self.topics.fit(citation.context, citation.link.target)
        if own > POOR_FIT or not self.topics.is_telling(citation.context) or self._fits_its_title(citation):
            return None
        fit, near = self._best_near(citation)
        return near if fit >= max(GOOD_FIT, own + CLEAR_LEAD) else None

    def _fits_its_title(self, citation: Citation) -> bool:
        return self.topics.is_named_in(citation.link.target, citation.context.words)

    def _named(self, citation: Citation) -> Iterator[tuple[Name, str]]:
        """The clauses that the words before a reference name, the longest name first."""
        target = citation.link.target
        for name in (citation.context.title_name, *citation.context.names):
            holders = [id for id in self.topics.titled(name) if id != citation.at]
            usual = self.usage[name].most_common(2)
            if holders:
                related = [id for id in holders if self.topics.related(target, id)]
                yield name, (related or [max(holders, key=lambda id: dict(usual).get(id, 0))])[0]
            elif usual and usual[0][1] >= 2 and usual[0][1] >= self.usage[name].total() - 1:
                yield name, usual[0][0]

    def _best_near(self, citation: Citation) -> tuple[float, str | None]:
        topics, target = self.topics, citation.link.target
        near = (
            id
            for id in (*topics.near(target), *topics.siblings(target))
            if not topics.related(id, citation.at)
        )
        fits = ((topics.own_fit(citation.context, id), id) for id in near if not topics.related(id, target))
        return max(fits, key=lambda pair: pair[0], default=(0.0, None))

    def _called(self, id: str) -> str:
        title = self.clauses[id].title
        return f"{id} ({title})" if title else id
