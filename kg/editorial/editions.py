"""The same rule in other editions, from the pairs in each game's `editions.toml`."""

import tomllib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from kg.errors import BadInput
from kg.model import Ref

FILE = "editions.toml"
FIELDS = {"clauses": list, "counterparts": list, "changed": bool, "note": str}


class Counterpart(NamedTuple):
    ref: Ref
    changed: bool
    note: str


def counterparts(ref: Ref, files: Mapping[str, str]) -> list[Counterpart]:
    """Given the text of each edition's file. A pair is stored in one of them, and answers both ways."""
    found: dict[Ref, Counterpart] = {}
    for ruleset, text in files.items():
        for counterpart in read_pairs(ruleset, text).get(ref, ()):
            found.setdefault(counterpart.ref, counterpart)
    return sorted(found.values(), key=lambda counterpart: counterpart.ref.ruleset)


@lru_cache(maxsize=32)
def read_pairs(ruleset: str, text: str) -> Mapping[Ref, list[Counterpart]]:
    """One file's pairs, under the refs at both ends."""
    source = f"{ruleset}'s {FILE}"
    try:
        rows = tomllib.loads(text).get("pair", [])
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BadInput(f"{source} is not valid TOML: {error}") from error
    if not isinstance(rows, list):
        raise BadInput(f"{source}: write each pair as a [[pair]] table.")
    pairs = defaultdict(list)
    for number, row in enumerate(rows, 1):
        for ours, theirs in _pairs(ruleset, row, f"{source}, pair {number}"):
            pairs[ours].append(theirs)
            pairs[theirs.ref].append(theirs._replace(ref=ours))
    return dict(pairs)


def _pairs(ruleset: str, row: object, where: str) -> Iterator[tuple[Ref, Counterpart]]:
    if not isinstance(row, dict) or {name: type(value) for name, value in row.items()} != FIELDS:
        raise BadInput(
            f"{where}: give the lists clauses and counterparts, changed (true or false) and a note."
        )
    for written in map(str, row["counterparts"]):
        other, _, id = written.partition(":")
        if not id or other == ruleset:
            raise BadInput(f"{where}: {written[:40]!r} is not a ref into another edition, as ruleset:ID.")
        for clause in map(str, row["clauses"]):
            yield Ref(ruleset, clause), Counterpart(Ref(other, id), row["changed"], row["note"])
