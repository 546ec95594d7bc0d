"""Checking a layer against its ruleset. Every clause, parameter, rule and fact that it names must exist."""

from collections.abc import Iterator, Mapping
from datetime import date
from functools import cached_property, lru_cache
from typing import Any

from kg.errors import BadInput, nearest
from kg.graph.index import Index
from kg.layers.conditions import dotted, fact_named, read_condition
from kg.layers.document import Lines, read_document, words
from kg.layers.layer import KINDS, HouseRule, Layer, Moves, Settlement, check_conditions
from kg.layers.targets import Targets
from kg.modules import kebab
from kg.rules.actions import Action
from kg.rules.parameters import LATER
from kg.rules.values import flatten

RULE_KEYS = ("clause", "kind", "text", "reason", "date", "set", "waive", "forbid", "allow", "settle")
MOVE_KEYS = ("action", "when")
ANSWER_KEYS = ("reading", "verdict", "facts")
MAX_TEXT = 1000
MAX_VALUE = 1000


@lru_cache(maxsize=64)
def read_layer(index: Index, text: str) -> Layer:
    document = read_document(text)
    with document.head.at("ruleset"):
        if document.ruleset != index.id:
            raise BadInput(f"They are for {document.ruleset}, and this is {index.id}.")
    with document.head.at("id"):
        if any(module.id == document.id for module in index.manifest.modules):
            raise BadInput(f"{index.id} has a module named {document.id}. Choose another id.")
    targets = Targets(index)
    readers = [_RuleReader(targets, table, lines) for table, lines in document.rules]
    rules = tuple(reader.read(document.id, document.title, n) for n, reader in enumerate(readers, 1))
    check_conditions(rules)
    warnings = tuple(warning for reader in readers for warning in reader.warnings)
    return Layer(document.source, document.id, document.title, rules, warnings)


