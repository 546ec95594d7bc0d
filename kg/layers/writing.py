"""Editing a layer's text, so that what is written at the table is the same file that `add` takes."""

import json
from collections.abc import Mapping
from typing import Any

from kg.layers.document import RULE_HEADER, UNPRINTABLE

TABLE_ID, TABLE_TITLE = "our-table", "Written at our table"


def with_rule(source: str | None, ruleset: str, rule: Mapping[str, Any]) -> str:
    """The text with one more house rule at its end. Given none, it starts the table's own layer."""
    head = source or _lines({"ruleset": ruleset, "id": TABLE_ID, "title": TABLE_TITLE})
    return f"{head.rstrip()}\n\n[[house_rule]]\n{_lines(rule)}"


def without_rule(source: str, number: int) -> str | None:
    """None where no house rule is left."""
    starts = [header.start() for header in RULE_HEADER.finditer(source)]
    if not 1 <= number <= len(starts):
        return source
    start, end = [*starts, len(source)][number - 1 : number + 1]
    return source[:start] + source[end:] if len(starts) > 1 else None


def _lines(table: Mapping[str, Any]) -> str:
    return "".join(f"{key} = {_value(value)}\n" for key, value in table.items() if value != "")


def _value(value: Any) -> str:
    """JSON's strings, whole numbers and truths are TOML's too."""
    if isinstance(value, Mapping):
        pairs = (f"{key if key.isidentifier() else _value(key)} = {_value(v)}" for key, v in value.items())
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    return json.dumps(UNPRINTABLE.sub(" ", value) if isinstance(value, str) else value, ensure_ascii=False)
