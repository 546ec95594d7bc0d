"""The model-written disputes in tests/disputes/examples, and the facts that each one states."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from kg.errors import BadInput
from kg.rules.actions import Action
from kg.rules.values import flatten

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "tests" / "disputes" / "examples"

Example = dict[str, Any]


def read_examples(files: Iterable[Path]) -> list[Example]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return [example for file in sorted(files) for example in yaml.load(file.read_text("utf-8"), loader)]


@cache
def examples(game: str) -> list[Example]:
    return read_examples((EXAMPLES / game).glob("*.yaml"))


def stated(action: Action[Any], facts: Mapping[str, Any]) -> dict[str, Any]:
    """By path, without any that the action does not take."""
    found: dict[str, Any] = {}
    for name, value in facts.items():
        try:
            found |= flatten(action.facts, {name: value})
        except BadInput:
            continue
    return {path: value for path, value in found.items() if value is not None}


def all_facts(example: Example) -> dict[str, Any]:
    """Those that it states, and those that the player would give if asked."""
    return {**example.get("facts", {}), **example.get("answers", {})}