class _RuleReader:
    def __init__(self, targets: Targets, table: Mapping[str, Any], lines: Lines) -> None:
        self._targets, self._table, self._lines = targets, table, lines
        self.warnings: list[str] = []

    def read(self, layer: str, title: str, number: int) -> HouseRule:
        self._lines.check_keys(self._table, RULE_KEYS)
        allows = tuple(self._moves("allow", "despite"))
        return HouseRule(
            layer,
            title,
            number,
            self._clause,
            self._kind(),
            self._words("text", 'text = "Any rocket may land."'),
            self._words("reason"),
            self._date(),
            dict(self._sets()),
            self._waives(),
            tuple(self._moves("forbid")),
            allows,
            self._despite(allows),
            self._settlement(),
        )

    def _words(self, key: str, needed_as: str = "") -> str:
        with self._lines.at(key):
            return words(self._table, key, MAX_TEXT, needed_as)

    @cached_property
    def _clause(self) -> str:
        with self._lines.at("clause"):
            return self._targets.index.clause(self._words("clause", 'clause = "H5.1"')).id

    def _kind(self) -> str:
        kind = self._words("kind").casefold() or "house"
        with self._lines.at("kind"):
            if kind not in KINDS:
                raise BadInput(f"There is no kind {kind[:80]!r}.{nearest(kind, KINDS)}")
        return kind

    def _date(self) -> str:
        written = str(self._table.get("date", ""))
        with self._lines.at("date"):
            try:
                return written and date.fromisoformat(written[:10]).isoformat()
            except ValueError as error:
                raise BadInput("Write the date as in date = 2025-03-27.") from error

    def _subtable(self, key: str, example: str) -> Mapping[str, Any]:
        found = self._table.get(key, {})
        with self._lines.at(key):
            if key in self._table and not (found and isinstance(found, dict)):
                raise BadInput(f"Write {key} as in {key} = {{ {example} }}.")
        return dict(found)

    def _sets(self) -> Iterator[tuple[str, int]]:
        for name, value in dotted(self._subtable("set", "crash_roll_price = 3")):
            with self._lines.at("set", name.rpartition(".")[2]):
                parameter = self._targets.parameter(name)
                most = max(MAX_VALUE, 10 * abs(parameter.value))
                low, high = (0, 1) if parameter.id.startswith(LATER) else (-most, most)
                if type(value) is not int or not low <= value <= high:
                    raise BadInput(f"{parameter.id} takes a whole number from {low} to {high}.")
                yield parameter.id, value

    def _waives(self) -> frozenset[str]:
        written = self._table.get("waive", False)
        if written is True:
            bans = self._targets.bans_under(self._clause)
            if not bans:
                self.warnings.append(
                    f"Line {self._lines.find('waive')}: the judge checks no ban of {self._clause}, "
                    "so waiving it changes no verdict."
                )
            return bans
        return frozenset() if written is False else self._rule_ids(written, "waive")

    def _rule_ids(self, written: Any, *trail: str) -> frozenset[str]:
        names, found = [written] if isinstance(written, str) else written, set[str]()
        with self._lines.at(*trail):
            if not (names and isinstance(names, list) and all(isinstance(name, str) for name in names)):
                raise BadInput(f'{trail[-1]} takes true, or a list of rule IDs as in ["H5.1/too-weak"].')
        for name in names:
            with self._lines.at(*trail, name):
                found |= self._targets.rules_named(name, only_bans=trail[0] == "allow")
        return frozenset(found)

    def _moves(self, key: str, *more_keys: str) -> Iterator[Moves]:
        table = self._subtable(key, 'action = "land", when = { "site.size" = ">= 10" }')
        if not table:
            return
        self._lines.check_keys(table, (*MOVE_KEYS, *more_keys), key)
        names = table.get("action")
        for name in names if names and isinstance(names, list) else [names]:
            yield self._conditions(key, self._action(key, name), table)

    def _action(self, key: str, name: object) -> Action[Any]:
        with self._lines.at(key, "action"):
            if not isinstance(name, str):
                raise BadInput(f'{key} needs the name of a move, as in action = "land".')
            return self._targets.action(name)

    def _conditions(self, key: str, action: Action[Any], table: Mapping[str, Any]) -> Moves:
        when, conditions = table.get("when", {}), []
        with self._lines.at(key, "when"):
            if not isinstance(when, dict):
                raise BadInput('Write when as in when = { "site.size" = ">= 10" }.')
        for name, written in dotted(when):
            with self._lines.at(key, name.rpartition(".")[2]):
                conditions.append(read_condition(action, name, written))
        return Moves(action.id, tuple(conditions))

    def _despite(self, allows: tuple[Moves, ...]) -> frozenset[str]:
        if not allows:
            return frozenset()
        bans = frozenset().union(*(self._targets.bans_of(moves.action) for moves in allows))
        written = self._table["allow"].get("despite")
        if written is not None:
            return bans if written is True else self._rule_ids(written, "allow", "despite")
        lifted = bans & self._targets.bans_under(self._clause)
        if not lifted:
            self.warnings.append(
                f"Line {self._lines.find('allow')}: {self._clause} has no ban on {allows[0].action}, so this "
                "lifts none of the book's. Name the clause that forbids it, or list the bans under despite."
            )
        return lifted

    def _settlement(self) -> Settlement | None:
        table = self._subtable("settle", 'point = "ID", reading = 1')
        if not table:
            return None
        self._lines.check_keys(table, ("point", *ANSWER_KEYS, *MOVE_KEYS), "settle")
        with self._lines.at("settle", "point"):
            gap = self._targets.open_point(words(table, "point", MAX_TEXT, 'point = "ID"'))
        action = None
        if table.keys() & {"facts", *MOVE_KEYS}:
            action = self._action("settle", table.get("action"))
        with self._lines.at("settle"):
            if sum(key in table for key in ANSWER_KEYS) != 1:
                raise BadInput("settle takes one of reading, verdict and facts.")
            if "reading" in table and not gap.readings:
                raise BadInput(f"{gap.id} has no numbered readings. Give a verdict or facts.")
            if "reading" in table and table["reading"] not in (1, 2):
                raise BadInput("reading is 1 or 2. {} Or: {}".format(*gap.readings or ()))
            verdict = kebab(str(table["verdict"])) if "verdict" in table else None
            if verdict not in (None, "legal", "illegal"):
                raise BadInput('verdict is "legal" or "illegal".')
            facts = tuple(_chart_facts(action, table["facts"])) if action and "facts" in table else ()
            only = self._conditions("settle", action, table) if action else None
        return Settlement(gap.id, table["reading"] == 1 if "reading" in table else None, verdict, facts, only)


def _chart_facts(action: Action[Any], written: object) -> Iterator[tuple[str, Any]]:
    if not (written and isinstance(written, dict)):
        raise BadInput('Write facts as in facts = { "site.size" = 1 }.')
    for name, value in dotted(written):
        path = name if any(part.isdigit() for part in name.split(".")) else fact_named(action, name)
        checked = flatten(action.facts, {path: value}).get(path)
        if checked is None:
            raise BadInput(f"Give {path} a value.")
        yield path, checked
