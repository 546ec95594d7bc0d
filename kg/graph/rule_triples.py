"""A game's rules, actions, facts and parameters as triples."""

from collections.abc import Container, Iterable, Iterator

from kg.graph.catalog import Entry, catalog, rules_if_sound
from kg.graph.index import Index
from kg.graph.vocabulary import (
    CONDITION,
    DCTERMS,
    RDF,
    RDFS,
    TJ,
    TYPE,
    Triple,
    Value,
    iri,
    rule_iri,
    ruleset_iri,
)
from kg.modules import Setup

DEFINED_BY = RDFS + "isDefinedBy"


class RuleTriples:
    """What is in play, or with `only` the rules of one clause and what they lead to. No link dangles."""

    def __init__(self, index: Index, setup: Setup | None, only: str | None) -> None:
        self._index, self._setup = index, setup
        game = rules_if_sound(index.package)
        self._rules = {
            id: rule
            for id, rule in catalog(game).items()
            if (only is None or only in rule.clauses)
            and rule.clauses[0] in index.rulebook.by_id
            and rule.in_play(index, setup)
        }
        rules = self._rules.values()
        self._actions = {
            id: action
            for id, action in game.actions.items()
            if self._is_playing(action.cite.id)
            and (only in (None, action.cite.id) or any(id in rule.actions for rule in rules))
        }
        self._parameters = {
            id: parameter
            for id, parameter in game.parameters.items()
            if self._is_playing(parameter.clause)
            and (only in (None, parameter.clause) or any(id in rule.parameters for rule in rules))
        }
        read = {path for rule in rules for path in rule.facts}
        self._taken = [
            (id, path, spec)
            for id, action in self._actions.items()
            for path, spec in action.specs.items()
            if spec.shape != "group" and (setup is None or setup.allows(spec.module))
            if only is None or path in read
        ]
        self._facts = {path for _, path, _ in self._taken}

    def __iter__(self) -> Iterator[Triple]:
        ruleset = self._index.id
        for rule in self._rules.values():
            yield from self._rule(rule)
        for id, action in self._actions.items():
            node = iri(ruleset, "action", id)
            yield from self._member(node, "Action", id)
            yield node, DCTERMS + "title", Value(action.title)
            yield node, DEFINED_BY, iri(ruleset, action.cite.id)
        for id, parameter in self._parameters.items():
            node = iri(ruleset, "parameter", id)
            yield from self._member(node, "Parameter", id)
            yield node, DCTERMS + "title", Value(parameter.title)
            yield node, RDF + "value", Value(parameter.value)
            yield node, DEFINED_BY, iri(ruleset, parameter.clause)
        for path in sorted(self._facts):
            yield from self._member(iri(ruleset, "fact", path), "Fact", path)
        for id, path, spec in self._taken:
            yield iri(ruleset, "action", id), TJ + "takes", iri(ruleset, "fact", path)
            yield iri(ruleset, "fact", path), RDFS + "label", Value(spec.label)

    def _rule(self, rule: Entry) -> Iterator[Triple]:
        ruleset = self._index.id
        node = rule_iri(ruleset, rule.id)
        yield from self._member(node, "Rule", rule.id)
        yield node, DCTERMS + "type", Value(rule.kind)
        yield node, TJ + "says", Value(rule.says)
        if rule.module:
            yield node, CONDITION, Value(rule.module)
        for id in (rule.clauses[0], *filter(self._is_playing, rule.clauses[1:])):
            yield node, TJ + "enforces", iri(ruleset, id)
        for predicate, ids in (("defeats", rule.defeats), ("uses", rule.uses)):
            yield from ((node, TJ + predicate, rule_iri(ruleset, id)) for id in ids if id in self._rules)
        for read in (
            *self._nodes("fact", rule.facts, self._facts),
            *self._nodes("parameter", rule.parameters, self._parameters),
        ):
            yield node, TJ + "reads", read
        for action in self._nodes("action", rule.actions, self._actions):
            yield action, TJ + "applies", node

    def _nodes(self, kind: str, ids: Iterable[str], kept: Container[str]) -> list[str]:
        return [iri(self._index.id, kind, id) for id in ids if id in kept]

    def _member(self, node: str, kind: str, id: str) -> Iterator[Triple]:
        yield node, TYPE, TJ + kind
        yield node, TJ + "ruleset", ruleset_iri(self._index.id)
        yield node, DCTERMS + "identifier", Value(id)

    def _is_playing(self, clause_id: str) -> bool:
        return clause_id in self._index.rulebook.by_id and self._index.in_play(clause_id, self._setup)
