"""How a book numbers its clauses: the manifest's `[numbering]` table. See docs/library.md."""

import re
import sys
from dataclasses import dataclass, fields
from typing import Any, cast, get_args

from kg.errors import BadInput, nearest
from kg.manifest import Manifest
from kg.parse.ids import Levels, shape
from kg.parse.timed_patterns import TimedPattern

Patterns = tuple[re.Pattern[str], ...]
LATEST_REVISION = 2


@dataclass(frozen=True, slots=True)
class Numbering:
    """None leaves a matter to inference."""

    forms: tuple[str, ...] | None = None
    """The shapes that a clause's whole ID may have."""
    items: tuple[str, ...] | None = None
    """The styles of label that print only the last part of an ID."""
    levels: Levels | None = None
    dotted: bool | None = None
    """Whether a lettered item is `4.2.a` and not `4.2a`."""
    prefixed: bool | None = None
    """Whether the 1.2 that is printed in chapter B is `B1.2`."""
    title_brackets: bool = True
    """Whether a bracket that ends a title is part of it."""
    headings: bool = False
    """Whether a heading with no number opens a clause."""
    revision: int = 1
    """Of the way that labels are told from text. A manifest keeps its own, and so its book keeps its IDs."""
    not_clauses: tuple[str, ...] = ()
    external: Patterns = ()
    not_references: Patterns = ()
    strip: Patterns = ()

    @property
    def is_revised(self) -> bool:
        return self.revision > 1


def numbering_of(manifest: Manifest) -> Numbering:
    table = manifest.tables.get("numbering", {})
    where = f"{manifest.id}'s ruleset.toml"
    if not isinstance(table, dict):
        raise BadInput(f"{where}: write numbering as a [numbering] table.")
    known = [field.name for field in fields(Numbering)]
    for name in sorted(table.keys() - known):
        raise BadInput(f"{where}: [numbering] has no setting {name[:40]!r}.{nearest(name, known)}")
    return Numbering(
        **{name: _setting(name, value, where, manifest.is_users) for name, value in table.items()}
    )


def _setting(name: str, value: object, where: str, is_users: bool) -> Any:
    if name == "levels":
        if value not in get_args(Levels):
            raise BadInput(f'{where}: levels must be "parts", "decimal" or "hundreds".')
        return value
    if name == "revision":
        if type(value) is not int or not 1 <= value <= LATEST_REVISION:
            raise BadInput(f"{where}: revision must be a number from 1 to {LATEST_REVISION}.")
        return value
    if name in ("dotted", "prefixed", "title_brackets", "headings"):
        if not isinstance(value, bool):
            raise BadInput(f"{where}: {name} must be true or false.")
        return value
    if not isinstance(value, list) or not all(isinstance(entry, str) for entry in value):
        raise BadInput(f"{where}: {name} must be a list of texts in quotes.")
    if name == "forms":
        return tuple(map(shape, value))
    if name in ("items", "not_clauses"):
        return tuple(value)
    return tuple(_pattern(entry, f"{where}: {entry[:60]!r} in {name}", is_users) for entry in value)


def _pattern(source: str, where: str, is_users: bool) -> re.Pattern[str]:
    try:
        compiled = re.compile(source)
    except (re.error, RecursionError, OverflowError) as error:
        raise BadInput(f"{where} is no regular expression: {error}.") from error
    # A browser has no `regex`, and is only given books that have loaded before.
    is_timed = is_users and sys.platform != "emscripten"
    return cast(re.Pattern[str], TimedPattern(source, where)) if is_timed else compiled
