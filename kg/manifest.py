"""A ruleset's manifest, `ruleset.toml`: its title, credits, books, modules and numbering."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from kg.errors import BadInput, nearest
from kg.model import Module
from kg.modules import OPERATORS

NAME = re.compile(r"[a-z0-9][a-z0-9-]{0,39}")
WORDS = ("id", "title", "short", "credits", "scope", "missing", "series", "about")
TABLES = ("numbering", "search")
"""Those that another stage reads."""
MODULE_SETTINGS = ("id", "title", "default", "needs", "marks", "clauses")
BOOK_SETTINGS = ("id", "title", "chapters", "glossary", "shipped_first")
TYPO = 0.75
"""How like a setting's name an unknown one must be to count as a slip."""


@dataclass(frozen=True, slots=True)
class Book:
    """One of the printed books of a shipped game. A user adds each as a file of its own."""

    id: str
    title: str
    chapters: tuple[str, ...] = ()
    """How the IDs of its clauses open."""
    glossary: bool = False
    shipped_first: bool = False
    """The game once had no other, so this is the book in a library that does not say which it holds."""

    def holds(self, clause_id: str) -> bool:
        return clause_id.startswith(self.chapters)


@dataclass(frozen=True)
class Preset:
    """A setup with a name, such as the core game."""

    id: str
    title: str
    with_: tuple[str, ...] = ()
    without: tuple[str, ...] = ()


@dataclass(frozen=True)
class Manifest:
    id: str
    title: str
    short: str = ""
    credits: str = ""
    scope: str = ""
    """What no ruling on this ruleset checks."""
    missing: str = ""
    """What its external references point into."""
    series: str = ""
    """Shared by the editions of one game."""
    modules: tuple[Module, ...] = ()
    tables: Mapping[str, Any] = field(default_factory=dict)
    """The file's other tables, such as `numbering`, for the stage that reads each."""
    about: str = ""
    """What a player should know before choosing it."""
    featured: bool = False
    """It comes first in the list of games."""
    presets: tuple[Preset, ...] = ()
    declared_books: tuple[Book, ...] = ()
    is_users: bool = False
    """Whether a user edits it, so that no test has tried its patterns."""

    @property
    def books(self) -> tuple[Book, ...]:
        """A game that declares none has one, which holds every clause."""
        return self.declared_books or (Book("rules", self.title, ("",), shipped_first=True),)


def read_manifest(text: str, source: str = "ruleset.toml", is_users: bool = False) -> Manifest:
    try:
        data = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BadInput(f"{source} is not valid TOML: {error}") from error
    _check_names(data, (*WORDS, "module", "book", *TABLES), source, is_users)
    words = {key: _take(data, key, "", source) for key in WORDS}
    if not NAME.fullmatch(words["id"]) or not words["title"]:
        raise BadInput(f"{source} needs a title, and an id of small letters, digits and hyphens.")
    modules = tuple(_module(row, source, is_users) for row in _rows(data, "module", source))
    known = [module.id for module in modules]
    for need in (need for module in modules for need in module.needs if need not in known):
        raise BadInput(f"{source}: a module needs {need!r}, which is not defined.{nearest(need, known)}")
    books = tuple(_book(row, source) for row in _rows(data, "book", source))
    presets = tuple(_preset(row, known, source) for row in _rows(data, "preset", source))
    featured = _take(data, "featured", False, source)
    return Manifest(
        **words,
        modules=modules,
        tables=data,
        featured=featured,
        presets=presets,
        declared_books=books,
        is_users=is_users,
    )


def _preset(row: dict[str, Any], modules: list[str], source: str) -> Preset:
    if not NAME.fullmatch(id := _take(row, "id", "", source)):
        raise BadInput(f"{source}: a preset needs an id of small letters, digits and hyphens.")
    added, removed = (tuple(map(str, _take(row, key, [], source))) for key in ("with", "without"))
    for name in (name for name in (*added, *removed) if name not in modules):
        raise BadInput(f"{source}: a preset names {name!r}, which is not defined.{nearest(name, modules)}")
    return Preset(id, _take(row, "title", id, source), added, removed)


def _rows(data: dict[str, Any], key: str, source: str) -> list[dict[str, Any]]:
    rows = data.pop(key, [])
    if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        raise BadInput(f"{source}: write each {key} as a [[{key}]] table.")
    return rows


def _module(row: dict[str, Any], source: str, is_users: bool) -> Module:
    _check_names(row, MODULE_SETTINGS, f"{source}: [[module]]", is_users)
    name = _take(row, "id", "", source)
    if not NAME.fullmatch(name) or name in OPERATORS | {"all", "default"}:
        raise BadInput(f"{source}: {name!r} cannot be a module's id. Use small letters, digits and hyphens.")
    return Module(
        id=name,
        title=_take(row, "title", name, source),
        default=_take(row, "default", True, source),
        needs=tuple(map(str, _take(row, "needs", [], source))),
        marks=tuple(map(str, _take(row, "marks", [], source))),
        clauses=tuple(map(str, _take(row, "clauses", [], source))),
    )


def _book(row: dict[str, Any], source: str) -> Book:
    _check_names(row, BOOK_SETTINGS, f"{source}: [[book]]", strictly=True)
    name = _take(row, "id", "", source)
    if not NAME.fullmatch(name):
        raise BadInput(f"{source}: {name!r} cannot be a book's id. Use small letters, digits and hyphens.")
    return Book(
        id=name,
        title=_take(row, "title", name, source),
        chapters=tuple(map(str, _take(row, "chapters", [], source))),
        glossary=_take(row, "glossary", False, source),
        shipped_first=_take(row, "shipped_first", False, source),
    )


def _check_names(table: Mapping[str, Any], known: Iterable[str], where: str, strictly: bool) -> None:
    """A misspelt setting is always refused. Strictly, so is any other unknown one but a remark in quotes."""
    for name in sorted(table.keys() - known):
        from difflib import get_close_matches

        meant = get_close_matches(name[:40].casefold(), list(known), 1, TYPO)
        if meant or (strictly and not isinstance(table[name], str)):
            advice = f"Did you mean {meant[0]}?" if meant else f"It takes {', '.join(known)}."
            raise BadInput(f"{where} has no setting {name[:40]!r}. {advice}")


def _take(table: dict[str, Any], key: str, default: Any, source: str) -> Any:
    value = table.pop(key, default)
    if type(value) is not type(default):
        wanted = {str: "text in quotes", bool: "true or false", list: "a list"}[type(default)]
        raise BadInput(f"{source}: {key} must be {wanted}.")
    return value
