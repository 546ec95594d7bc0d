"""What hot paths read: immutable lookups derived from the graph's triples. Bare IDs go in and out."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import unquote

from kg.errors import NotFound, nearest
from kg.graph.edges import structure
from kg.graph.vocabulary import (
    CHANGES,
    CONDITION,
    EXCEPTION_TO,
    EXTERNAL,
    PART_OF,
    REFERENCES,
    TWIN,
    Value,
    namespace,
)
from kg.layers.layer import LayerFile
from kg.manifest import Manifest
from kg.model import Clause, Ref, Rulebook
from kg.modules import Setup, all_of

# Punctuation in an ID matters only where it keeps two numbers apart: 3.5.1 is not 351.
SEPARATORS = re.compile(r"[\s.()\[\]§]+")
NEEDLESS_DOT = re.compile(r"(?<!\d)\.|\.(?!\d)")
LETTERED_ITEM = re.compile(r"(?<=\d)[a-z]$")
LONGEST_ID = 200

Adjacency = Mapping[tuple[str, str], tuple[str, ...]]
"""From a predicate and an ID to the IDs at the other end."""


@dataclass(frozen=True, eq=False, repr=False)
class Index:
    rulebook: Rulebook
    manifest: Manifest
    _outgoing: Adjacency
    _incoming: Adjacency
    _conditions: Mapping[str, str | None]
    _spellings: Mapping[str, str]
    changed: frozenset[str] = field(default_factory=frozenset)
    """Clauses whose text in the user's copy differs from the version that the summaries follow."""
    companions: tuple["Index", ...] = ()
    """The user's books into which this one's external references resolve."""
    package: str | None = None
    """Where the game's rules are. The library sets it, and never takes it from a cache."""
    layers: Mapping[str, LayerFile] = field(default_factory=dict)
    """The house rules that can be turned on, by ID. The library sets them too."""

    @classmethod
    def of(cls, rulebook: Rulebook, manifest: Manifest) -> "Index":
        outgoing, incoming = defaultdict(list), defaultdict(list)
        prefix = len(namespace(rulebook.id))
        for subject, predicate, target in structure(rulebook):
            source = unquote(subject[prefix:])
            if isinstance(target, Value):
                outgoing[predicate, source].append(str(target.value))
            else:
                other = unquote(target[prefix:].rpartition("/")[2])
                outgoing[predicate, source].append(other)
                incoming[predicate, other].append(source)
        forward = {key: tuple(ids) for key, ids in outgoing.items()}
        backward = {key: tuple(ids) for key, ids in incoming.items()}
        ids = list(rulebook.by_id)
        return cls(rulebook, manifest, forward, backward, _inherited(ids, forward), _spellings(ids))

    @property
    def id(self) -> str:
        return self.rulebook.id

    def find(self, text: str) -> str | None:
        """The canonical ID for one typed in any case, with spaces, a trailing dot or this ruleset's name."""
        if text in self.rulebook.by_id:
            return text
        if len(text) > LONGEST_ID:
            return None
        ruleset, colon, bare = text.partition(":")
        if colon and ruleset.strip().casefold() == self.id:
            return self.find(bare.strip())
        return self._spellings.get(text.casefold()) or self._spellings.get(_loose(text))

    def clause(self, text: str) -> Clause:
        found = self.find(text)
        if found is None:
            raise NotFound(f"{self.id} has no clause {text[:80]!r}.{self._suggest(text[:80])}")
        return self.rulebook.by_id[found]

    def children(self, id: str) -> tuple[str, ...]:
        return self._incoming.get((PART_OF, id), ())

    def ancestors(self, id: str) -> tuple[str, ...]:
        """Outermost first, as in a trail of headings."""
        return _ancestors(id, self._outgoing)

    def references(self, id: str) -> tuple[str, ...]:
        return self._outgoing.get((REFERENCES, id), ())

    def referenced_by(self, id: str) -> tuple[str, ...]:
        return self._incoming.get((REFERENCES, id), ())

    def external(self, id: str) -> tuple[str, ...]:
        return self._outgoing.get((EXTERNAL, id), ())

    def exception_to(self, id: str) -> tuple[str, ...]:
        return self._outgoing.get((EXCEPTION_TO, id), ())

    def excepted_by(self, id: str) -> tuple[str, ...]:
        return self._incoming.get((EXCEPTION_TO, id), ())

    def changed_by(self, id: str) -> tuple[str, ...]:
        """Rules that change this clause when a module is out."""
        return self._incoming.get((CHANGES, id), ())

    def twins(self, id: str) -> tuple[str, ...]:
        """Clauses printed under the same ID."""
        return self._outgoing.get((TWIN, id), ())

    def condition(self, id: str) -> str | None:
        """Its own module condition together with its ancestors'."""
        return self._conditions.get(id)

    def in_play(self, id: str, setup: Setup | None) -> bool:
        return setup is None or setup.allows(self._conditions.get(id))

    def clauses_in_play(self, setup: Setup | None) -> tuple[Clause, ...]:
        """In reading order, each with its whole text. `kg.trimming` shortens that."""
        return tuple(clause for clause in self.rulebook.clauses if self.in_play(clause.id, setup))

    def depth(self, id: str, setup: Setup | None) -> int:
        """How many of its ancestors are in play: a clause that widens their condition can outlast them."""
        return sum(self.in_play(above, setup) for above in self.ancestors(id))

    def companion_ref(self, external_id: str) -> Ref | None:
        """Where an external reference lands. An item that is not set apart there gives its clause."""
        for wanted in (external_id, LETTERED_ITEM.sub("", external_id)):
            for companion in self.companions:
                if found := companion.find(wanted):
                    return Ref(companion.id, found)
        return None

    def citing(self, ref: Ref) -> tuple[str, ...]:
        """The clauses here whose external references land on a companion's clause."""
        return self._citing.get(ref, ())

    @cached_property
    def _citing(self) -> Mapping[Ref | None, tuple[str, ...]]:
        citing = defaultdict(list)
        for id in self.rulebook.by_id:
            for ref in {self.companion_ref(external) for external in self.external(id)}:
                citing[ref].append(id)
        return {ref: tuple(ids) for ref, ids in citing.items()}

    def _suggest(self, text: str) -> str:
        """Offer IDs from the deepest part of the book that the mistyped one does name."""
        for end in range(len(text) - 1, 0, -1):
            if within := self.find(text[:end]):
                return nearest(text, (*self.children(within), within)) or f" Did you mean {within}?"
        return nearest(text, self.rulebook.by_id)


def _loose(text: str) -> str:
    return NEEDLESS_DOT.sub("", SEPARATORS.sub(".", text.casefold()))


def _spellings(ids: list[str]) -> dict[str, str]:
    """Where two IDs can be typed alike, the closer spelling wins, and then the earlier clause."""
    return {spell(id): id for spell in (_loose, str.casefold) for id in reversed(ids)}


def _ancestors(id: str, outgoing: Adjacency) -> tuple[str, ...]:
    trail = [id]
    while (parents := outgoing.get((PART_OF, trail[-1]))) and parents[0] not in trail:
        trail.append(parents[0])
    return tuple(trail[:0:-1])


def _inherited(ids: Iterable[str], outgoing: Adjacency) -> dict[str, str | None]:
    return {
        id: _nested(
            own for at in (*_ancestors(id, outgoing), id) for own in outgoing.get((CONDITION, at), ())
        )
        for id in ids
    }


def _nested(conditions: Iterable[str]) -> str | None:
    """All must hold, but `a or b` under `a` widens it: the chapter prints a rule that another shares."""
    held: list[str] = []
    for own in conditions:
        held = [own] if all_of(held) in own.split(" or ") else [*held, own]
    return all_of(held)
