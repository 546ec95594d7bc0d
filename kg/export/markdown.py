"""A book as Markdown that `tablejudge add` reads back as the same clauses.

So a clause's own text gains nothing. What the other formats say inside it is said in notes below it.
"""

import re
from collections.abc import Iterator

from kg.export.book import Aside, Body, Book, Cover, Group, Passage, Section, Span, Text, passages, plain
from kg.parse.outline.export_marker import COLOPHON
from kg.parse.outline.notes import NOTE

MARKUP = re.compile(r"[\\`*_\[\]<>|~#$]|&(?=#?\w+;)|!$")
OPENS_BLOCK = re.compile(r"^(?:\d{1,9}(?=[.)](?: |$))|(?=[-+=]))")
OPENING_WORDS = 6


def write_markdown(book: Book) -> bytes:
    return ("\n\n".join(_book(book)) + "\n").encode()


def _book(book: Book) -> Iterator[str]:
    yield from _cover(book.cover)
    yield from _matter("House rules", book.house_rules)
    yield from _matter("Front matter", book.front)
    for section in book.sections:
        yield from _section(section)
    if book.glossary:
        yield "## Glossary"
    for term in book.glossary:
        yield f"### {escaped(term.name)}"
        yield from _body(term.body, glossed=True)
        details = {"Also": escaped(", ".join(term.aliases)), "Module": escaped(term.modules)}
        details["See"] = _text(term.see)
        if line := " ".join(f"{name}: {said}." for name, said in details.items() if said):
            yield line
    yield from _matter("Back matter", book.back)


def _cover(cover: Cover) -> Iterator[str]:
    yield f"# {escaped(cover.title)}"
    yield f"{cover.wording}. {cover.scope}."
    yield from (f"{heading}: {escaped('; '.join(names))}." for heading, names in cover.modules)
    yield from (_line(escaped(text)) for text in (cover.credits, *cover.notices) if text)
    yield COLOPHON


def _matter(title: str, body: Body) -> Iterator[str]:
    if body:
        yield f"## {title}"
        yield from _body(body, glossed=True)


def _section(section: Section) -> Iterator[str]:
    name = escaped(f"{section.id} {section.title}".strip())
    yield f'{"#" * min(section.depth + 2, 6)} <a id="{section.anchor}"></a>{name}'
    yield from _body(section.body, glossed=False)
    if remarks := " ".join(_taken_out(section)):
        yield f"> Note: {remarks}"
    yield from map(_aside, section.asides)


def _taken_out(section: Section) -> Iterator[str]:
    if section.modules:
        yield f"Module: {escaped(section.modules)}."
    for passage in passages(section.body):
        if passage.modules:
            opening = " ".join(plain(passage.cells[0]).split()[:OPENING_WORDS])
            yield f"Module for “{escaped(opening)} …”: {escaped(passage.modules)}."
    spans = (span for passage in passages(section.body) for cell in passage.cells for span in cell)
    yield from dict.fromkeys(f"{escaped(span.text)}: {escaped(span.gloss)}." for span in spans if span.gloss)


def _aside(aside: Aside) -> str:
    """One paragraph, since a second would be read as the clause's text."""
    label = escaped(aside.label) + (f" ({escaped(aside.modules)})" if aside.modules else "")
    quoted = (
        ("• " if p.kind == "item" else "") + ", ".join(map(_text, p.cells)) for p in passages(aside.body)
    )
    lead = _text(aside.lead) + ("." if aside.body else "")
    return " ".join((f"> {label}:" if NOTE.fullmatch(f"{label}:") else f"> Note: {label}:", lead, *quoted))


def _body(body: Body, glossed: bool) -> Iterator[str]:
    for group in body:
        if group.kind == "row":
            yield _table(group, glossed)
        elif group.kind == "item":
            yield "\n".join(f"{'  ' * item.depth}- {_words(item, glossed)}" for item in group.passages)
        elif group.kind == "heading":
            yield from (f"**{_words(passage, glossed)}**" for passage in group.passages)
        else:
            yield from (_words(passage, glossed) for passage in group.passages)


def _table(group: Group, glossed: bool) -> str:
    head, *rows = ([_text(cell, glossed) for cell in row.cells] for row in group.passages)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, ["---"] * len(head), *rows))


def _words(passage: Passage, glossed: bool) -> str:
    label = f"({escaped(passage.modules)}) " if glossed and passage.modules else ""
    return _line(label + _text(passage.cells[0], glossed))


def _text(text: Text, glossed: bool = True) -> str:
    return "".join(_span(span, glossed) for span in text)


def _span(span: Span, glossed: bool) -> str:
    words = f"[{escaped(span.text)}](#{span.target})" if span.target else escaped(span.text)
    return f"{words} ({escaped(span.gloss)})" if glossed and span.gloss else words


def escaped(text: str) -> str:
    return MARKUP.sub(r"\\\g<0>", text)


def _line(text: str) -> str:
    """So that it does not open a list, or underline what stands above."""
    return OPENS_BLOCK.sub(r"\g<0>\\", text.strip())
