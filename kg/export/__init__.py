"""A ruleset as a book for one table, without the modules that are out. See docs/export.md."""

from dataclasses import replace
from typing import TYPE_CHECKING

from kg.errors import BadInput, nearest
from kg.modules import Setup

if TYPE_CHECKING:
    from kg.graph.index import Index

__all__ = ["FORMATS", "PAPERS", "export"]

FORMATS = {
    "html": "text/html; charset=utf-8",
    "md": "text/markdown; charset=utf-8",
    "pdf": "application/pdf",
    "ttl": "text/turtle; charset=utf-8",
    "jsonld": "application/ld+json",
}
"""Each format, which is also its file's suffix, with its media type."""
PAPERS = ("a4", "letter")


def export(
    index: "Index",
    setup: Setup | None = None,
    format: str = "html",
    paper: str = "a4",
    editorial_notes: bool = True,
    aid: bool = False,
) -> bytes:
    """The same bytes for the same input. No setup gives the whole book, with its modules labelled."""
    format, paper = _one_of(tuple(FORMATS), format, "format"), _one_of(PAPERS, paper, "paper")
    if format in ("ttl", "jsonld"):
        return _graph(index, setup, format, editorial_notes, aid)
    if aid:
        from kg.export.aid.writing import write_aid

        return write_aid(index, setup, format, paper)

    from kg.export.assembly import assemble

    if format == "pdf":
        from kg.export.pdf import write_pdf

        return write_pdf(lambda: assemble(index, setup, editorial_notes), paper)
    book = assemble(index, setup, editorial_notes)
    if format == "html":
        from kg.export.html import write_html

        return write_html(book, paper)

    from kg.export.markdown import write_markdown

    return write_markdown(book)


def _graph(index: "Index", setup: Setup | None, format: str, editorial_notes: bool, aid: bool) -> bytes:
    from kg.export.aid.assembly import assemble_aid, or_default
    from kg.export.selection import select, without_editorial_notes
    from kg.graph.build import serialise, to_graph

    setup = or_default(index, setup) if aid else setup
    only = assemble_aid(index, setup).clauses if aid else None
    # The graph leaves clauses out by itself, as it must still name those that are cited.
    book = replace(index.rulebook, terms=select(index, setup).terms)
    book = book if editorial_notes else without_editorial_notes(book)
    return serialise(to_graph(replace(index, rulebook=book), setup, only), format)


def _one_of(known: tuple[str, ...], given: str, what: str) -> str:
    if (name := given.strip().casefold()) not in known:
        raise BadInput(f"There is no {what} {given[:40]!r}.{nearest(name, known)}")
    return name
