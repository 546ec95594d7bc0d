"""Search and routing over a shelf: which books a query covers, and under which setups."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from kg.graph.index import Index
from kg.library.reading import listed, setup_of
from kg.library.shelf import Shelf
from kg.modules import Setup, choose, kebab

if TYPE_CHECKING:
    from kg.search.searcher import Scope

Json = dict[str, Any]


def search(
    shelf: Shelf, query: str, ruleset: str | None, with_: Iterable[str], without: Iterable[str], limit: int
) -> Json:
    """A companion book joins its host's search."""
    if ruleset:
        host = shelf.index(ruleset)
        scopes = [(host, setup_of(host, with_, without)), *((book, None) for book in host.companions)]
    else:
        scopes = _everywhere(shelf.indexes(), listed(with_), listed(without))
    return shelf.searcher.search(query, scopes, limit)


def _everywhere(indexes: Sequence[Index], with_: list[str], without: list[str]) -> list["Scope"]:
    """Each book takes the modules that it has. One that no book has is still an error."""
    if with_ or without:
        choose([module for index in indexes for module in index.rulebook.modules], with_, without)
    return [(index, _own_setup(index, with_, without)) for index in indexes]


def _own_setup(index: Index, with_: list[str], without: list[str]) -> Setup | None:
    known = {"all", "default", *(module.id for module in index.rulebook.modules)}
    added, removed = ([name for name in names if kebab(name) in known] for names in (with_, without))
    return setup_of(index, added, removed)
