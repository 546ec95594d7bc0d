"""A ruleset's manifest, `ruleset.toml`: its title, credits, modules and numbering."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from kg.errors import BadInput, nearest
from kg.model import Module
from kg.modules import OPERATORS

NAME = re.compile(r"[a-z0-9][a-z0-9-]{0,39}")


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


def read_manifest(text: str, source: str = "ruleset.toml") -> Manifest:
    try:
        data = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BadInput(f"{source} is not valid TOML: {error}") from error
    words = {
        key: _take(data, key, "", source)
        for key in ("id", "title", "short", "credits", "scope", "missing", "series")
    }
    if not NAME.fullmatch(words["id"]) or not words["title"]:
        raise BadInput(f"{source} needs a title, and an id of small letters, digits and hyphens.")
    modules = tuple(_module(row, source) for row in _take(data, "module", [], source))
    known = [module.id for module in modules]
    for need in (need for module in modules for need in module.needs if need not in known):
        raise BadInput(f"{source}: a module needs {need!r}, which is not defined.{nearest(need, known)}")
    return Manifest(**words, modules=modules, tables=data)


def _module(row: object, source: str) -> Module:
    if not isinstance(row, dict):
        raise BadInput(f"{source}: write each module as a [[module]] table.")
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


def _take(table: dict[str, Any], key: str, default: Any, source: str) -> Any:
    value = table.pop(key, default)
    if type(value) is not type(default):
        wanted = {str: "text in quotes", bool: "true or false", list: "a list"}[type(default)]
        raise BadInput(f"{source}: {key} must be {wanted}.")
    return value
