"""The library's objects as short text. A ruling never leaves out an assumption or an unchecked fact."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

Json = dict[str, Any]

MOST_QUESTIONS = 4
MOST_CHOICES = 20
WHOSE_WORDS = {"summary": "unofficial summary", "official": "official text"}


def hits(found: Json) -> str:
    rows = (
        f"{hit['ref']} {hit['title']} ({WHOSE_WORDS[hit['source']]}): {hit['snippet']}"
        for hit in found["hits"]
    )
    terms = (f"Term {term['name']}: {term['snippet']}" for term in found["terms"][:1])
    return _lines(found["notice"], *terms, *rows)


def clause(found: Json, exceptions: Iterable[Json]) -> str:
    return _lines(
        f"{found['ref']} {found['title']} ({WHOSE_WORDS[found['source']]})",
        found["text"],
        *(f"{note['kind'].capitalize()}: {note['text']}" for note in found["notes"]),
        found["condition"] and f"In play only with: {found['condition']}",
        _row("Parts", found["children"]),
        _row("It is an exception to", found["exception_to"]),
        *(f"Exception {one['ref']} {one['title']}: {one['text']}" for one in exceptions),
    )


def action(found: Json) -> str:
    return _lines(f"{found['id']}: {found['title']} ({found['ref']})", *_facts(found["schema"], ""))


def _facts(schema: Json, prefix: str) -> Iterator[str]:
    for name, fact in schema["properties"].items():
        body, is_list = fact.get("items", fact), "items" in fact
        if "properties" in body:
            yield from _facts(body, f"{prefix}{name}{'.0' * is_list}.")
            continue
        usual = f", usually {_value(fact['default'])}" if "default" in fact else ""
        optional = ", optional" if fact.get("x-optional") else ""
        yield f"{prefix}{name} ({'list of ' * is_list}{_kind(body)}{usual}{optional}): {fact['title']}"


def _kind(schema: Json) -> str:
    if "enum" in schema:
        choices = list(filter(None, schema["enum"]))
        return "|".join(choices) if len(choices) <= MOST_CHOICES else f"a name, such as {choices[0]}"
    if "minimum" in schema:
        return f"{schema['minimum']} to {schema['maximum']}"
    return "true|false" if "boolean" in schema["type"] else "text"


def ruling(found: Json) -> str:
    claims = [one["fact"] for one in found["unchecked"] if not one["weight"]]
    provisional = found.get("provisional")
    return _lines(
        f"{(found['verdict'] or 'no verdict').upper()} ({found['action']}): {found['summary']}",
        *found.get("warnings", ()),
        *(f"{cited['ref']} {cited['role']}: {cited['reason']}" for cited in found["citations"][:4]),
        _row("Also cited", (cited["ref"] for cited in found["citations"][4:])),
        *(f"Closest: {hit['ref']} {hit['snippet']}" for hit in found.get("closest", ())),
        _row("Figures", _pairs(found["figures"])),
        *(
            f"Ask the player, {q['fact']} ({q['takes']}): {q['prompt']}"
            for q in found["questions"][:MOST_QUESTIONS]
        ),
        provisional
        and f"If the player confirms {', '.join(_pairs(provisional['change']))}: {provisional['verdict']}",
        _row("Assumed", _pairs({one["fact"]: one["value"] for one in found["assumptions"]})),
        _row("Not checked", (one["fact"] for one in found["unchecked"] if one["weight"])),
        _row("Not claimed, so not checked", claims),
        _row("Taken from the table", found.get("from_table", ())),
        *(f"Remedy: {one['summary']} ({', '.join(_pairs(one['change']))})" for one in found["remedies"]),
        found["scope"],
    )


def dispute(found: Json) -> str:
    others = _row("Other actions", (other["id"] for other in found["other_actions"]))
    if found["ruling"] is None:
        closest = (f"{hit['ref']} {hit['title']}: {hit['snippet']}" for hit in found["hits"][:3])
        return _lines("No move fits these words, so there is no verdict.", *closest, others)
    return _lines(
        ruling(found["ruling"]),
        _row("Read", _pairs({one["fact"]: one["value"] for one in found["read"]})),
        _row("Not ruled on", (_value(one["text"]) for one in found["unread"])),
        others,
    )


def _pairs(facts: Json) -> Iterator[str]:
    return (f"{name}={_value(value)}" for name, value in facts.items())


def _value(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _row(label: str, items: Iterable[str]) -> str:
    listed = ", ".join(items)
    return listed and f"{label}: {listed}"


def _lines(*lines: str | None) -> str:
    return "\n".join(filter(None, lines))
