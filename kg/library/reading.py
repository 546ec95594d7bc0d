"""Rulesets and clauses as the contract's JSON objects."""

from collections.abc import Iterable
from typing import Any

from kg.errors import BadInput
from kg.graph.index import Index
from kg.layers.layer import described, rules_of
from kg.layers.setups import setup_for, shown_layers, stored_layer
from kg.library.ruleset import Ruleset
from kg.library.shelf import Shelf
from kg.model import Clause, Module, Ref
from kg.modules import Setup, mentioned


def setup_of(index: Index, with_: Iterable[str], without: Iterable[str]) -> Setup | None:
    """None, the whole book, where no module is named."""
    added, removed = listed(with_), listed(without)
    return setup_for(index, added, removed) if added or removed else None


def listed(modules: Iterable[str]) -> list[str]:
    """Module names, whether given one by one or with commas."""
    texts = [modules] if isinstance(modules, str) else modules
    return [name for text in texts for name in text.split(",") if name.strip()]


def rulesets(shelf: Shelf) -> dict[str, Any]:
    found, problems = [], {}
    for ruleset in shelf.rulesets():
        try:
            found.append(_described(ruleset))
            if ruleset.problem:
                problems[ruleset.id] = ruleset.problem
            problems |= _broken_layers(ruleset)
        except BadInput as error:
            problems[ruleset.id] = str(error)
    return {"rulesets": found, "problems": [{"id": id, "detail": why} for id, why in problems.items()]}


def _broken_layers(ruleset: Ruleset) -> dict[str, str]:
    problems = {}
    for id in (id for id, layer in ruleset.layers.items() if not layer.shipped):
        try:
            stored_layer(ruleset.index(), id)
        except BadInput as error:
            problems[f"{ruleset.id}:{id}"] = str(error)
    return problems


def _described(ruleset: Ruleset) -> dict[str, Any]:
    """A layer that the user added is one of its variants too."""
    manifest, layers = ruleset.manifest, ruleset.layers.values()
    variants = [Module(layer.id, layer.title, default=False) for layer in layers if not layer.shipped]
    return {
        "id": ruleset.id,
        "title": manifest.title,
        "text": ruleset.text,
        "modules": [
            {"id": module.id, "title": module.title, "default": module.default, "needs": list(module.needs)}
            for module in (*manifest.modules, *variants)
        ],
        "layers": [{"id": layer.id, "title": layer.title, "shipped": layer.shipped} for layer in layers],
        "shipped": ruleset.game is not None,
        "companion_of": ruleset.companion_of,
    }


def clauses(index: Index, setup: Setup | None) -> dict[str, Any]:
    kept = index.clauses_in_play(setup)
    return {"clauses": [{"id": clause.id, "title": clause.title, "parent": clause.parent} for clause in kept]}


def clause(shelf: Shelf, ref: str) -> dict[str, Any]:
    index, found = shelf.locate(ref)
    id, prefix = found.id, f"{index.id}:"
    beyond = {external: index.companion_ref(external) for external in index.external(id)}
    condition, ours = index.condition(id), list(rules_of(shown_layers(index, None), id))
    return {
        "ref": prefix + id,
        "id": id,
        "title": found.title,
        "text": found.text,
        "notes": [{"kind": note.kind, "text": note.block.text} for note in found.notes]
        + [{"kind": rule.noun, "text": f"{rule.layer_title}: {rule.in_full}"} for rule in ours],
        "house_rules": [described(rule, index.id) for rule in ours],
        "parent": found.parent,
        "children": list(index.children(id)),
        "modules": list(mentioned(condition)),
        "references": [
            *(prefix + other for other in index.references(id)),
            *dict.fromkeys(str(other) for other in beyond.values() if other),
        ],
        "external": [external for external, other in beyond.items() if other is None],
        "referenced_by": [prefix + other for other in index.referenced_by(id)]
        + _from_host(shelf, index, found),
        "exception_to": [prefix + other for other in index.exception_to(id)],
        "excepted_by": [prefix + other for other in index.excepted_by(id)],
        "condition": condition,
        "changed_by": [prefix + other for other in index.changed_by(id)],
        "twins": [prefix + other for other in index.twins(id)],
        "source": index.rulebook.source(found),
        "summary": found.summary.text if found.summary else None,
        "differs": id in index.changed,
    }


def _from_host(shelf: Shelf, index: Index, clause: Clause) -> list[str]:
    """For a companion's clause, what cites it in the book that it accompanies."""
    host = shelf.host_of(index.id)
    return [f"{host.id}:{id}" for id in host.citing(Ref(index.id, clause.id))] if host else []
