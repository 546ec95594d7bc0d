"""Reading a move from YAML or JSON, as people write and save it."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from unicodedata import normalize

from kg.errors import BadInput, TooLarge, nearest
from kg.layers.packing import packed_under
from kg.modules import kebab
from kg.rules.actions import Action
from kg.rules.facts import unindexed
from kg.rules.values import flatten, plain, squash, truth

MAX_BYTES = 64 * 1024
MAX_DEPTH = 10
KEYS = ("ruleset", "action", "with", "without", "strict", "facts", "table", "skip", "layers")
NOT_THE_MOVE = re.compile(r"^ {0,8}(?:```|//).*", re.MULTILINE)
"""The fence that a forum or a chat puts round a move, and the comments that people add to JSON."""
INDENT = re.compile(r"^ +(?=\S)", re.MULTILINE)
TYPED = str.maketrans(
    {
        "“": '"',
        "”": '"',
        "‘": "'",
        "’": "'",
        "\xa0": " ",
        "\u202f": " ",
        "\ufeff": None,
        "\u200b": None,
    }
)


@dataclass(frozen=True)
class Move:
    ruleset: str
    action: str
    with_: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    strict: bool = False
    facts: Mapping[str, Any] = field(default_factory=dict)
    table: Mapping[str, Any] = field(default_factory=dict)
    """What is known already, by fact name."""
    skip: tuple[str, ...] = ()
    """Facts with nothing unusual about them."""


def facts_of(move: Move, action: Action[Any]) -> tuple[dict[str, Any], list[str]]:
    """The move's checked facts by path, and the names of those that came from its table."""
    facts = flatten(action.facts, move.facts)
    for path in move.skip:
        if unindexed(path) not in action.specs:
            raise BadInput(f"There is no fact {path[:80]!r} to skip.{nearest(path, action.specs)}")
    taken: dict[str, Any] = {}
    names = []
    table = {name: v for name, v in dotted(move.table) if v is not None and unindexed(name) in action.specs}
    for name, value in table.items():
        if not _is_overruled(action, name, facts, table):
            # Two actions may offer different choices under one name, and then it is not this one's fact.
            with suppress(BadInput):
                flat = flatten(action.facts, {name: value})
                taken |= {
                    path: max(taken[path], v) if _grows(path, name, taken) else v for path, v in flat.items()
                }
                names.append(name)
    return taken | facts, names


