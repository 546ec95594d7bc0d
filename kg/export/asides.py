"""What stands under a clause: its notes, the rules that change it, its exceptions and its misprints."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache

from kg.export.book import Aside, AsideKind, Span, Text
from kg.export.house_rules import house_rules_under
from kg.export.typesetter import Typesetter, listed, scrubbed
from kg.export.usage import Glossary
from kg.graph.index import Index
from kg.model import Block, Clause, Fault, Link, Rulebook, Term
from kg.modules import Setup
from kg.parse.links.references import Linker
from kg.parse.numbering import numbering_of

STAND_IN = "Your copy lacks this clause, so this is a model-written summary of it."
NOTE_LOOKS: dict[str, AsideKind] = {"example": "example", "footnote": "footnote"}


class Asides:
    def __init__(self, index: Index, kept: Rulebook, typesetter: Typesetter, setup: Setup | None) -> None:
        self._index, self._kept, self._set, self._whole = index, kept.by_id, typesetter, setup is None
        self._setup = setup
        out = (module for module in kept.modules if setup and module.default and module.id not in setup.on)
        self._modules_out = Glossary(tuple(Term(module.title) for module in out))
        self._faults: dict[str, list[Fault]] = defaultdict(list)
        for fault in kept.faults:
            self._faults[fault.at].append(fault)

    def under(self, clause: Clause) -> tuple[Aside, ...]:
        """A change comes first, because it is a rule."""
        remarks = (Aside("remark", label, text) for label, text in self._remarks(clause) if text)
        return (
            *house_rules_under(clause.id, self._setup),
            *self._changes(clause),
            *self._notes(clause),
            *remarks,
        )

    def _notes(self, clause: Clause) -> Iterator[Aside]:
        for note in clause.notes:
            label, text = scrubbed(note.kind).capitalize(), self._set.text(note.block)
            modules = self._set.label(note.block.condition)
            yield Aside(NOTE_LOOKS.get(note.kind, "note"), label, text, (), modules)

    def _changes(self, clause: Clause) -> Iterator[Aside]:
        """At one table the other rule is printed here in full. The whole book only points to it."""
        for rule in self._in_play(self._index.changed_by(clause.id)):
            label = self._set.worded(self._index.condition(rule.id)) or "Changed"
            lead = self._explained(rule, clause)
            if self._whole:
                yield Aside("remark", label, lead)
            else:
                yield Aside("change", label, lead, self._set.body(rule.blocks))

    def _remarks(self, clause: Clause) -> Iterator[tuple[str, Text]]:
        if self._index.rulebook.source(clause) != self._index.rulebook.text:
            yield "Unofficial", (Span(STAND_IN),)
        yield "Exception to", listed(self._overridden(clause), "; ")
        for winner in self._in_play(self._index.excepted_by(clause.id)):
            if clause.id not in winner.changes:
                yield "Exception", self._explained(winner, clause)
        yield "Changes", listed((self._set.reference(c.id),) for c in self._in_play(clause.changes))
        yield "See also", listed((self._set.reference(id),) for id in self._cited_unseen(clause))
        yield "Same number", listed(map(self._named, self._in_play(self._index.twins(clause.id))))
        for fault in self._faults.get(clause.id, ()):
            if heading := self._told_as(fault, clause):
                yield heading, self._linked(fault.detail)

    def _overridden(self, clause: Clause) -> Iterator[Text]:
        """The reason stands under the clause that loses, or here if that is in another book."""
        for override in clause.exception_to:
            if override.target in self._kept:
                yield self._named(self._kept[override.target])
            elif override.target not in self._index.rulebook.by_id:
                yield Span(override.target), *self._why(override.reason)

    def _cited_unseen(self, clause: Clause) -> list[str]:
        """Clauses that it cites in its title or by name, where the text has no ID to follow."""
        seen = {link.target for block in clause.blocks for link in block.links}
        unseen = (link.target for link in clause.cites if link.kind == "clause" and link.target not in seen)
        return list(dict.fromkeys(unseen))

    def _told_as(self, fault: Fault, clause: Clause) -> str | None:
        if fault.printed and fault.meant:
            uncut = self._index.rulebook.by_id[clause.id]
            left_with_its_paragraph = _cites(uncut, fault.meant) and not _cites(clause, fault.meant)
            return None if left_with_its_paragraph else "Misprint"
        if fault.kind == "misnumbered":
            return "Misprint"
        already_told = any(note.kind == "unclear" for note in clause.notes)
        return "Fault in the book" if fault.origin == "curated" and not already_told else None

    def _in_play(self, ids: Iterable[str]) -> Iterator[Clause]:
        return (self._kept[id] for id in ids if id in self._kept)

    def _named(self, clause: Clause) -> Text:
        return self._set.reference(clause.id), Span(scrubbed(f" {clause.title}").rstrip())

    def _explained(self, winner: Clause, loser: Clause) -> Text:
        # A detected exception's reason is only the book's own sentence again.
        ours = (override for override in winner.exception_to if override.origin != "detected")
        reasons = (override.reason for override in ours if override.target == loser.id)
        reason = next(reasons, "")
        # A change is there because a module is out. Any other reason that names such a module is moot.
        is_moot = loser.id not in winner.changes and self._modules_out.names_in(reason)
        return self._named(winner) + self._why("" if is_moot else reason)

    def _why(self, reason: str) -> Text:
        return (Span(" ("), *self._linked(reason), Span(")")) if reason else ()

    def _linked(self, remark: str) -> Text:
        """Reasons and faults come as bare text, but they too may cite a clause that is out."""
        links = _linker(self._index)(remark)
        return self._set.text(Block(remark, links=tuple(link for link in links if link.kind == "clause")))


@lru_cache(maxsize=4)
def _linker(index: Index) -> Callable[[str], tuple[Link, ...]]:
    return cache(Linker(index.rulebook.clauses, numbering_of(index.manifest)).links)


def _cites(clause: Clause, id: str) -> bool:
    return any(link.target == id for link in clause.links())
