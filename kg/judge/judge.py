"""One ruleset's actions, and rulings on moves."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import Any

from kg.errors import ImpossibleFacts, NotFound, nearest
from kg.graph.index import Index
from kg.judge.coverage import coverage, read_ledger
from kg.judge.evaluate.context import Context
from kg.judge.explain.house_rules import HouseRuling
from kg.judge.explain.thresholds import thresholds
from kg.judge.explain.writer import rule_on
from kg.judge.house_rules import under
from kg.judge.move import Move, dotted, facts_of
from kg.judge.ruling import Ruling, Threshold
from kg.layers.layer import rules_of
from kg.layers.setups import setup_for
from kg.manifest import Book
from kg.modules import Setup, choose, kebab, mentioned
from kg.rules.actions import Action
from kg.rules.after import Made, after
from kg.rules.game import GameRules, load_rules
from kg.rules.rules import Gap, Rule
from kg.rules.schema import json_schema, move_file
from kg.rules.values import plain


class Judge:
    def __init__(self, index: Index, package: str | None) -> None:
        self.index, self.package = index, package
        self._switches: dict[frozenset[str], Callable[[Rule[Any, Any]], bool]] = {}

    @cached_property
    def rules(self) -> GameRules:
        return load_rules(self.package)

    @cached_property
    def by_id(self) -> Mapping[str, Action[Any]]:
        """The actions, in the book's order."""
        order = {clause.id: place for place, clause in enumerate(self.index.rulebook.clauses)}
        actions = sorted(self.rules.actions.values(), key=lambda a: (order.get(a.cite.id, 0), a.id))
        return {action.id: action for action in actions}

    @cached_property
    def reach(self) -> Mapping[str, list[Rule[Any, Any] | Gap]]:
        """The rules and open points of each action."""
        return {id: self.rules.reach[id] for id in self.by_id}

    def action(self, name: str) -> Action[Any]:
        found = self.by_id.get(name) or self.by_id.get(kebab(name))
        if found is None:
            raise NotFound(f"{self.index.id} has no action {name[:80]!r}.{nearest(name, self.by_id)}")
        return found

    def actions(self) -> list[dict[str, Any]]:
        return [self._heading(action) for action in self.by_id.values()]

    def _heading(self, action: Action[Any]) -> dict[str, Any]:
        return {"id": action.id, "title": action.title, "ref": f"{self.index.id}:{action.cite.id}"}

    def describe(self, name: str) -> dict[str, Any]:
        action = self.action(name)
        examples = [{"title": title, "facts": plain(dict(facts))} for title, facts in action.examples.items()]
        needs = list(self.modules_for(name))
        return self._heading(action) | {"schema": json_schema(action), "examples": examples, "with": needs}

    def modules_for(self, name: str) -> tuple[str, ...]:
        """The variants that must be added to the default setup for the action to be in play."""
        modules, id = self.index.manifest.modules, self.action(name).cite.id
        if self.index.in_play(id, default := choose(modules)):
            return ()
        off = [module for module in mentioned(self.index.condition(id)) if module not in default.on]
        enough = [module for module in off if self.index.in_play(id, choose(modules, [module]))]
        return tuple(enough[:1] or off)

    def template(self, name: str) -> str:
        return move_file(self.index.id, self.action(name), self.modules_for(name))

    def context(self, move: Move) -> Context:
        """With its house rules applied, but for the open points that they settle."""
        book = self._by_the_book(move)
        return under(self.index, book, list(rules_of(book.setup.layers))) if book.setup.layers else book

    def _by_the_book(self, move: Move) -> Context:
        setup = setup_for(self.index, move.with_, move.without)
        if setup.on not in self._switches:
            self._switches[setup.on] = cache(lambda rule: self._is_on(rule, setup))
        action = self.action(move.action)
        return Context(
            action,
            setup,
            move.strict,
            self._switches[setup.on],
            books_left_out=self._books_left_out(setup),
            parameters=self.rules.values,
            described=self.rules.parameters,
            frequency=self.rules.frequency.get(action.id, {}),
            skip=frozenset(move.skip),
        )

    def _books_left_out(self, setup: Setup) -> tuple[Book, ...]:
        off = {module.id for module in self.index.rulebook.modules} - setup.on
        return tuple(book for book in self.index.manifest.books if book.id in off)

    def _is_on(self, rule: Rule[Any, Any], setup: Setup) -> bool:
        if not setup.allows(rule.module):
            return False
        return not rule.cites or rule.outlives_clause or self.index.in_play(rule.cites[0].id, setup)

    def rule(self, move: Move, *, explain_if_firm: bool = True) -> Ruling:
        """explain_if_firm: false to have only the verdict, unless something is to be asked."""
        context = self._by_the_book(move)
        if not explain_if_firm and not context.setup.layers:
            context = replace(context, explain_if_firm=False)
        facts, from_table = facts_of(move, context.action)
        table = dict(dotted(move.table))
        try:
            ruling = self._written(context, facts)
        except ImpossibleFacts as error:
            if not set(error.facts).intersection(from_table):
                raise
            # The table may be out of date, and what the move says wins.
            return self.rule(replace(move, table={k: v for k, v in table.items() if k not in error.facts}))
        ruling["from_table"] = from_table
        if ruling["verdict"] == "legal" and explain_if_firm:
            made = Made(context.action, facts, table, ruling["figures"], ruling["steps"])
            ruling["after"] = after(self.package, made)
        return ruling

    def _written(self, book: Context, facts: Mapping[str, Any]) -> Ruling:
        if not book.setup.layers:
            return rule_on(self.index, book, facts)
        reach = self.rules.reach[book.action.id]
        return HouseRuling(self.index, book, facts, reach).write(partial(rule_on, self.index))

    def thresholds(self, move: Move, ruling: Ruling, path: str) -> list[Threshold]:
        """For a number that the move leaves open. It takes many evaluations, so `rule` leaves it out."""
        context = self.context(move)
        taken = {name: value for name, value in dotted(move.table) if name in ruling["from_table"]}
        facts, _ = facts_of(replace(move, table=taken), context.action)
        asking = (question["refs"] for question in ruling["questions"] if question["fact"] == path)
        refs = next(asking, [self._heading(context.action)["ref"]])
        return thresholds(context, facts, path, refs, ruling["figures"].values())

    def coverage(self) -> dict[str, Any]:
        return coverage(self.index, self.rules, self.reach, read_ledger(self.package))

    def governed_by(self, clause_id: str) -> list[str]:
        """The actions on which a clause bears, those that it provides first."""
        provided = [id for id, action in self.by_id.items() if action.cite.id == clause_id]
        return list(dict.fromkeys([*provided, *self._governed.get(clause_id, ())]))

    @cached_property
    def _governed(self) -> Mapping[str, list[str]]:
        return {row["id"]: row["actions"] for row in self.coverage()["clauses"]}
