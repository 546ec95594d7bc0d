"""A whole ruleset as plain triples, ready for rdflib or Oxigraph. docs/vocabulary.md describes them."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from kg.graph.edges import Edge, edges, structure
from kg.graph.index import Index
from kg.graph.layer_triples import layer_triples
from kg.graph.vocabulary import (
    CONDITION,
    DCTERMS,
    EXTERNAL,
    PROV,
    RDF,
    RDFS,
    SKOS,
    TJ,
    TYPE,
    XSD,
    Triple,
    Value,
    iri,
    ruleset_iri,
)
from kg.model import Block, Clause, Rulebook, Term
from kg.modules import Setup, mentioned
from kg.trimming import trimmed_blocks, trimmed_clause

EMAIL = re.compile(r"[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}")
IDENTIFIER, TITLE, TEXT = DCTERMS + "identifier", DCTERMS + "title", TJ + "text"
RULESET, IN_PLAY, ORIGIN = TJ + "ruleset", TJ + "inPlay", TJ + "origin"


def triples(
    index: Index, setup: Setup | None = None, only: str | Iterable[str] | None = None
) -> Iterator[Triple]:
    """What is in play, or some clauses of it with their neighbours named. A triple may come twice."""
    book = _trimmed(index.rulebook, setup)
    wanted = [index.clause(id).id for id in ([only] if isinstance(only, str) else only or ())]
    chosen = book.clauses if only is None else [book.by_id[id] for id in wanted]
    shown = {iri(book.id, clause.id): clause for clause in chosen if index.in_play(clause.id, setup)}
    playing = {iri(book.id, id) for id in book.by_id if index.in_play(id, setup)}
    joins = [t for t in structure(book) if t[0] in shown or (t[0] in playing and t[2] in shown)]
    rest = [*_glossary(index, setup), *_faults(index, setup)] if only is None else []
    for scope in [None] if only is None else wanted:
        if index.package:
            from kg.graph.rule_triples import RuleTriples

            rest += RuleTriples(index, setup, scope)
        rest += layer_triples(index, setup, scope)
    named = {node for triple in (*joins, *rest) for node in (triple[0], triple[2])}
    named.update(shown if only is None else [iri(book.id, id) for id in wanted])
    yield from _ruleset(book, setup)
    for position, clause in enumerate(book.clauses, 1):
        if (node := iri(book.id, clause.id)) in named:
            yield from _heading(book, clause, position)
            if node not in playing:
                yield node, IN_PLAY, Value(False)
    for node, clause in shown.items():
        yield from _content(index, node, clause)
        for edge in edges(book, clause):
            yield from _provenance(index, edge)
    yield from joins
    yield from rest


def n_triples(statements: Iterable[Triple]) -> bytes:
    return "".join(f"<{s}> <{p}> {_n_triples_object(o)} .\n" for s, p, o in statements).encode()


def _n_triples_object(node: str | Value) -> str:
    if not isinstance(node, Value):
        return f"<{node}>"
    # JSON's escapes in strings, and its numbers and booleans, are all valid here.
    written = json.dumps(node.value, ensure_ascii=False)
    if isinstance(node.value, str):
        return written
    return f'"{written}"^^<{XSD}{"boolean" if isinstance(node.value, bool) else "integer"}>'


def _trimmed(book: Rulebook, setup: Setup | None) -> Rulebook:
    """Without the paragraphs of modules that are out, and so without the references that they make."""
    return (
        book
        if setup is None
        else replace(book, clauses=tuple(trimmed_clause(c, setup) for c in book.clauses))
    )


def _says(node: str, predicate: str, text: str | None) -> Iterator[Triple]:
    """No triple for no text, and no e-mail address in any."""
    if text:
        yield node, predicate, Value(EMAIL.sub("[address removed]", text) if "@" in text else text)


def _member(node: str, kind: str, book: Rulebook) -> Iterator[Triple]:
    yield node, TYPE, kind
    yield node, RULESET, ruleset_iri(book.id)


def _ruleset(book: Rulebook, setup: Setup | None) -> Iterator[Triple]:
    node, source = ruleset_iri(book.id), iri(book.id, "source", "book")
    yield node, TYPE, TJ + "Ruleset"
    yield node, IDENTIFIER, Value(book.id)
    yield from _says(node, TITLE, book.title)
    yield node, TJ + "wording", Value(book.text)
    yield node, PROV + "wasDerivedFrom", source
    yield source, TYPE, PROV + "Entity"
    yield from _says(source, DCTERMS + "bibliographicCitation", book.credits)
    for module in book.modules:
        node = iri(book.id, "module", module.id)
        yield from _member(node, TJ + "Module", book)
        yield node, IDENTIFIER, Value(module.id)
        yield from _says(node, TITLE, module.title)
        yield node, TJ + "default", Value(module.default)
        yield from ((node, DCTERMS + "requires", iri(book.id, "module", need)) for need in module.needs)
        if setup is not None and module.id not in setup.on:
            yield node, IN_PLAY, Value(False)


def _heading(book: Rulebook, clause: Clause, position: int) -> Iterator[Triple]:
    node = iri(book.id, clause.id)
    yield from _member(node, TJ + "Clause", book)
    yield node, IDENTIFIER, Value(clause.id)
    yield from _says(node, TITLE, clause.title)
    yield node, TJ + "position", Value(position)


def _content(index: Index, node: str, clause: Clause) -> Iterator[Triple]:
    yield from _says(node, TEXT, clause.text)
    yield from _says(node, TJ + "summary", clause.summary.text if clause.summary else None)
    yield from _modules(index, node, index.condition(clause.id))
    for question in clause.questions:
        yield from _says(node, TJ + "question", question)
    for number, note in enumerate(clause.notes, 1):
        yield node, SKOS + "note", f"{node}/note/{number}"
        yield f"{node}/note/{number}", DCTERMS + "type", Value(note.kind)
        yield from _passage(index, f"{node}/note/{number}", note.block)
    for number, block in enumerate(clause.blocks, 1):
        if block.condition:
            yield node, DCTERMS + "hasPart", f"{node}/paragraph/{number}"
            yield from _passage(index, f"{node}/paragraph/{number}", block)


def _passage(index: Index, node: str, block: Block) -> Iterator[Triple]:
    yield node, TYPE, TJ + "Passage"
    yield from _says(node, TEXT, block.text)
    yield from _says(node, CONDITION, block.condition)
    yield from _modules(index, node, block.condition)


def _modules(index: Index, node: str, condition: str | None) -> Iterator[Triple]:
    return ((node, TJ + "module", iri(index.id, "module", module)) for module in mentioned(condition))


def _provenance(index: Index, edge: Edge) -> Iterator[Triple]:
    subject, predicate, target = edge.triple(index.id)
    node = iri(index.id, edge.source, predicate.replace("#", "/").rpartition("/")[2], edge.target)
    yield node, TYPE, RDF + "Statement"
    yield node, RDF + "subject", subject
    yield node, RDF + "predicate", predicate
    yield node, RDF + "object", target
    yield node, ORIGIN, TJ + edge.origin
    yield from _says(node, RDFS + "comment", edge.reason)
    yield from _says(node, TJ + "misprint", edge.misprint)
    if predicate == EXTERNAL:
        yield from _external(index, edge.target)


def _external(index: Index, id: str) -> Iterator[Triple]:
    node = iri(index.id, "external", id)
    yield from _member(node, TJ + "External", index.rulebook)
    yield node, IDENTIFIER, Value(id)
    if ref := index.companion_ref(id):
        yield node, TJ + "resolvesTo", iri(*ref)


def _glossary(index: Index, setup: Setup | None) -> Iterator[Triple]:
    scheme, seen = iri(index.id, "glossary", "terms"), set()
    for term in index.rulebook.terms:
        if _term_in_play(index, term, setup) and term.name not in seen:
            seen.add(term.name)
            yield from _member(scheme, SKOS + "ConceptScheme", index.rulebook)
            yield from _term(index, scheme, replace(term, blocks=trimmed_blocks(term.blocks, setup)))


def _term_in_play(index: Index, term: Term, setup: Setup | None) -> bool:
    defined = not term.defined_in or any(index.in_play(id, setup) for id in term.defined_in)
    return defined and (setup is None or setup.allows(term.condition))


def _term(index: Index, scheme: str, term: Term) -> Iterator[Triple]:
    node = iri(index.id, "term", term.name)
    yield from _member(node, SKOS + "Concept", index.rulebook)
    yield node, SKOS + "inScheme", scheme
    yield from _says(node, SKOS + "prefLabel", term.name)
    yield from _says(node, SKOS + "definition", term.text)
    yield from _says(node, CONDITION, term.condition)
    for alias in term.aliases:
        yield from _says(node, SKOS + "altLabel", alias)
    for id in term.defined_in:
        if id in index.rulebook.by_id:
            yield node, RDFS + "isDefinedBy", iri(index.id, id)


def _faults(index: Index, setup: Setup | None) -> Iterator[Triple]:
    for number, fault in enumerate(index.rulebook.faults, 1):
        if fault.at in index.rulebook.by_id and index.in_play(fault.at, setup):
            node = iri(index.id, "fault", number)
            yield from _member(node, TJ + "Fault", index.rulebook)
            yield node, TJ + "at", iri(index.id, fault.at)
            yield node, DCTERMS + "type", Value(fault.kind)
            yield node, ORIGIN, TJ + fault.origin
            yield from _says(node, DCTERMS + "description", fault.detail)
            yield from _says(node, TJ + "meant", fault.meant)
