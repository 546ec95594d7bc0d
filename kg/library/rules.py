"""A game's rules and parameters as the contract's JSON objects."""

from collections.abc import Iterable, Mapping
from typing import Any

from kg.graph.catalog import Entry, catalog
from kg.layers.layer import rules_of
from kg.library.reading import setup_of
from kg.library.shelf import Shelf
from kg.rules.parameters import filled_in

Json = dict[str, Any]


def rules(
    shelf: Shelf, ruleset: str, clause: str | None, with_: Iterable[str], without: Iterable[str]
) -> Json:
    """In the book's order. Given a clause, its own come first, then those that it shares with another."""
    judge = shelf.judge(ruleset)
    index = judge.index
    setup = setup_of(index, with_, without)
    wanted = index.clause(clause).id if clause else None
    place = {id: at for at, id in enumerate(index.rulebook.by_id)}
    found = [
        rule
        for rule in catalog(judge.rules).values()
        if (wanted is None or wanted in rule.clauses) and rule.in_play(index, setup)
    ]
    found.sort(key=lambda rule: (rule.clauses[0] != wanted, place.get(rule.clauses[0], len(place))))
    ours = list(rules_of(setup.layers if setup else ()))
    values = {**judge.rules.values, **{id: value for each in ours for id, value in each.sets.items()}}
    waived = {id: {"waived_by": each.layer} for each in ours for id in each.waives}
    return {
        "rules": [
            _described(index.id, rule, wanted or rule.clauses[0], values) | waived.get(rule.id, {})
            for rule in found
        ]
    }


def _described(ruleset: str, rule: Entry, clause: str, values: Mapping[str, int]) -> Json:
    return {
        "id": rule.id,
        "kind": rule.kind,
        "ref": f"{ruleset}:{clause}",
        "says": filled_in(next(iter(rule.made)).says, values),
        "refs": [f"{ruleset}:{id}" for id in rule.clauses],
        "condition": rule.module,
        "parameters": list(rule.parameters),
        "facts": list(rule.facts),
        "uses": list(rule.uses),
        "defeats": list(rule.defeats),
        "actions": list(rule.actions),
    }


def parameters(shelf: Shelf, ruleset: str, with_: Iterable[str], without: Iterable[str]) -> Json:
    judge = shelf.judge(ruleset)
    index = judge.index
    setup = setup_of(index, with_, without)
    changed = {
        id: {"value": value, "layer": rule.layer, "book_value": judge.rules.values[id]}
        for rule in rules_of(setup.layers if setup else ())
        for id, value in rule.sets.items()
    }
    return {
        "parameters": [
            {"id": each.id, "title": each.title, "ref": f"{index.id}:{each.clause}", "value": each.value}
            | changed.get(each.id, {})
            for each in judge.rules.parameters.values()
            if index.in_play(each.clause, setup)
        ]
    }
