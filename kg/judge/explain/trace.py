"""The working behind a ruling: each rule that held, with its terms and exceptions beneath it."""

from collections.abc import Iterable, Iterator
from typing import Any

from kg.judge.evaluate.diagram import FALSE, TRUE, Node
from kg.judge.evaluate.evaluation import Evaluation
from kg.judge.evaluate.outcome import Outcome
from kg.rules.parameters import filled_in
from kg.rules.values import plain


def value_of(node: Node) -> Any:
    """A node's value as JSON, or None while it is uncertain or is no simple value."""
    if type(node.value) in (bool, int) and not node.kids:
        return node.value
    value = None if node.support else plain(node.value)
    return value if isinstance(value, int | str) else None


def held(node: Node) -> bool:
    return not node.support and bool(node.value)


def defeated(outcome: Outcome) -> bool:
    return any(exception.net is TRUE for exception in outcome.exceptions) and outcome.raw is not outcome.net


def reason(evaluation: Evaluation, outcome: Outcome) -> str:
    """The rule's sentence, with the actual numbers when it holds and they are known."""
    rule, said = outcome.rule, outcome.rule.says
    if rule.because and outcome.raw is not FALSE and (rule.gives != "bool" or outcome.raw is TRUE):
        said = evaluation.run.attempt(rule.because, outcome.subject) or said
    return filled_in(said, evaluation.context.parameters)


def descend(outcomes: Iterable[Outcome], bits: int) -> Iterator[Outcome]:
    """The outcomes whose value still turns on any of these facts, outermost first."""
    seen: set[Outcome] = set()
    waiting = list(outcomes)
    for outcome in waiting:
        if outcome not in seen and outcome.net.support & bits:
            seen.add(outcome)
            yield outcome
            waiting += outcome.beneath()


class Tracer:
    """Draws each outcome in full once; where it comes up again, it is drawn without its children."""

    def __init__(self, evaluation: Evaluation, ruleset: str) -> None:
        self._hearing, self._ruleset = evaluation, ruleset
        self._drawn: set[Outcome] = set()

    def draw(self, outcome: Outcome, kind: str | None = None) -> dict[str, Any]:
        rule = outcome.rule
        node: dict[str, Any] = {
            "ref": f"{self._ruleset}:{rule.cites[0].id}",
            "rule": rule.name,
            "id": rule.id,
            "kind": kind or rule.kind,
            "says": reason(self._hearing, outcome),
            "value": value_of(outcome.net),
        }
        if defeated(outcome):
            node["defeated"] = True
            node["was"] = value_of(outcome.raw)
        if outcome.terms:
            node["base"] = value_of(outcome.base)
        if outcome not in self._drawn:
            self._drawn.add(outcome)
            if children := self._children(outcome):
                node["children"] = children
        return node

    def _children(self, outcome: Outcome) -> list[dict[str, Any]]:
        children = [self.draw(used, "definition") for used in outcome.used if self._matters(used)]
        children += [self.draw(term) for term in outcome.terms if self._matters(term)]
        for exception in filter(self._matters, outcome.exceptions):
            children.append(self.draw(exception, "exception"))
            if replacement := (outcome.replaced or {}).get(exception):
                children[-1]["gives"] = value_of(replacement.net)
                children[-1].setdefault("children", []).extend(self._children(replacement))
        return children

    def _matters(self, outcome: Outcome) -> bool:
        if not outcome.rule.cites:
            return False
        if outcome.net.support or held(outcome.raw) or held(outcome.net):
            return True
        return any(defeated(used) for used in outcome.used)