def dotted(table: Mapping[Any, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in table.items():
        if isinstance(value, Mapping):
            yield from dotted(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", value


def _grows(path: str, name: str, taken: Mapping[str, Any]) -> bool:
    """Whether this is the length of a list that holds the fact, and has other items already."""
    return name.startswith(path + ".") and taken.get(path) is not None


def _is_overruled(action: Action[Any], name: str, facts: Mapping[str, Any], table: Mapping[str, Any]) -> bool:
    """Whether the move says this itself: as it is, as a list that holds it, or as its total or its parts.

    A table that names facts of single items, and not their list, adds to the items that the move lists.
    """

    def replaces_it(path: str) -> bool:
        place = name.removeprefix(path + ".").partition(".")[0]
        return path in table or place not in map(str, range(facts[path] or 0))

    def is_its_total(path: str) -> bool:
        """A total given as "don't know" calls for its parts."""
        parts = action.specs[unindexed(path)].instead_of if facts[path] is not None else ()
        return any(path[: path.rfind(".") + 1] + part == name for part in parts)

    group = name[: name.rfind(".") + 1]
    parts = {group + part for part in action.specs[unindexed(name)].instead_of}
    return any(
        path == name
        or (name.startswith(path + ".") and replaces_it(path))
        or path in parts
        or is_its_total(path)
        for path in facts
    )


def as_facts(action: Action[Any], flat: Mapping[str, Any]) -> dict[str, Any]:
    """Flattened facts as a move takes them, which is with a list of groups in place of its length."""
    return {
        path: [{} for _ in range(value)]
        if value is not None and action.specs[unindexed(path)].shape == "groups"
        else plain(value)
        for path, value in sorted(flat.items(), key=lambda fact: fact[0].count("."))
    }


def read_move(source: bytes | str | Mapping[str, Any], action: str = "") -> Move:
    """action: for a move that names none."""
    data = _load(source) if isinstance(source, bytes | str) else source
    if not isinstance(data, Mapping):
        raise BadInput("A move is a mapping with a ruleset, an action and facts.")
    fields: dict[str, Any] = {}
    for key, value in data.items():
        if squash(key) not in KEYS:
            raise BadInput(f"A move has no field {str(key)[:80]!r}.{nearest(str(key), KEYS)}")
        if squash(key) in fields:
            raise BadInput(f"The move gives {squash(key)} twice.")
        fields[squash(key)] = value
    fields = {"action": action} | {key: value for key, value in fields.items() if value is not None}
    strict, facts = truth(fields.get("strict", False)), fields.get("facts", {})
    if strict is None:
        raise BadInput("strict takes yes or no.")
    if not isinstance(facts, Mapping):
        raise BadInput("facts takes a mapping from each fact's name to its value.")
    ruleset, action = (_name(fields, key) for key in ("ruleset", "action"))
    if not isinstance(table := fields.get("table", {}), Mapping):
        raise BadInput("table takes a mapping from each fact's name to its value.")
    check_depth(table, 1)
    with_, without, skip = (names_under(fields, key) for key in ("with", "without", "skip"))
    return Move(ruleset, action, with_ + packed_under(fields), without, strict, facts, table, skip)


def _name(fields: Mapping[str, Any], key: str) -> str:
    value = fields.get(key)
    if not isinstance(value, str) or not value.strip():
        raise BadInput(f"The move must name its {key}.")
    return kebab(normalize("NFKC", value))


def names_under(fields: Mapping[str, Any], key: str) -> tuple[str, ...]:
    value = fields.get(key, ())
    names = [value] if isinstance(value, str) else value
    if not isinstance(names, list | tuple) or not all(isinstance(name, str) for name in names):
        raise BadInput(f"{key} takes a list of {'fact' if key == 'skip' else 'module'} names.")
    return tuple(names)


def _load(source: bytes | str) -> Any:
    if len(source) > MAX_BYTES:
        raise TooLarge(f"The move is larger than the limit of {MAX_BYTES} bytes.")
    text = NOT_THE_MOVE.sub("", _decode(source) if isinstance(source, bytes) else source)
    if not text.strip():
        raise BadInput("The move is empty.")
    try:
        data = json.loads(text, object_pairs_hook=_mapping)
    except (ValueError, RecursionError):
        # A tab stands for one step of the file's own indentation.
        step = min(INDENT.findall(text), key=len, default="    ")
        return _load_yaml(text.translate(TYPED).replace("\t", step))
    check_depth(data, 0)
    return data


def _decode(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        # Names and values are ASCII, so only comments and quotation marks depend on the guess.
        return data.decode("cp1252", "replace")


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise BadInput(f"The move gives {key[:80]!r} twice.")
        found[key] = value
    return found


def check_depth(data: Any, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise TooLarge(f"The move is nested deeper than the limit of {MAX_DEPTH} levels.")
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            check_depth(item, depth + 1)


def _load_yaml(text: str) -> Any:
    """Built from the parser's events, so that limits bite early and `no` or `010` stay as typed."""
    import yaml

    def build(event: yaml.Event, events: Iterator[yaml.Event], depth: int) -> Any:
        check_depth(None, depth)
        if isinstance(event, yaml.AliasEvent):
            raise TooLarge("The move uses a YAML alias, and the limit on aliases is 0. Write the value out.")
        if isinstance(event, yaml.ScalarEvent):
            return None if event.value.casefold() in ("", "~", "null") else event.value
        items = []
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            items.append(build(inner, events, depth + 1))
        if isinstance(event, yaml.SequenceStartEvent):
            return items
        return _mapping([(str(key), value) for key, value in zip(items[::2], items[1::2], strict=True)])

    try:
        events = yaml.parse(text, yaml.BaseLoader)
        found = [build(event, events, 0) for event in events if isinstance(event, yaml.NodeEvent)]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = f"{getattr(error, 'problem', '')} on line {mark.line + 1}" if mark else "it is not text"
        raise BadInput(f"The move is neither YAML nor JSON: {cause}.") from error
    documents = [document for document in found if document is not None]
    if len(documents) != 1:
        raise BadInput(f"The file holds {len(documents)} moves, and it must hold one.")
    return documents[0]
