"""Search and routing over a shelf: which books a query covers, and under which setups."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from kg.graph.index import Index
from kg.layers.document import read_document
from kg.layers.layer import rules_of
from kg.layers.packing import is_packed, unpack
from kg.layers.setups import shown_layers
from kg.library.reading import listed, setup_of
from kg.library.shelf import Shelf
from kg.modules import Setup, choose, kebab

if TYPE_CHECKING:
    from kg.search.searcher import Scope

Json = dict[str, Any]


def search(
    shelf: Shelf,
    query: str,
    ruleset: str | None,
    with_: Iterable[str],
    without: Iterable[str],
    limit: int,
    *,
    for_a_move: bool = False,
) -> Json:
    """A companion book joins its host's search. For a move, no layer is found that is off."""
    if ruleset:
        host = shelf.index(ruleset)
        scopes = [(host, setup_of(host, with_, without)), *((book, None) for book in host.companions)]
    else:
        scopes = _everywhere(shelf.indexes(), listed(with_), listed(without))
    ours = [
        (index, rule)
        for index, setup in scopes
        for rule in rules_of(shown_layers(index, setup) if setup or not for_a_move else ())
        if index.in_play(rule.clause, setup)
    ]
    if not ours:
        return shelf.searcher.search(query, scopes, limit)
    from kg.search.results.house_rules import with_house_rules

    books = [(index, setup and replace(setup, layers=())) for index, setup in scopes]
    return with_house_rules(shelf.searcher.search(query, books, limit), query, ours, limit)


def _everywhere(indexes: Sequence[Index], with_: list[str], without: list[str]) -> list["Scope"]:
    """Each book takes the modules that it has. One that no book has is still an error."""
    if with_ or without:
        layers = {id for index in indexes for id in index.layers}
        added, removed = (
            [n for n in names if not is_packed(n) and kebab(n) not in layers] for names in (with_, without)
        )
        choose([module for index in indexes for module in index.rulebook.modules], added, removed, layers)
    return [(index, _own_setup(index, with_, without)) for index in indexes]


def _own_setup(index: Index, with_: list[str], without: list[str]) -> Setup | None:
    known = {"all", "default", *index.layers, *(module.id for module in index.rulebook.modules)}
    added, removed = ([name for name in names if kebab(name) in known] for names in (with_, without))
    carried = [name for name in with_ if is_packed(name) and read_document(unpack(name)).ruleset == index.id]
    return setup_of(index, added + carried, removed)
