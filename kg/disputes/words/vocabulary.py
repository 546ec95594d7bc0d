"""A game's `words/*.toml`: the patterns with which players say each fact and each move."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from importlib.resources import files
from typing import Any, Generic, TypeVar

from kg.disputes.words.patterns import PIECE, Node, Parser, Pattern, either
from kg.errors import BadInput
from kg.rules.actions import Action
from kg.rules.facts import NO_USUAL, Fact
from kg.rules.values import flatten

HEADING = re.compile(r"(?P<paths>.+?)(?: (?P<scope>in|not in) (?P<actions>.+))?")
RULED_OUT = re.compile(r"!(?:\([^()]*\)|\S+)")
SECTIONS = ("terms", "choices", "actions", "with", "without", "table")
OPTIONS = ("is", "minus", "hints", "sum", "once", "of", "item", "empty", "names")
READ: Any = object()
"""The value of a cue whose pattern holds the value, as `#`, `%` or `$`."""
NEGATIVE: Any = object()
"""The same, where the number is taken away."""
HINT: Any = object()
"""The value of a cue that shows only that the fact was brought up."""

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Cue:
    pattern: Pattern
    path: str
    value: Any
    is_sure: bool = True
    is_written: bool = True


@dataclass(frozen=True, eq=False)
class Entry:
    """What one heading of a words file says of some facts."""

    heading: str
    paths: tuple[str, ...]
    actions: frozenset[str]
    is_exclusion: bool
    rows: Mapping[str, Any]

    def applies(self, action: str) -> bool:
        return (action in self.actions) != self.is_exclusion


class Lookup(Generic[T]):
    """Things with a pattern each, found by the words of a sentence."""

    def __init__(self, things: Iterable[tuple[Pattern, T]]) -> None:
        self._by_form: dict[str, list[int]] = defaultdict(list)
        self._things = list(things)
        for place, (pattern, _) in enumerate(self._things):
            for form in pattern.anchor:
                self._by_form[form].append(place)

    def near(self, forms: Iterable[str]) -> list[tuple[Pattern, T]]:
        found = {place for form in forms for place in self._by_form.get(form, ())}
        return [self._things[place] for place in sorted(found)]


@dataclass
class ActionWords:
    cues: list[Cue] = field(default_factory=list)
    sums: set[str] = field(default_factory=set)
    """Numbers that are added up where several are read."""
    sets: set[str] = field(default_factory=set)
    """Lists in which a thing that is named twice is there once."""
    kinds: dict[str, list[str]] = field(default_factory=dict)
    """For a member that only some kinds of item have, those kinds."""
    items: dict[str, str] = field(default_factory=dict)
    """For each list of groups, the member whose every mention is a new item."""

    @cached_property
    def lookup(self) -> Lookup[Cue]:
        return Lookup((cue.pattern, cue) for cue in self.cues)


class Vocabulary:
    def __init__(self, texts: Iterable[str]) -> None:
        """texts: those of a game's words files."""
        self.sections: dict[str, dict[str, list[str]]] = {name: defaultdict(list) for name in SECTIONS}
        self.entries: list[Entry] = []
        for text in ((files(__package__) / "english.toml").read_text("utf-8"), *texts):
            for heading, rows in tomllib.loads(text).items():
                self._add(heading, rows)
        self.parser = Parser({name: "|".join(texts) for name, texts in self.sections["terms"].items()})
        self._by_path: dict[str, list[Entry]] = defaultdict(list)
        for entry in self.entries:
            for path in entry.paths:
                self._by_path[path].append(entry)
        self._patterns: dict[tuple[str, Node | None], Pattern] = {}
        self._values: dict[Any, Node] = {}
        self._actions: dict[Action[Any], ActionWords] = {}

    def _add(self, heading: str, rows: Any) -> None:
        if not isinstance(rows, dict):
            raise BadInput(f"In a words file, {heading} must stand under a heading.")
        if heading in SECTIONS:
            for name, texts in rows.items():
                self.sections[heading][name] += _listed(texts)
        elif parts := HEADING.fullmatch(heading):
            actions = frozenset(parts["actions"].split(", ") if parts["actions"] else ())
            self.entries.append(
                Entry(heading, tuple(parts["paths"].split(", ")), actions, parts["scope"] != "in", rows)
            )

    def pattern(self, text: str, values: Node | None = None) -> Pattern:
        """One object for one text, so that a sentence is matched against it once."""
        key = (text, values if "$" in text else None)
        if key not in self._patterns:
            self._patterns[key] = self.parser.pattern(*key)
        return self._patterns[key]

    def lookup(self, section: str) -> Lookup[str]:
        return Lookup(
            (self.pattern(text), name) for name, texts in self.sections[section].items() for text in texts
        )

    def typed_words(self) -> Iterator[str]:
        """Every word of every pattern as it is spelled, for mending the player's spelling."""
        groups = [*self.sections.values(), *(entry.rows for entry in self.entries)]
        texts = " ".join(text for rows in groups for row in rows.values() for text in _listed(row))
        return (piece.lstrip("=") for piece in PIECE.findall(texts.casefold()) if piece.lstrip("=").isalpha())

    def wording(self, entry: Entry) -> str:
        """The words of an entry's patterns, with those of its terms and without those that it rules out."""
        text = " ".join(text for key, row in entry.rows.items() if key != "item" for text in _listed(row))
        terms = self.sections["terms"]
        return re.sub(r"@(\w+)", lambda term: " ".join(terms.get(term[1], ())), RULED_OUT.sub("", text))

    def of(self, action: Action[Any]) -> ActionWords:
        if action not in self._actions:
            words = ActionWords()
            for path, spec in action.specs.items():
                entries = [entry for entry in self._by_path.get(path, ()) if entry.applies(action.id)]
                for entry in entries:
                    words.cues += self._written(action, path, entry)
                    words.sums.update([path] if entry.rows.get("sum") else [])
                    words.sets.update([path] if entry.rows.get("once") else [])
                    words.kinds.update({path: entry.rows["of"]} if "of" in entry.rows else {})
                    words.items.update({path: entry.rows["item"]} if "item" in entry.rows else {})
                if not entries:
                    words.cues += self._implied(path, spec)
            self._actions[action] = words
        return self._actions[action]

    def _written(self, action: Action[Any], path: str, entry: Entry) -> Iterator[Cue]:
        values = self._values_of(action.specs[path], entry.rows.get("names", ()))
        for key, texts in entry.rows.items():
            value = {"is": READ, "minus": NEGATIVE, "hints": HINT, "empty": ()}.get(key)
            if key not in OPTIONS:
                value = value_named(action, path, key)
            for text in _listed(texts) if value is not None else ():
                is_sure = not text.startswith("?")
                yield Cue(self.pattern(text.removeprefix("?"), values), path, value, is_sure)

    def _implied(self, path: str, spec: Fact) -> Iterator[Cue]:
        """A fact with no entry is read by the `words` of its declaration, or else by its name."""
        name = "|".join(word.removeprefix("a ") for word in spec.words or [spec.name.replace("_", " ")])
        texts: list[tuple[str, Any]] = []
        if spec.shape == "number":
            texts = [(f"({name}) [of|is] #", READ), (f"# ({name})", READ)]
        elif spec.shape == "truth" and (spec.words or spec.usually is False):
            texts = [(name, True)]
        elif spec.shape == "choice":
            texts = [
                (
                    "<mover> $"
                    if spec.name == "player"
                    else "$"
                    if spec.is_name or spec.usually is NO_USUAL
                    else f"({name}) [is] $",
                    READ,
                )
            ]
        for text, value in texts:
            is_sure = bool(spec.words) or spec.shape == "number" or spec.is_name or spec.name == "player"
            yield Cue(self.pattern(text, self._values_of(spec, ())), path, value, is_sure, is_written=False)

    def _values_of(self, spec: Fact, names: Iterable[str]) -> Node | None:
        choices = tuple(spec.kind) if issubclass(spec.kind, Enum) else tuple(names)
        key = (spec.kind, choices)
        if choices and key not in self._values:
            self._values[key] = either([Node("value", (self._choice(str(c)),), value=c) for c in choices])
        return self._values.get(key)

    def _choice(self, value: str) -> Node:
        own = " ".join(re.findall(r"[^\W_]+", value))
        return self.parser.node("|".join(self.sections["choices"].get(value) or [own]))


def value_named(action: Action[Any], path: str, key: str) -> Any:
    """The fact's value that a key of its entry names, or None if it has no such value in this action."""
    spec = action.specs[path]
    try:
        value = flatten_one(action, path, key)
    except BadInput:
        return None
    return value[0] if spec.shape == "list" and value else value


def flatten_one(action: Action[Any], path: str, value: Any) -> Any:
    """A value checked as the fact takes it. The path has no index, even inside a list."""
    group, _, name = path.rpartition(".")
    return flatten(action.specs[group].kind if group else action.facts, {name: value}).get(name)


def words_files(package: str | None) -> Iterator[str]:
    folder = files(package) / "words" if package else None
    for file in sorted(folder.iterdir(), key=str) if folder and folder.is_dir() else ():
        if file.name.endswith(".toml"):
            yield file.read_text("utf-8")


def _listed(row: Any) -> list[str]:
    return [row] if isinstance(row, str) else row if isinstance(row, list) else []
