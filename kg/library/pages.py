"""What the site needs of a library beyond `Library`'s methods. None of it is public.

`web` imports from `kg.library` and `kg.errors` alone, so the stages behind them can change freely.
"""

from kg.export import FORMATS, PAPERS
from kg.export.selection import terms_in_play
from kg.export.subjects import alphabetical
from kg.graph.index import Index
from kg.graph.vocabulary import BASE
from kg.layers.layer import Layer
from kg.layers.packing import id_of, is_packed, pack
from kg.layers.setups import setup_for
from kg.library.prose import Entry, Prose, clause_path, prose_of
from kg.library.reading import listed
from kg.manifest import Manifest
from kg.model import Clause, FaultKind, Module, Term
from kg.modules import Setup, choose
from kg.rules.actions import Action
from kg.rules.facts import MAX_ITEMS, unindexed
from kg.rules.schema import json_schema
from kg.rules.values import flatten, plain, spoken

__all__ = [
    "BASE",
    "FORMATS",
    "MAX_ITEMS",
    "PAPERS",
    "Action",
    "Clause",
    "Entry",
    "FaultKind",
    "Index",
    "Layer",
    "Manifest",
    "Module",
    "Prose",
    "Setup",
    "Term",
    "choose",
    "clause_graph",
    "clause_path",
    "flatten",
    "glossary_by_letter",
    "id_of",
    "is_packed",
    "json_schema",
    "listed",
    "pack",
    "plain",
    "prose_of",
    "setup_for",
    "spoken",
    "unindexed",
]


def clause_graph(index: Index, setup: Setup | None, id: str, format: str) -> bytes:
    from kg.graph.build import serialise, to_graph

    return serialise(to_graph(index, setup, only=id), format)


def glossary_by_letter(index: Index, setup: Setup | None, typed: str = "") -> dict[str, list[Term]]:
    """The terms in play that have the typed letters in one of their names. Numbers come under #."""
    letters: dict[str, list[Term]] = {}
    for term in sorted(terms_in_play(index, setup), key=lambda term: alphabetical(term.name)):
        if typed.strip().casefold() in " ".join((term.name, *term.aliases)).casefold():
            first = alphabetical(term.name)[0][:1].upper()
            letters.setdefault(first if first.isalpha() else "#", []).append(term)
    return letters
