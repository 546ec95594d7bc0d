"""Short ways to parse a book as `add` does, and to compare the result with what was meant."""

import re
from collections import Counter

from kg.manifest import read_manifest
from kg.parse import ids, infer_manifest, parse_book
from kg.parse.numbering import numbering_of
from kg.parse.wording import squash
from kg.read import read
from tests.parse.invented import CHART

KEYWORD = re.compile(r"^(?:rule|section|article|appendix) (?=no\.|\d|[A-Z]+\b)", re.IGNORECASE | re.MULTILINE)
"""Part of a label."""


def parse(source, name="book.txt", edit=lambda manifest: manifest):
    lines = read(source.encode() if isinstance(source, str) else source, name)
    return parse_book(lines, read_manifest(edit(infer_manifest(lines, "book"))))


def cited(clause, kind="clause"):
    return [link.target for link in clause.links() if link.kind == kind]


def misses(invented, book):
    """Each way in which a parsed book differs from the invented one. IDs may be spelled another way."""
    found = {(ids.key(clause.id), ids.REPEAT in clause.id): clause for clause in book.clauses}
    for rule in invented.rules:
        clause = found.pop((ids.key(rule.id), False), None)
        if clause is None:
            yield "lost", rule.id
            continue
        chart = [cell for row in CHART for cell in row] * rule.has_chart
        if ids.key(clause.parent or "") != ids.key(rule.parent or ""):
            yield "parent", rule.id, clause.parent
        if clause.title != rule.title:
            yield "title", rule.id, clause.title
        elif squash(clause.text) != squash("".join([*rule.paragraphs, *rule.bullets, *chart])):
            yield "text", rule.id, clause.text
        if list(map(ids.key, cited(clause))) != list(map(ids.key, rule.cites)):
            yield "links", rule.id, cited(clause), rule.cites
    yield from (("false", clause.id) for clause in found.values())


def lost_words(lines, book, manifest=None):
    """The words of a book's lines that are neither in the parsed book nor on a line of named noise."""
    noise = {entry.line for entry in book.noise}
    printed = KEYWORD.sub("", "\n".join(line.text for line in lines if line.number not in noise))
    for pattern in numbering_of(manifest).strip if manifest else ():
        printed = pattern.sub("", printed)
    kept = [block.text for block in (*book.front, *book.back)]
    for clause in book.clauses:
        kept += [clause.id, clause.title, clause.text, *(f"{n.kind} {n.block.text}" for n in clause.notes)]
    for term in book.terms:
        kept += [term.name, *term.aliases, term.text] * (term.line not in {c.line for c in book.clauses})
    return _words(printed) - _words(" ".join(kept))


def _words(text):
    """Whole across a wrap, and singular, as the kind of a note is."""
    words = re.findall(r"[^\W\d_]{4,}", re.sub(r"(?<=\w)-\s*(?=\w)", "", text).casefold())
    return Counter(word.removesuffix("s") for word in words)
