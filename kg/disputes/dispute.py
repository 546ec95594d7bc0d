"""A dispute as the caller sends it: the sentence, and the conversation so far."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from kg.errors import BadInput, TooLarge, nearest
from kg.judge.move import MAX_BYTES, check_depth, names_under
from kg.layers.packing import packed_under
from kg.modules import kebab

MAX_TEXT = 2000
KEYS = ("ruleset", "text", "with", "without", "table", "action", "answers", "skip", "layers")


@dataclass(frozen=True)
class Dispute:
    ruleset: str
    text: str
    with_: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    table: Mapping[str, Any] = field(default_factory=dict)
    action: str | None = None
    answers: Mapping[str, Any] = field(default_factory=dict)
    skip: tuple[str, ...] = ()


def read_dispute(source: bytes | str | Mapping[str, Any]) -> Dispute:
    data = _loaded(source) if isinstance(source, bytes | str) else source
    if not isinstance(data, Mapping):
        raise BadInput("A dispute is a mapping with a ruleset and a text.")
    check_depth(data, 0)
    for key in data:
        if key not in KEYS:
            raise BadInput(f"A dispute has no field {str(key)[:80]!r}.{nearest(str(key), KEYS)}")
    fields = {key: value for key, value in data.items() if value is not None}
    for key in ("ruleset", "text"):
        if not isinstance(fields.get(key), str) or not fields[key].strip():
            raise BadInput(f"A dispute needs its {key}.")
    if len(fields["text"]) > MAX_TEXT:
        raise TooLarge(f"The text is longer than the limit of {MAX_TEXT} characters.")
    if not isinstance(fields.get("action", ""), str):
        raise BadInput("action takes the name of a move.")
    for key in ("table", "answers"):
        if not isinstance(fields.setdefault(key, {}), Mapping):
            raise BadInput(f"{key} takes a mapping from each fact's name to its value.")
    with_, without, skip = (names_under(fields, key) for key in ("with", "without", "skip"))
    with_ += packed_under(fields)
    ruleset, action = kebab(fields["ruleset"]), fields.get("action") or None
    return Dispute(ruleset, fields["text"], with_, without, fields["table"], action, fields["answers"], skip)


def _loaded(source: bytes | str) -> Any:
    if len(source) > MAX_BYTES:
        raise TooLarge(f"The dispute is larger than the limit of {MAX_BYTES} bytes.")
    try:
        return json.loads(source)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"The dispute is not JSON: {error}.") from error
