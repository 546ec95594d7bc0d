"""An action's facts as a JSON Schema, and as a commented move file to fill in."""

import json
import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from kg.rules.actions import Action
from kg.rules.choices import Choice
from kg.rules.facts import MAX_ITEMS, NO_USUAL, Fact, Facts, declared
from kg.rules.values import MAX_TEXT, plain, takes

PLACE_IN_THE_BOOK = re.compile(r"^(?:[a-z]?\d+[a-z]*_|[a-z]_)+")
"""What keeps rule files in the book's order, such as the `c6_4_` of `c6_4_emigration`."""


def json_schema(action: Action[Any]) -> dict[str, Any]:
    """Every fact may be left out or null. `default` is the value that is assumed when it is left out."""
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": action.title,
        **_group(action, action.facts, ""),
    }


def _group(action: Action[Any], group: type[Facts], prefix: str) -> dict[str, Any]:
    properties = {
        name: _fact(action, spec, prefix + name) | {"x-group": _thing(group, name)}
        for name, spec in declared(group).items()
    }
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _thing(group: type[Facts], name: str) -> str:
    """What a fact is about: the subject of the file whose class first declares it."""
    owner = next(owner for owner in reversed(group.__mro__) if name in vars(owner))
    return PLACE_IN_THE_BOOK.sub("", owner.__module__.rpartition(".")[2]).replace("_", " ")


def _fact(action: Action[Any], spec: Fact, path: str) -> dict[str, Any]:
    body = _group(action, spec.kind, path + ".") if spec.shape in ("group", "groups") else _single(spec)
    if spec.shape in ("groups", "list"):
        body = {"type": "array", "items": body, "maxItems": MAX_ITEMS}
    types = body["type"] if isinstance(body["type"], list) else [body["type"]]
    schema = {"title": spec.label, **body, "type": [*types, "null"]}
    if "enum" in schema:
        schema["enum"] = [*schema["enum"], None]
    if _is_assumed(action, path):
        schema["default"] = plain(action.usual(path))
    extras = {
        "description": spec.help,
        "x-optional": spec.optional,
        "x-claim": spec.is_claim,
        "x-instead-of": list(spec.instead_of),
        "x-words": list(spec.words),
        "x-module": spec.module,
    }
    return schema | {key: value for key, value in extras.items() if value}


def _single(spec: Fact) -> dict[str, Any]:
    if spec.kind is bool:
        return {"type": "boolean"}
    if spec.range:
        # A fraction may be written as text, such as "1/2".
        types = ["number", "string"] if spec.kind is Fraction else "integer"
        return {"type": types, "minimum": spec.range[0], "maximum": spec.range[1]}
    if spec.kind is str:
        return {"type": "string", "maxLength": MAX_TEXT}
    options = list(spec.kind) if issubclass(spec.kind, Choice) else []
    extras = {
        "x-labels": {choice.value: choice.label for choice in options if choice.label},
        "x-modules": {choice.value: choice.needs.condition for choice in options if choice.needs},
    }
    schema = {"type": "string", "enum": [choice.value for choice in spec.kind]}
    return schema | {key: value for key, value in extras.items() if value}


def _is_assumed(action: Action[Any], path: str) -> bool:
    return action.usual(path) is not NO_USUAL and path not in action.asks


def move_file(ruleset: str, action: Action[Any], with_: tuple[str, ...]) -> str:
    head = [
        f"# {action.title} ({ruleset}:{action.cite.id})",
        '# Fill in what you know. A blank means "don\'t know".',
        "# A line that is commented out is optional, or is assumed to be as shown.",
        f"ruleset: {ruleset}",
        f"action: {action.id}",
        f"with: [{', '.join(with_)}]",
        "without: []",
        "strict: false  # true: assume nothing",
        "facts:",
    ]
    return "\n".join([*head, *_lines(action, action.facts, "")]) + "\n"


def _lines(action: Action[Any], group: type[Facts], prefix: str) -> Iterator[str]:
    # Dotted names, since a group with all its lines commented out would read as "don't know".
    for name, spec in declared(group).items():
        path = prefix + name
        if spec.shape == "group":
            yield from _lines(action, spec.kind, path + ".")
            continue
        yield f"  # {spec.label} {spec.help}".rstrip()
        if spec.shape == "groups":
            yield f"  # {path}:"
            yield from (f"  #   {line}" for line in _members(spec))
            continue
        comment = f"  # {'a list, each ' if spec.shape == 'list' else ''}{takes(spec)}"
        if _is_assumed(action, path):
            yield f"  # {path}: {json.dumps(plain(action.usual(path)))}{comment}"
        else:
            yield f"  {'# ' if spec.optional or spec.instead_of else ''}{path}:{comment}"


def _members(group: Fact) -> Iterator[str]:
    for place, (name, spec) in enumerate(declared(group.kind).items()):
        dash = "-" if place == 0 and group.shape == "groups" else " "
        is_nested = spec.shape in ("group", "groups")
        yield f"{dash} {name}:  # {spec.label}{'' if is_nested else f' ({takes(spec)})'}"
        if is_nested:
            yield from (f"    {line}" for line in _members(spec))
